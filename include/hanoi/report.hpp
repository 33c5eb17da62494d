#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/check.hpp"

namespace hanoi {

enum class SummaryFormat : std::uint8_t { table, json, csv, html };

/// Reads an enumerator's name. Throws InputError for any other.
SummaryFormat parse_summary_format(std::string_view text);

struct Chart {
    /// Such as "accuracy" or "first-fault". docs/report.md lists them.
    std::string name;
    /// What it shows, in full sentences.
    std::string caption;
    std::string svg;
};

struct SummaryOptions {
    /// Numeric fields, of which each group gets the mean, the standard deviation and the median.
    std::vector<std::string> means = {};
    /// For answers that are not yet graded, as in `BatchOptions`. The tasks are read at once.
    Checker::Source tasks = nullptr;
    bool each_list = false;
    /// If empty, it is "answer", or any column that holds a study's records.
    std::string answer_field = {};
};

/// Statistics of the results of `check_batch`, for each group of rows that agree in some fields.
class Summary {
public:
    /// A field is a name in any letter case, or a path such as "error.reason". With no fields, all
    /// rows are one group, but a study has one for each person. Throws InputError if one is empty
    /// or repeated.
    explicit Summary(const std::vector<std::string>& by = {}, const SummaryOptions& options = {});
    Summary(Summary&& other) noexcept;
    Summary& operator=(Summary&& other) noexcept;
    ~Summary();

    /// Adds the rows of JSON Lines, a JSON array or CSV. `file` names the input in messages, and
    /// stands for a row's field "file" if it has none. Throws InputError at a row that is no
    /// result, and past 100,000 groups; the rows before it have then been added. A study's record,
    /// a survey's export, or a file whose first row is an answer without a verdict, is graded
    /// first.
    void read(const Checker::Source& source, std::string_view file, std::string_view encoding = {});

    /// These throw InputError if no row had one of the fields, or if there are only records that
    /// cannot be read.
    [[nodiscard]] std::string text(SummaryFormat format) const;
    /// Those for which there is something to draw.
    [[nodiscard]] std::vector<Chart> charts() const;
    /// The place and the cause of the first fault in the records that it has graded, such as a cut.
    /// Empty if there is none. The report holds all that could be read.
    [[nodiscard]] std::string record_error() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace hanoi
