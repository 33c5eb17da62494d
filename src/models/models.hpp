// What `generate` writes: rows of puzzles, or requests for a provider's batch interface.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hanoi/check.hpp"
#include "hanoi/generate.hpp"
#include "hanoi/write.hpp"

namespace hanoi {

enum class RowFormat : std::uint8_t { jsonl, csv, openai, anthropic };

std::vector<std::string> row_format_names();
RowFormat parse_row_format(std::string_view text);

struct RowOptions {
    Labels labels;
    bool solutions = false;
    std::optional<std::string> prompt_template;
    RowFormat format = RowFormat::jsonl;
    /// For requests.
    std::string model;
    std::optional<Natural> max_tokens;
};

/// The puzzles of one run, for one or more numbers of disks.
class GeneratedRows {
public:
    /// Refuses wrong options before any work, and then finds all the puzzles.
    GeneratedRows(std::vector<GenerateOptions> sizes, const RowOptions& options);

    /// `done`, or why the puzzles were not all found.
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    /// Returns why the search for a solution stopped, or else `done`.
    Outcome write(const RowOptions& options, Sink& sink) const;

private:
    std::vector<GenerateOptions> sizes_;
    std::vector<std::vector<GeneratedPuzzle>> puzzles_;  // For each size.
    Outcome outcome_ = Outcome::done;
};

}  // namespace hanoi
