// Text as words, values and punctuation, without its Markdown, LaTeX and HTML.
#pragma once

#include <algorithm>
#include <climits>
#include <span>
#include <string_view>
#include <vector>

#include "read/step.hpp"
#include "read/vocabulary.hpp"

namespace hanoi::read {

enum class Kind : std::uint8_t {
    // Values: what may name a step, a disk or a peg.
    number,
    letter,    // Its upper-case code point.
    name,      // A `PlaceName`.
    label,     // The index of a peg whose label was chosen.
    size,      // A disk by its size, or a piece by its name; numbered like `Step::disk`.
    fraction,  // A number that can name nothing: 1.5, -1, 2s or 12:30.
    // Others.
    word,     // Its hash.
    letters,  // A word made of pegs' letters: "AC", "AAB".
    arrow,
    back_arrow,
    dash,
    ellipsis,
    open,
    close,
    bar,  // Whatever divides the cells of a table.
    mark,
    newline,
};

/// What the words beside a value say that it is.
enum class Noun : std::uint8_t { none, disk, peg };

struct Token {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
    std::int32_t value = 0;  // For punctuation, its character.
    Kind kind = Kind::mark;
    Cue cue = Cue::none;
    Noun noun = Noun::none;
    std::uint8_t depth = 0;  // Of brackets, within the line.
    bool spaced = false;     // White space stands before it.
    bool lower = false;      // A letter in lower case.

    [[nodiscard]] std::uint32_t end() const { return offset + size; }
    [[nodiscard]] bool is_letter(char upper) const { return is(Kind::letter) && value == upper; }
    /// Whether it fits any of these: a `Kind`, a `Cue`, a `Noun`, a `PlaceName`, a punctuation
    /// mark, or a test.
    template <class... Patterns>
    [[nodiscard]] bool is(Patterns... patterns) const {
        return (fits(patterns) || ...);
    }

private:
    bool fits(Kind wanted) const { return kind == wanted; }
    bool fits(Cue wanted) const { return cue == wanted; }
    bool fits(Noun wanted) const { return noun == wanted; }
    bool fits(PlaceName name) const { return kind == Kind::name && value == name; }
    bool fits(char mark) const { return kind >= Kind::dash && value == mark; }
    bool fits(const auto& test) const { return test(*this); }
};

inline bool is_numeric(Kind kind) { return kind == Kind::number || kind == Kind::fraction; }
inline bool is_value(const Token& token) { return token.kind < Kind::word; }
/// A value that is not also an everyday word, as "first" and "right" are.
inline bool is_symbol(const Token& token) { return is_value(token) && token.is(Cue::none); }
/// A number in digits that no word calls a disk or a peg.
inline bool is_bare_number(const Token& token) {
    return token.is(Kind::number) && token.is(Cue::none) && token.is(Noun::none);
}
/// A variant's piece, by its name.
inline bool is_piece(const Token& token) {
    return token.is(Kind::size) && token.value >= Step::piece;
}
inline bool is_word(const Token& token) { return token.is(Kind::word, Kind::letters); }
inline bool is_unknown(const Token& token) { return is_word(token) && token.is(Cue::none); }
inline bool is_punctuation(const Token& token) { return token.kind > Kind::letters; }

/// Consecutive tokens. Looking past either end gives a line break, so patterns need no bounds.
class Tokens {
public:
    Tokens() = default;
    explicit Tokens(std::span<Token> tokens) : tokens_(tokens) {}

    [[nodiscard]] int size() const { return static_cast<int>(tokens_.size()); }
    [[nodiscard]] bool empty() const { return tokens_.empty(); }
    const Token& operator[](int i) const { return i >= 0 && i < size() ? tokens_[i] : outside; }
    [[nodiscard]] Token& edit(int i) const { return tokens_[i]; }
    [[nodiscard]] const Token& back() const { return (*this)[size() - 1]; }
    /// As much of the range as there is.
    [[nodiscard]] Tokens part(int first, int end = INT_MAX) const {
        first = std::clamp(first, 0, size());
        return Tokens(tokens_.subspan(first, std::clamp(end, first, size()) - first));
    }
    [[nodiscard]] auto begin() const { return tokens_.begin(); }
    [[nodiscard]] auto end() const { return tokens_.end(); }
    [[nodiscard]] Span span() const {
        return {tokens_.front().offset, tokens_.back().end() - tokens_.front().offset};
    }

    /// These take the patterns of `Token::is`. `find` gives `size()` if none fits.
    [[nodiscard]] int count(auto... patterns) const {
        return static_cast<int>(std::count_if(
            begin(), end(), [&](const Token& token) { return token.is(patterns...); }));
    }
    [[nodiscard]] int find(int from, auto... patterns) const {
        while (from < size() && !tokens_[from].is(patterns...)) ++from;
        return from;
    }
    [[nodiscard]] bool has(auto... patterns) const { return find(0, patterns...) < size(); }
    /// The first index from `from` on that fits none.
    [[nodiscard]] int skip(int from, auto... patterns) const {
        while (from < size() && (*this)[from].is(patterns...)) ++from;
        return from;
    }
    [[nodiscard]] bool only(auto... patterns) const { return skip(0, patterns...) == size(); }
    /// The first token that fits, or a line break.
    [[nodiscard]] const Token& first(auto... patterns) const {
        return (*this)[find(0, patterns...)];
    }
    /// The last index before `end` that fits, down to `least`; or -1.
    [[nodiscard]] int find_back(int least, int end, auto... patterns) const {
        while (--end >= least) {
            if ((*this)[end].is(patterns...)) return end;
        }
        return -1;
    }
    /// Step over one token if it fits, forwards or backwards.
    [[nodiscard]] int past(int i, auto... patterns) const { return i + (*this)[i].is(patterns...); }
    [[nodiscard]] int before(int i, auto... patterns) const {
        return i - (*this)[i].is(patterns...);
    }
    /// Whether the tokens from `i` on fit these patterns, one each.
    [[nodiscard]] bool match(int i, auto... patterns) const {
        return ((*this)[i++].is(patterns) && ...);
    }

private:
    static constexpr Token outside{0, 0, '\n', Kind::newline};

    std::span<Token> tokens_;
};

/// Appends the tokens of a part of `text`.
void tokenize(std::string_view text, Span part, const Context& context, std::vector<Token>& tokens);

/// Settles what neighbours show, from `first` on: which values are disks or pegs, and which letters
/// and numbers are ordinary words.
void annotate(Tokens t, int first);

}  // namespace hanoi::read
