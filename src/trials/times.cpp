#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "grade/performed.hpp"
#include "rows/cell_values.hpp"
#include "trials/trial.hpp"

namespace hanoi::trials {

namespace {

/// Says which mark is the decimal one in a column of times.
class TimeColumn {
public:
    TimeColumn(const std::vector<Trial>& trials, char separator, const BatchOptions& options)
        : separator_(separator), options_(options) {
        for (const Trial& trial : trials) {
            for (const TrialRow& row : trial.rows) {
                const WrittenNumber number = read_number(row.time_text);
                shows_point_ |= number.with_point && !number.with_comma;
                shows_comma_ |= number.with_comma && !number.with_point;
                shows_whole_ |= number.with_point == number.with_comma && number.with_point > 0;
            }
        }
    }

    /// Empty for a blank cell or a mark such as NA. Throws InputError if it is not a time.
    [[nodiscard]] std::optional<double> time_in(const std::string& cell) const {
        constexpr std::array<std::string_view, 8> missing{"",    "null", "na", "n/a",
                                                          "nan", "none", ".",  "-"};
        constexpr double latest = 1e15;
        if (std::count(missing.begin(), missing.end(), key_of(cell)) > 0) return std::nullopt;
        const WrittenNumber number = read_number(cell);
        const bool two_readings =
            number.with_point && number.with_comma && number.with_point != number.with_comma;
        const std::optional<double> time =
            (two_readings ? comma_is_decimal(cell) : !number.with_point) ? number.with_comma
                                                                         : number.with_point;
        if (!time || *time < 0 || *time > latest)
            refuse(cell, "expected a time, as a plain number of 0 or more");
        return time;
    }

private:
    /// For a cell such as 4,200 or 4.200. Other cells of the column may tell: by their decimal
    /// mark, or
    /// by being whole milliseconds. Otherwise, no action takes 4,200 seconds, and a file has
    /// semicolons because it has decimal commas.
    [[nodiscard]] bool comma_is_decimal(const std::string& cell) const {
        if (shows_point_ != shows_comma_) return shows_comma_;
        const bool comma = cell.find(',') != std::string::npos;
        if (options_.time_unit == TimeUnit::s) return comma;
        if (comma ? separator_ == ',' || separator_ == 0 : separator_ != ';') return false;
        if (shows_whole_) return !comma;
        if (comma && separator_ == ';') return true;
        refuse(cell, fmt::format("the {} may mark decimals or thousands, and no other time shows "
                                 "which: save the times as plain numbers, such as 4200 or 4.2",
                                 comma ? "comma" : "point"));
    }

    [[noreturn]] void refuse(const std::string& cell, std::string_view why) const {
        throw InputError(
            fmt::format("{} {}: {}", printable(options_.time_field), quote(cell), why));
    }

    char separator_;
    const BatchOptions& options_;
    bool shows_point_ = false;
    bool shows_comma_ = false;
    bool shows_whole_ = false;
};

}  // namespace

void read_times(std::vector<Trial>& trials, char separator, const BatchOptions& options) {
    if (options.time_field.empty()) return;
    const TimeColumn column(trials, separator, options);
    for (Trial& trial : trials) {
        for (std::size_t i = 0; i < trial.rows.size(); ++i) {
            try {
                trial.rows[i].time = column.time_in(trial.rows[i].time_text);
            } catch (const InputError& error) {
                trial.error = error.what();
                trial.rows.resize(i + 1);
            }
        }
    }
}

std::vector<std::optional<double>> elapsed_times(const Trial& trial, bool has_start_row,
                                                 const BatchOptions& options) {
    const double scale = options.time_unit == TimeUnit::s ? 1000 : 1;
    const std::optional<double> origin =
        options.time_since == TimeSince::clock ? trial.rows[0].time : 0;
    std::vector<std::optional<double>> times(trial.rows.size());
    double latest = 0;
    for (std::size_t i = has_start_row ? 1 : 0; i < times.size() && origin; ++i) {
        const TrialRow& row = trial.rows[i];
        const bool summed = options.time_since == TimeSince::move;
        if (!row.time && summed) break;
        if (!row.time) continue;
        const double ms = (*row.time - *origin) * scale + (summed ? latest : 0);
        if (ms < latest) {
            throw RowError(row.line,
                           "the time is earlier than the one before it: --time-since move reads "
                           "each move's own time, and --step-field tells reruns apart");
        }
        latest = ms;
        times[i] = rounded_ms(ms);
    }
    return times;
}

}  // namespace hanoi::trials
