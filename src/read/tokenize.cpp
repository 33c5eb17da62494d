#include <algorithm>
#include <array>
#include <utility>

#include "base/unicode.hpp"
#include "read/markup.hpp"
#include "read/pieces.hpp"
#include "read/token.hpp"

namespace hanoi::read {
namespace {

int digit_of(char32_t code) {
    if (code < 0x80) return within(code, '0', '9') ? static_cast<int>(code - '0') : -1;
    for (const char32_t zero : {0x660, 0x6F0, 0x966, 0x9E6, 0xE50, 0x2080}) {
        if (within(code, zero, zero + 9)) return static_cast<int>(code - zero);
    }
    return -1;
}

/// A word ends where the script changes. Each ideograph is a word of its own.
enum class Script : std::uint8_t { none, alphabet, unspaced, hiragana, katakana, ideograph };

Script script_of(char32_t code) {
    if (code < 0x80) return is_lower(code) || is_upper(code) ? Script::alphabet : Script::none;
    if (code < 0xC0 || code == 0xD7 || digit_of(code) >= 0) return Script::none;
    if (code < 0x590 || within(code, 0x1E00, 0x1FFF)) return Script::alphabet;
    if (code < 0x2000 || within(code, 0xAC00, 0xD7A3)) return Script::unspaced;
    if (within(code, 0x3041, 0x309F)) return Script::hiragana;
    if (within(code, 0x30A1, 0x30FF)) return Script::katakana;
    return within(code, 0x3400, 0x9FFF) ? Script::ideograph : Script::none;
}

constexpr std::uint32_t letter_bit(char32_t letter) { return 1U << ((letter - 'A') & 31U); }

/// Turns a part of a text into tokens, and drops its markup.
class Tokenizer {
public:
    Tokenizer(std::string_view text, Span part, const Labels& labels, std::vector<Token>& tokens)
        : text_(text.substr(0, part.end())), at_(part.offset), tokens_(tokens) {
        peg_letters_ = (2U << std::min(labels.pegs(), 25)) - 1;
        for (const char c : std::string_view("LMRXYZ")) peg_letters_ |= letter_bit(c);
        for (int peg = 0; labels.chosen() && peg < labels.pegs(); ++peg) {
            std::string label = folded(labels[peg]);
            if (label.size() == 1 && is_lower(label[0])) {
                peg_letters_ |= letter_bit(label[0]);
            } else if (!all_digits(label)) {
                labels_.push_back({std::move(label), labels[peg].size(), peg});
            }
        }
        std::sort(labels_.begin(), labels_.end(),
                  [](const Label& a, const Label& b) { return a.size > b.size; });
    }

    void run() {
        while ((first_ = at_) < text_.size()) {
            const Character next = peek(at_);
            if (next.code == ' ') {
                ++at_;
                spaced_ = true;
            } else if (read_label()) {
                continue;
            } else if (digit_of(next.code) >= 0) {
                read_number();
            } else if (script_of(next.code) != Script::none) {
                read_word(next);
            } else {
                read_symbol(symbol_at(text_.substr(at_), next.code, next.bytes));
            }
        }
    }

private:
    struct Label {
        std::string folded;
        std::size_t size;
        int peg;
    };

    /// Full-width forms are read as ASCII.
    Character peek(std::size_t at) const {
        if (at >= text_.size()) return {'\n'};
        if (static_cast<unsigned char>(text_[at]) < 0x80) return {static_cast<char32_t>(text_[at])};
        Character character = first_character(text_.substr(at));
        if (within(character.code, 0xFF01, 0xFF5E)) character.code -= 0xFEE0;
        return character;
    }

    const Token& last() const { return Tokens(tokens_).back(); }

    Token& add(Kind kind, std::int32_t value = 0, Cue cue = Cue::none) {
        return tokens_.emplace_back(Token{static_cast<std::uint32_t>(first_),
                                          static_cast<std::uint32_t>(at_ - first_), value, kind,
                                          cue, Noun::none, depth_, std::exchange(spaced_, false)});
    }

    bool read_label() {
        for (const Label& label : labels_) {
            const std::string_view piece = text_.substr(at_, label.size);
            const bool ascii = static_cast<unsigned char>(piece[0]) < 0x80;
            if (ascii && (piece[0] | 0x20) != (label.folded[0] | 0x20)) continue;
            const char32_t after = peek(at_ + piece.size()).code;
            const bool runs_on = script_of(peek(at_).code) == Script::alphabet &&
                                 (script_of(after) == Script::alphabet || digit_of(after) >= 0);
            if (runs_on || folded(piece) != label.folded) continue;
            at_ += piece.size();
            const bool place = meaning_of(label.folded).cue == Cue::place;
            add(Kind::label, label.peg, place ? Cue::place : Cue::none);
            return true;
        }
        return false;
    }

    /// Whether the dash just read is a minus sign, and no bullet, range or shaft of an arrow.
    bool is_sign() const {
        const Token& before = Tokens(tokens_)[static_cast<int>(tokens_.size()) - 2];
        return last().end() == at_ &&
               (before.is(',', Kind::open) || (last().spaced && before.is(is_word)));
    }

