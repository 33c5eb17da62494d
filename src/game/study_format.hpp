// What tells a study's record from other text. docs/study.md describes the record.
#pragma once

#include <cstddef>
#include <string_view>

#include "game/game_log.hpp"

namespace hanoi::game {

inline constexpr std::string_view record_format = "hanoi-study-record";
inline constexpr std::string_view packed_prefix = "hanoi-record:";
/// What a survey or a mail program may put anywhere in a packed record. The last two bytes are a
/// no-break space.
inline constexpr std::string_view packing_spaces = " \t\n\v\f\r\xC2\xA0";

/// Whether text opens like a packed record, of any version.
inline bool is_packed_record(std::string_view text) {
    std::size_t at = 0;
    for (const char c : packed_prefix) {
        at = text.find_first_not_of(packing_spaces, at);
        if (at == std::string_view::npos || text[at] != c) return false;
        ++at;
    }
    return true;
}

/// Whether decoded text opens like a study's record, plain or packed and of any version. A row that
/// holds a record in a string or a cell does not, since its quotes are escaped or doubled.
inline bool is_study_record(std::string_view text) {
    if (is_packed_record(text)) return true;
    const std::string_view head = text.substr(0, log_head_size);
    const std::size_t name = head.find(R"("hanoi-study-record")");
    if (name == std::string_view::npos || name == 0 || head[name - 1] == '"') return false;
    const std::size_t brace = head.find('{');
    // In a table whose cells have no quotes, a record stands after the cells of its own row.
    const std::size_t line = head.rfind('\n', brace) + 1;
    return brace < name && brace == head.rfind('{', name) &&
           head.find_first_not_of(" \t", line) == brace;
}

}  // namespace hanoi::game
