// Which peg and which disk a value stands for.
#pragma once

#include <array>
#include <string>

#include "read/item.hpp"

namespace hanoi::read {

/// The naming that fits some items as a whole: A B C or L M R, digits from 0 or from 1, and so on.
class Names {
public:
    Names(const Items& items, const Indexes& members, const Context& context);

    [[nodiscard]] Step step_of(const Item& move, const Items& items) const;
    /// Empty if the position names a peg that there is not.
    [[nodiscard]] Stacks stacks_of(const Item& position, const Items& items) const;
    /// Fills in the labels and the disks, and any doubt about the names.
    void describe(StepList& list) const;
    /// The largest disk that is named, or 0.
    [[nodiscard]] int disks() const {
        return largest_disk_ > 0 || first_disk_ == 0 ? largest_disk_ + 1 - first_disk_ : 0;
    }
    /// Whether a value is of the kind that names most pegs, and names one.
    [[nodiscard]] bool is_peg(const Slot& slot) const;

private:
    /// How often each letter occurs.
    using Letters = std::vector<std::pair<char32_t, int>>;

    [[nodiscard]] bool has_balls() const {
        return context_.variant() != nullptr && context_.variant()->has_balls();
    }
    void choose_alphabet(const Letters& letters);
    [[nodiscard]] int peg_of(const Slot& slot) const;
    [[nodiscard]] int disk_of(const Slot& slot) const;
    [[nodiscard]] Place place_of(const Slot& slot, const Item& move) const;

    const Context& context_;
    std::array<int, 6> by_name_{};  // The peg of each `PlaceName`.
    std::u32string alphabet_;       // The letter of each peg.
    int first_digit_ = 1;
    bool either_digit_ = false;  // Neither 0 nor the last peg's number occurs.
    int first_disk_ = 1;
    int largest_disk_ = 0;
    bool letters_are_disks_ =
        false;  // Also as places, since the pegs have names: "from B to left".
    bool names_largest_ = false;
    bool plan_ = false;         // A peg as a place means that the disk lies on the peg itself.
    Kind usual_ = Kind::label;  // The kind of value that names most pegs.
    bool by_role_ = false;
    /// The first item with a name that we do not know, if many have one.
    std::optional<Span> unknown_;
};

}  // namespace hanoi::read