    std::int32_t read_digits() {
        constexpr std::int64_t most = 2'000'000'000;
        std::int64_t value = 0;
        for (Character next = peek(at_); digit_of(next.code) >= 0; next = peek(at_)) {
            value = std::min(value * 10 + digit_of(next.code), most);
            at_ += next.bytes;
        }
        return static_cast<std::int32_t>(value);
    }

    bool digit_at(std::size_t at) const { return digit_of(peek(at).code) >= 0; }

    /// "3", "3rd", "1.5", "-1", "2ms", "12:30".
    void read_number() {
        bool fraction = !spaced_ && last().is('-') && is_sign();
        if (fraction) {
            spaced_ = last().spaced;
            first_ = last().offset;
            tokens_.pop_back();
        }
        const std::int32_t value = read_digits();
        for (; peek(at_).code == ':' && digit_at(at_ + 1) && digit_at(at_ + 2); read_digits()) {
            fraction = true;
            ++at_;
        }
        if (peek(at_).code == '.' && digit_at(at_ + 1)) {
            at_ += peek(at_).bytes;
            fraction |= read_digits() != 0;
        }
        std::size_t size = 0;
        while (size < 4 && at_ + size < text_.size() && is_lower(text_[at_ + size])) ++size;
        const std::string_view suffix = text_.substr(at_, size);
        const bool ordinal = suffix == "st" || suffix == "nd" || suffix == "rd" || suffix == "th";
        fraction |= suffix == "s" || suffix == "ms" || suffix == "sec";
        if (ordinal || fraction) at_ += size;
        add(fraction ? Kind::fraction : Kind::number, value, ordinal ? Cue::ordinal : Cue::none);
    }

    [[nodiscard]] bool at_part_of_move() const {
        const std::string_view rest = text_.substr(at_, 16);
        const Cue cue =
            meaning_of(
                rest.substr(0, std::find_if_not(rest.begin(), rest.end(), is_lower) - rest.begin()))
                .cue;
        return cue == Cue::to || cue == Cue::verb || cue == Cue::disk;
    }

    void read_word(Character next) {
        const char32_t initial = next.code;
        const Script script = script_of(initial);
        std::array<char, 32> spelling{};  // In lower case, if the word is ASCII.
        std::size_t length = 0;
        bool ascii = true;
        bool pegs = true;  // Only pegs' letters, in one case.
        for (bool goes_on = true; goes_on;) {
            const char32_t code = next.code;
            ascii &= code < 0x80;
            pegs &= ascii && is_lower(code) == is_lower(initial) &&
                    (letter_bit(code) & peg_letters_) != 0;
            if (length < spelling.size()) spelling[length++] = static_cast<char>(code | 0x20U);
            at_ += next.bytes;
            next = peek(at_);
            // An apostrophe joins ("it's"), and a capital divides ("toPeg").
            const bool apostrophe = next.code == '\'' || next.code == U'’';
            const bool joins = apostrophe && script == Script::alphabet &&
                               (length > 1 || initial == 'I') &&
                               is_lower(peek(at_ + next.bytes).code);
            // A program may leave out a space or a line break: "from Ato CMove".
            const bool peg = length == 1 && is_upper(code) &&
                             last().is(Cue::from, Cue::to, Cue::peg, Kind::arrow) &&
                             at_part_of_move();
            const bool runs_on = length == 1 && is_upper(code) && is_upper(next.code) &&
                                 is_lower(peek(at_ + 1).code);
            const bool divides = peg || runs_on || script == Script::ideograph ||
                                 (is_lower(code) && is_upper(next.code));
            if (joins) next.code = '\'';
            goes_on = joins || (script_of(next.code) == script && !divides);
        }
        if (length == 1 && read_letter(initial)) return;
        if (!ascii) return add_word(meaning_of(folded(text_.substr(first_, at_ - first_))), false);
        Meaning meaning = meaning_of({spelling.data(), length});
        if (pegs && length == 2 && is_upper(initial)) meaning.cue = Cue::none;  // "DA" is a move.
        // "agent_1" and "s0" are names, and their digits are no values.
        const std::size_t digits = at_ + (peek(at_).code == '_' ? 1 : 0);
        if (meaning.cue == Cue::none && digit_at(digits) && (!pegs || length == 1)) {
            at_ = digits;
            read_digits();
            pegs = false;
        }
        add_word(meaning, pegs);
    }

    void add_word(Meaning meaning, bool pegs) {
        constexpr std::array sizes{1, 2, -1};
        const Cue cue = meaning.cue;
        if (cue == Cue::place) return void(add(Kind::name, meaning.index, cue));
        if (cue == Cue::size) return void(add(Kind::size, sizes.at(meaning.index), cue));
        if (cue == Cue::roman) return void(add(Kind::letter, U'Ⅱ' + meaning.index));
        if (cue > Cue::size) return void(add(Kind::number, meaning.index + 1, cue));
        add(pegs && cue == Cue::none ? Kind::letters : Kind::word,
            static_cast<std::int32_t>(meaning.hash), cue);
    }

