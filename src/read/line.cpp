#include "read/line.hpp"

#include "base/unicode.hpp"

namespace hanoi::read {
namespace {

/// Whether all of a line from `body` on stands between one pair of "**".
bool is_bold(std::string_view written, std::size_t body) {
    const std::size_t open = written.find("**");
    const std::size_t close = open < body ? written.find("**", open + 2) : std::string_view::npos;
    return close != std::string_view::npos && close > body &&
           written.find_first_not_of("*:.| \t", close) == std::string_view::npos;
}

bool is_word_spelled(const Token& token, std::string_view word) {
    return token.is(is_word) && static_cast<std::uint32_t>(token.value) == hash_of_word(word);
}

}  // namespace

int read_number(Tokens t, int i, Layout& layout) {
    if (t.match(i, '|', is_bare_number, '|') && !t[t.past(i + 4, '|')].is(Kind::newline) &&
        t[t.find(i, Kind::newline) - 1].is('|')) {
        layout.number = t[i + 1].value;  // The first cell of a table whose header we cannot read.
        layout.marker = '!';
        return i + 3;
    }
    if (t.match(i, Cue::moves, is_bare_number, '-', is_bare_number, ':')) {  // "Moves 1-3:"
        layout.number = t[i + 1].value;
        layout.marker = 'm';
        return i + 5;
    }
    const bool worded = t[i].is(Cue::step, Cue::verb);
    const bool bracketed = t[i].is('(', '[');
    const int number = t.past(t.past(i, Cue::step, Cue::verb, '(', '['), '#');
    if (!t[number].is(Kind::number) || !t[number].is(Noun::none)) return i;
    int end = number + 1;
    if (t.match(end, '/', Kind::number)) end += 2;  // "3/15"
    const bool dash = t[end].is('-') && t[end].spaced && t[end + 1].spaced;
    const bool closed = bracketed ? t[end].is(Kind::close)
                                  : t[end].is('.', ')', ':') || dash ||
                                        (t[end].is(',') && t[end].size > 1);  // The Chinese comma.
    // "Move 1 from A to C" names a disk, and "1 - 3" two pegs.
    const bool set_off = t[end].is(Kind::newline, Kind::open, Kind::bar) ||
                         (t[i].is(Cue::step) && !t[end].is(Cue::to, Kind::arrow, '-', ','));
    if (!closed && !(worded && set_off) && !(t[i].is('#') && t[end].spaced)) return i;
    if (closed) ++end;
    if (!worded && t[end].is(Kind::number) && t[end + 1].is(Kind::newline)) return i;
    if (t[i].is('[') && t[end].is(Kind::newline, '[', ',', Kind::bar)) return i;  // A stack.
    layout.number = t[number].value;
    layout.marker = worded ? (t[i].is(Cue::step) ? 's' : 'm')
                           : static_cast<char>(t[number > i ? i : end - 1].value);
    return end;
}

std::uint8_t phase_at(Tokens t, int i) {
    if (!t.match(i, Cue::phase, is_value) || !t[i + 1].is(Noun::none)) return 0;
    return t[i + 1].value == 1 || t[i + 1].is_letter('A') || t[i + 1].is_letter('I') ? 1 : 2;
}

Line layout_of(std::string_view text, std::size_t offset, Tokens t, int first, int end) {
    const std::string_view written =
        text.substr(offset, end < t.size() ? t[end].offset - offset : 4096);
    Line line;
    const std::size_t indent = std::min(written.find_first_not_of(" \t"), written.size());
    const std::string_view opening = written.substr(indent);
    line.indent = static_cast<std::uint8_t>(std::min<std::size_t>(indent, UINT8_MAX));
    line.bulleted = opening.starts_with("- ") || opening.starts_with("* ") ||
                    opening.starts_with("+ ") || opening.starts_with("•");
    int i = t.skip(first, '-', '+', '=');
    const bool hash = t[i].is('#') && (t[i + 1].spaced || !t[i + 1].is(Kind::number));
    if (hash || t.match(i, '/', '/', is_word) || (t[i].is(';', '%') && t[i + 1].spaced)) {
        line.heading = '#';
        i = t.skip(i, '#', '/', ';', '%');
    }
    const Token& word = t[t.past(i, '|')];
    line.title = static_cast<std::uint16_t>(word.is(is_word) ? word.value | 1 : 1);
    line.body = read_number(t, i, line);
    if (t[line.body].is('|') && t[line.body + 1].is(is_word)) ++line.body;
    line.phase = phase_at(t, line.body);
    // A line of stacks may open with an empty one: "-/2/1".
    if (i > first && t[i].is('/') && line.heading == 0) line.body = first;
    if (line.heading == 0 && line.body >= end && line.is_worded()) line.heading = '*';
    if (line.heading != 0 || line.body >= end) return line;
    if (is_bold(written, t[line.body].offset - offset) || line.phase > 0) {
        line.heading = '*';
    } else if (t[end - 1].is(':')) {
        line.heading = ':';
    }
    return line;
}

int end_of_prompt(Tokens t, int first, int end) {
    const auto same = [](const Token& a, const Token& b) {
        return is_value(a) ? is_value(b) && is_numeric(a.kind) == is_numeric(b.kind)
                           : a.kind == b.kind && a.value == b.value;
    };
    for (int next = end + 1, lines = 0; lines < 2 && end - first > 2 && next < t.size(); ++lines) {
        next = t.skip(next, Kind::newline);
        const Tokens model = t.part(next, t.part(0, next + 64).find(next, Kind::newline));
        next += model.size();
        const int start = end - model.size();
        if (start <= first || model.count(is_value) < 2 ||
            !std::equal(model.begin(), model.end(), &t[start], same))
            continue;
        // "Move 3 disks from A to C" is no prompt before "A to C".
        const Tokens prompt = t.part(first, start);
        if (prompt.has(is_word, Kind::letter) &&
            (prompt.back().is(':', '?', '=', Kind::arrow) ||
             (model[0].is(is_word) && !prompt.has(Cue::verb) && !model[0].is(Cue::from))))
            return start;
    }
    return first;
}

bool looks_like_move(Tokens words) {
    constexpr int longest = 16;
    words = words.part(words.skip(0, Cue::then, is_punctuation));
    if (words.size() > longest || words.has(Cue::several)) return false;
    const int arrow = words.find(0, Kind::arrow);
    const bool places = words.has(Cue::from, Cue::to) && words.has(is_value);
    if (words[0].is(Cue::verb)) return words.has(Noun::disk) || places;
    return (words.has(Cue::from) && (words.has(Cue::disk) || words.has(Cue::to)) && places &&
            words.size() < 12) ||
           (arrow < words.size() && words.size() <= 5 && words[arrow - 1].is(is_symbol) &&
            words.count(is_value) <= 2 && !words.has(Kind::open));
}

bool looks_like_outline(Tokens words) {
    const int several = words.find(0, Cue::several);
    return several < words.size() && words.part(0, several).has(Cue::verb) &&
           words.part(several).has(Cue::to, Kind::arrow);
}

std::optional<std::uint64_t> stated_count(std::string_view text, Tokens line) {
    const int first = line.find(0, is_value);
    if (!line[first].is(is_bare_number)) return std::nullopt;
    std::uint64_t moves = 0;
    int end = first;
    for (; end == first || (line.match(end, ',', Kind::number) && line[end + 1].size == 3); ++end) {
        if (end > first) ++end;
        for (const char digit : text.substr(line[end].offset, line[end].size)) {
            if (!is_digit(digit) || moves > UINT64_MAX / 10 - 1) return std::nullopt;
            moves = moves * 10 + (digit - '0');
        }
    }
    const Tokens before = line.part(0, first);
    const Tokens after = line.part(end);
    const bool label = before.only(Cue::total, Cue::filler, Cue::moves, Cue::verb, is_punctuation);
    const bool total = before.has(Cue::total) && before.has(Cue::moves) &&
                       (before.back().is(':', '=') || is_word_spelled(before.back(), "is"));
    if (after.only('.', '!', Kind::close) &&
        (total || (label && before.has(Cue::total, Cue::moves))))
        return moves;
    const bool whole = is_word_spelled(before.back(), "in") ||
                       is_word_spelled(before.back(), "all") ||
                       is_word_spelled(before.back(), "took");
    if (after[0].is(Cue::moves) && after.part(1).only(is_punctuation, Cue::total) &&
        (label || whole))
        return moves;
    return std::nullopt;
}

}  // namespace hanoi::read
