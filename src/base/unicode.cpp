#include "base/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/os/charset.hpp"

namespace hanoi {

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return {lead, 1, true};
    const Character broken{lead, 1, false};
    const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes < 2 || bytes > 4 || bytes > text.size()) return broken;
    char32_t code = lead & (0x7FU >> bytes);
    for (std::size_t i = 1; i < bytes; ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        if ((byte & 0xC0U) != 0x80) return broken;
        code = code << 6U | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    if (code < least[bytes] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return broken;
    return {code, bytes, true};
}

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    unsigned more = 1;
    if (code >= 0x800) ++more;
    if (code >= 0x10000) ++more;
    text += static_cast<char>((0xFF80U >> more) | (code >> (6 * more)));
    while (more-- > 0) text += static_cast<char>(0x80U | ((code >> (6 * more)) & 0x3FU));
}

std::vector<std::string_view> characters(std::string_view text) {
    std::vector<std::string_view> result;
    while (!text.empty()) {
        result.push_back(text.substr(0, first_character(text).bytes));
        text.remove_prefix(result.back().size());
    }
    return result;
}

int width_of(std::string_view text) {
    int width = 0;
    for (const std::string_view character : characters(text)) {
        width += first_character(character).code >= 0x2E80 ? 2 : 1;
    }
    return width;
}

std::string folded(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const Character character = first_character(text);
        if (character.bytes > 1) {
            append_utf8(result, os::small_letter(character.code));
        } else {
            result +=
                text[0] >= 'A' && text[0] <= 'Z' ? static_cast<char>(text[0] + 0x20) : text[0];
        }
        text.remove_prefix(character.bytes);
    }
    return result;
}

std::string_view trimmed(std::string_view text) {
    const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    pieces.reserve(4);
    for (auto first = text.begin();; ++first) {
        const auto end =
            std::find_first_of(first, text.end(), separators.begin(), separators.end());
        pieces.push_back(trimmed(text.substr(first - text.begin(), end - first)));
        if (end == text.end()) return pieces;
        first = end;
    }
}

}  // namespace hanoi