    /// A letter alone, or one that says what the digits after it are: "d1", "T_{2}".
    bool read_letter(char32_t code) {
        if (code >= 0x80 &&
            std::u32string_view(U"АБВГСΑΒΓΔ甲乙丙丁").find(code) == std::string::npos) {
            return false;
        }
        const char32_t upper = is_lower(code) ? code & ~0x20U : code;
        const std::size_t digits =
            at_ + std::min<std::size_t>(text_.substr(at_, 2).find_first_not_of("_{"), 2);
        const bool prefix = upper == 'D' || upper == 'P' || upper == 'T' || upper == 'R';
        if (!prefix && is_lower(code) && digit_at(at_) && last().end() != first_) return false;
        if (!prefix || !digit_at(digits)) {
            add(Kind::letter, static_cast<std::int32_t>(upper)).lower = upper != code;
            return true;
        }
        at_ = digits;
        const std::int32_t number = read_digits();
        if (text_[digits - 1] == '{' && text_.substr(at_).starts_with('}')) ++at_;
        add(Kind::number, number).noun = upper == 'D' ? Noun::disk : Noun::peg;
        return true;
    }

    void read_symbol(Symbol symbol) {
        at_ += symbol.size;
        spaced_ |= symbol.spaced;
        if (symbol.opens_group) hidden_braces_ = hidden_braces_ << 1U | 1U;
        switch (const char c = symbol.plain) {
            case '>':  // At the start of a line, it marks a quotation.
                if (!last().is(Kind::newline)) add_arrow();
                return;
            case Symbol::labelled_arrow:
                in_arrow_ = true;  // It is read as "A -1-> C".
                return void(add(Kind::dash, '-'));
            case Symbol::arrow:
                return add_arrow();
            case Symbol::back_arrow:
                return void(add(Kind::back_arrow));
            case Symbol::ellipsis:
                return void(add(Kind::ellipsis));
            case Symbol::boxed:
                return void(add(Kind::word, 0, Cue::boxed));
            case '\n':
                depth_ = 0;
                hidden_braces_ = 0;
                return void(add(Kind::newline, c));
            case '\t':  // It divides cells, unless it indents or follows a step's number.
                spaced_ = true;
                if (!last().is(Kind::newline, '.')) add(Kind::bar, c);
                return;
            case '\'':  // A suffix on a value: "C'ye".
                while (!spaced_ && last().is(is_value) && is_lower(peek(at_).code)) ++at_;
                return;
            default:
                return read_mark(c);
        }
    }

    void read_mark(char c) {
        const auto among = [c](std::string_view marks) {
            return std::find(marks.begin(), marks.end(), c) != marks.end();
        };
        if (among(",.:;/=#+^?!%<")) {
            add(Kind::mark, c);
        } else if (among("[({")) {
            if (c == '{') hidden_braces_ <<= 1U;
            add(Kind::open, c);
            depth_ += depth_ < UINT8_MAX ? 1 : 0;
        } else if (among("])}")) {
            read_closing(c);
        } else if (among("|&")) {
            add(Kind::bar, c);
        } else if (c == '-') {
            if (spaced_ || !last().is('-')) add(Kind::dash, c);
        } else {
            spaced_ |= c != Symbol::nothing && !among("*\"`$_");
        }
    }

    /// An arrow takes in the dashes and equals signs that make its shaft.
    void add_arrow() {
        while (!spaced_ && last().is('-', '=', Kind::arrow)) {
            spaced_ = last().spaced;
            tokens_.pop_back();
        }
        add(Kind::arrow);
    }

    void read_closing(char c) {
        const bool hidden = c == '}' && (hidden_braces_ & 1U) != 0;
        if (c == '}') hidden_braces_ >>= 1U;
        if (hidden) {
            spaced_ = true;
            if (std::exchange(in_arrow_, false)) add(Kind::arrow);
            return;
        }
        depth_ -= depth_ > 0 ? 1 : 0;
        add(Kind::close, c);
    }

    std::string_view text_;
    std::size_t at_;
    std::size_t first_ = 0;  // Of the token being read.
    std::vector<Token>& tokens_;
    std::vector<Label> labels_;  // Those that are no single letter or number, longest first.
    std::uint32_t peg_letters_ = 0;
    std::uint64_t hidden_braces_ = 0;  // A stack of bits: whether each open brace is LaTeX's own.
    std::uint8_t depth_ = 0;
    bool spaced_ = true;
    bool in_arrow_ = false;  // Inside \xrightarrow{}.
};

}  // namespace

void tokenize(std::string_view text, Span part, const Context& context,
              std::vector<Token>& tokens) {
    const auto first = static_cast<int>(tokens.size());
    tokens.reserve(tokens.size() + part.size / 3 + 8);
    Tokenizer(text, part, context.labels, tokens).run();
    if (context.variant() != nullptr) find_pieces(text, context, tokens, first);
    annotate(Tokens(tokens), first);
}

}  // namespace hanoi::read
