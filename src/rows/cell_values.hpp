// Numbers and truth values, as spreadsheets in many languages write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hanoi::rows {

/// Trimmed; and in plain digits, if it is a whole number that was stored as 3.0 or 3E+00.
std::string plain_cell(std::string_view cell);

/// What a cell means under each decimal mark. 1200,5 has only one reading, but 4,200 is 4200 where
/// the point is the decimal mark, and 4.2 where the comma is.
struct WrittenNumber {
    std::optional<double> with_point;
    std::optional<double> with_comma;
};

WrittenNumber read_number(std::string_view cell);

/// TRUE, WAHR, VRAI and so on, or their opposites, in any letter case.
std::optional<bool> read_truth(std::string_view cell);

}  // namespace hanoi::rows
