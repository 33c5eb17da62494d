#pragma once

#include "hanoi/check.hpp"
#include "read/step.hpp"

namespace hanoi {

/// The puzzle that an answer is for, whose number of disks may be the answer's to give.
class Task {
public:
    /// Throws InputError if the options are wrong.
    explicit Task(const CheckOptions& options);
    /// For steps that come from no text. Of the options' own puzzle, only the labels count.
    Task(const CheckOptions& options, const Puzzle& puzzle);
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task() = default;

    [[nodiscard]] const CheckOptions& options() const { return options_; }
    [[nodiscard]] const read::Context& context() const { return context_; }
    [[nodiscard]] bool disks_known() const { return context_.disks_known; }
    /// The puzzle, with this many disks unless it has its own number.
    [[nodiscard]] Puzzle puzzle(int disks) const;
    /// The number of disks that a list uses.
    [[nodiscard]] int disks_in(const read::StepList& list) const;

private:
    const CheckOptions& options_;
    read::Context context_;
    Puzzle puzzle_;
};

/// A message in which each `{option}` or `{option value}` is worded as the options say.
std::string with_options(std::string_view message, const CheckOptions& options);

}  // namespace hanoi
