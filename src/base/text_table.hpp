#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

using TableRows = std::vector<std::vector<std::string>>;

/// Printable cells in columns. `alignment` has '<' or '>' for each column but the last, which
/// holds sentences: where a row would be wider than 80 characters, they go on in the next line.
std::string table_text(const TableRows& rows, std::string_view alignment);

}  // namespace hanoi
