// What planners call pegs and disks. To them both are objects that a disk can lie on.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "hanoi/notation.hpp"

namespace hanoi::planning {

enum class Language : std::uint8_t { pddl, asp };

/// A disk, or with `disk` 0 a peg.
struct Object {
    int disk = 0;
    int peg = 0;

    friend bool operator==(const Object&, const Object&) = default;
};

/// What a disk would lie on if it were put on `peg`.
inline Object top_of(const Board& board, int peg) {
    return board.top(peg) > 0 ? Object{board.top(peg), 0} : Object{0, peg};
}

inline Object under(const Board& board, int disk) {
    const int below = board.below(disk);
    return below > 0 ? Object{below, 0} : Object{0, board.position().peg_of(disk)};
}

/// The two predicates that `export` adds for rules other than the classic ones.
inline constexpr std::string_view arc_predicate = "arc";
inline constexpr std::string_view stack_predicate = "in-stack";

}  // namespace hanoi::planning

namespace hanoi {

struct PlannerNames {
    planning::Language language = planning::Language::pddl;
    std::vector<std::string> pegs;
    std::vector<std::string> disks;                             // The smallest first.
    std::unordered_map<std::string, planning::Object> objects;  // By folded name.
    /// The problem has arcs, so its moves name their pegs even if every arc is there.
    bool has_arcs = false;
};

}  // namespace hanoi

namespace hanoi::planning {

/// A file's own names if they are in this language and for this many pegs and disks, and otherwise
/// those of `export`. `own` may be null, and must outlive this.
class Naming {
public:
    Naming(Language language, const PlannerNames* own, int pegs, int disks);

    [[nodiscard]] bool is_own() const { return own_ != nullptr; }
    [[nodiscard]] std::string operator()(Object object) const;
    [[nodiscard]] std::string peg(int peg) const { return (*this)({0, peg}); }
    [[nodiscard]] std::string disk(int disk) const { return (*this)({disk, 0}); }
    /// Ignores case.
    [[nodiscard]] std::optional<Object> find(std::string_view name) const;
    /// Whether a PDDL move also names the two pegs, which rules with arcs need.
    [[nodiscard]] bool moves_name_pegs(const Rules& rules) const {
        return !rules.is_classic() || (is_own() && own_->has_arcs);
    }

private:
    Language language_;
    const PlannerNames* own_;
    int pegs_;
    int disks_;
};

/// The number that `export` gives the largest disk in ASP. The competition's encodings take 1 to 4
/// for pegs, so with three pegs 4 is left out.
constexpr int first_disk_number(int pegs) { return pegs < 4 ? 5 : pegs + 1; }

/// Up to nine digits.
std::optional<int> small_number(std::string_view text);
/// The bytes of white space that `text` opens with, if it opens with one such character. Pasted
/// text has spaces beyond ASCII, and a terminal's colour codes.
std::size_t blank_size(std::string_view text);
/// Throws InputError.
[[noreturn]] void reject(std::uint32_t line, std::string_view why);

}  // namespace hanoi::planning
