#include "base/text_table.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace hanoi {
namespace {

std::string wrapped(std::string_view text, int indent) {
    const int room = std::max(80 - indent, 40);
    std::string lines;
    int used = 0;
    for (const std::string_view word : split(text, " ")) {
        if (used > 0 && used + 1 + width_of(word) > room) {
            lines += '\n' + std::string(indent, ' ');
            used = 0;
        } else if (used > 0) {
            lines += ' ';
            ++used;
        }
        lines += word;
        used += width_of(word);
    }
    return lines;
}

}  // namespace

std::string table_text(const TableRows& rows, std::string_view alignment) {
    std::vector<int> widths(alignment.size());
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t i = 0; i < widths.size(); ++i)
            widths[i] = std::max(widths[i], width_of(row[i]));
    }
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            const std::string padding(widths[i] - width_of(row[i]), ' ');
            line += (alignment[i] == '>' ? padding + row[i] : row[i] + padding) + "  ";
        }
        text += line + wrapped(row.back(), width_of(line)) + '\n';
    }
    return text;
}

}  // namespace hanoi
