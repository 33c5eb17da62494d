// Markdown, LaTeX, HTML and Unicode's punctuation, as the plain characters that do the same job.
#pragma once

#include <string_view>

namespace hanoi::read {

struct Symbol {
    /// Values of `plain` that are not punctuation.
    enum : char { nothing, arrow, labelled_arrow, back_arrow, ellipsis, boxed };

    std::size_t size = 1;
    char plain = nothing;
    bool spaced = false;       // It also parts what stands before it from what follows.
    bool opens_group = false;  // It ends in a brace that is LaTeX's own: "\text{".
};

constexpr bool within(char32_t code, char32_t first, char32_t last) {
    return code >= first && code <= last;
}
constexpr bool is_lower(char32_t code) { return within(code, 'a', 'z'); }
constexpr bool is_upper(char32_t code) { return within(code, 'A', 'Z'); }

/// The symbol that `text` opens with. Its first character, of `size` bytes, is `code`.
Symbol symbol_at(std::string_view text, char32_t code, std::size_t size);

}  // namespace hanoi::read
