#include "read/scanner.hpp"

#include <array>
#include <utility>

#include "read/line.hpp"

namespace hanoi::read {
namespace {

/// In order of priority.
constexpr std::array notations{read_action, read_position, read_tuple,
                               read_fields, read_sentence, read_pair};

/// Only a window of tokens is held. It has room for a position of 10,000 disks, and is filled
/// within a line only if that is very long.
constexpr int lookahead = 2 * max_disks + 1000;
constexpr int longest_line = max_disks;
constexpr std::size_t piece_bytes = 128 << 10;

bool parts_clauses(const Token& token) { return token.is(',', ';', '.') && token.depth == 0; }

bool may_start_item(const Token& token) {
    return token.is(Kind::word) ? !token.is(Cue::none, Cue::filler)
                                : !token.is(',', '.', ':', Kind::close);
}

class Scanner {
public:
    Scanner(std::string_view text, Span part, const Context& context, Table& table, Items& items)
        : scan_{text, context, items}, rest_(part), line_start_(part.offset), table_(table) {}

    void run() {
        while (refill(lookahead + longest_line), at_ < t().size()) read_line();
    }

private:
    [[nodiscard]] const Tokens& t() const { return scan_.t; }
    [[nodiscard]] Items& items() const { return scan_.items; }

    /// Returns whether the tokens have moved.
    bool refill(int least) {
        const std::uint32_t offset = rest_.offset;
        while (rest_.size > 0 && t().size() - at_ < least) {
            const std::string_view piece = scan_.text.substr(rest_.offset, rest_.size);
            std::size_t size = std::min(piece.size(), piece_bytes);
            for (const char cut : {'\n', ' ', ','}) {
                const std::size_t found = piece.substr(0, size).rfind(cut);
                if (size == piece_bytes && found != std::string_view::npos && found > size / 2)
                    size = found + (cut == '\n' ? 1 : 0);
            }
            tokens_.erase(tokens_.begin(), tokens_.begin() + at_);
            scan_.floor = std::max(scan_.floor - std::exchange(at_, 0), 0);
            const Span part{rest_.offset, static_cast<std::uint32_t>(size)};
            tokenize(scan_.text, part, scan_.context, tokens_);
            scan_.t = Tokens(tokens_);
            rest_ = {part.end(), rest_.size - part.size};
        }
        return rest_.offset > offset;
    }

    void read_line() {
        const int end = t().find(at_, Kind::newline);
        if (end > at_) line_ = layout_of(scan_.text, line_start_, t(), at_, end);
        const bool plain = !has_moves_ && !line_.is_numbered() && line_.heading == 0;
        const int first = plain ? end_of_prompt(t(), at_, end) : at_;
        prompted_ = first > at_;
        if (prompted_) {
            answer_ |=
                t().part(at_, first).has(Cue::final) && t().part(at_, first).has(Cue::answer);
            line_start_ = scan_.text.find_first_not_of(' ', t()[first - 1].end());
            line_ = layout_of(scan_.text, line_start_, t(), first, end);
        }
        const Tokens tokens = t().part(first, end);
        first_item_ = items().size();
        if (tokens.empty() || is_fence(tokens)) {
            blank_ |= line_start_ == 0 || scan_.text[line_start_ - 1] == '\n';
            at_ = end;
        } else if (line_.heading == '#' && (in_list_ || opens_)) {
            at_ = end;
        } else if (table_.read_header(scan_, tokens, is_rule(end + 1))) {
            items().add(Type::text, Syntax::table, tokens.span()).heading = '|';
            at_ = end;
        } else if (line_.heading != '#' && table_.read_row(scan_, tokens)) {
            for (std::uint32_t i = first_item_ + 1; i < items().size(); ++i)
                items().all[i].same_line = true;
            at_ = end;
        } else {
            if (tokens.has(is_word)) table_.end_unless_moves();
            read_body(first, end);
        }
        if (first_item_ < items().size())
            items().all[first_item_].after_blank = std::exchange(blank_, false);
        at_ = std::min(at_ + 1, t().size());
        line_start_ = t()[at_ - 1].end();
    }

    [[nodiscard]] bool is_fence(Tokens line) const {
        const std::string_view before =
            scan_.text.substr(line_start_, line[0].offset - line_start_);
        return line.size() == 1 && line[0].is(is_unknown) && before.ends_with("```");
    }

    /// The "|---|---|" under a header.
    [[nodiscard]] bool is_rule(int first) const {
        const int end = t().skip(first, '|', '-', ':');
        return t()[end].is(Kind::newline) && t().part(first, end).has('-') &&
               t().part(first, end).has('|');
    }

    /// Tries the notations at each token. An item may run on into later lines.
    void read_body(int first, int end) {
        bool long_line = false;
        for (at_ = scan_.floor = line_.body;
             long_line |= refill(lookahead), !t()[at_].is(Kind::newline);) {
            if (read_later_number() || pass_call()) continue;
            const std::uint32_t item = items().size();
            const int start = at_;
            for (const auto notation : notations) {
                if (at_ == start && may_start_item(t()[start])) at_ = notation(scan_, start);
            }
            if (at_ > start) {
                place(item, start);
            } else {
                pass_token();
            }
        }
        if (first_item_ == items().size()) {
            add_text(long_line ? Tokens() : t().part(first, end), line_.body - first);
        } else if (!long_line) {
            add_leftovers(t().part(scan_.floor, at_), items().size());
        }
    }

    /// The number of a step that does not open its line: "1. A -> C  2. A -> B".
    bool read_later_number() {
        const Item& last = items()[items().size() - 1];
        const bool follows = first_item_ < items().size();
        if (t()[at_].depth > 0 || line_.is_numbered() ||
            !t()[at_].is(Kind::number, '(', Cue::step, Cue::verb) ||
            !(follows ? t()[at_].spaced : t()[at_ - 1].is(':', '?')))
            return false;
        Layout layout;
        const int end = read_number(t(), at_, layout);
        if (end == at_ || t()[end].is(Kind::newline) || layout.marker == '-' ||
            (follows && (layout.number <= number_ || last.is(Type::outline))))
            return false;
        line_.number = layout.number;
        line_.marker = layout.marker;
        at_ = scan_.floor = end;
        return true;
    }

    /// Steps over the arguments of a function whose name is no verb: solve(2, A, C), print("...").
    bool pass_call() {
        int name = at_;
        while (!t()[name].spaced && t()[name - 1].is(is_word) && name > at_ - 4) --name;
        if (!t()[at_].is('(') || name == at_ || t()[at_ + 1].is('(') ||
            t().part(name, at_).has(Cue::verb, Cue::boxed) || t().match(at_ + 1, Cue::verb, '('))
            return false;
        if (t()[at_ + 1].is(Cue::moves)) items().empty_list.reset();
        const int depth = t()[at_].depth;
        at_ = t().find(at_ + 1, Kind::newline,
                       [&](const Token& token) { return token.depth <= depth; });
        return true;
    }

    /// Notes what a token that starts no item says about the lists.
    void pass_token() {
        const int i = at_++;
        const Token& token = t()[i];
        const bool follows = first_item_ < items().size();
        if (token.is('[')) {
            marked_ = t().match(i - 2, Cue::moves, '=') || (marked_ && opens_);
            opens_ = !t().match(i - 2, '+', '=');
            if (marked_ && t()[at_].is(']')) items().empty_list = t().part(i - 2, i + 2).span();
        } else if (token.is(']') || (token.is(is_word, is_value) && !token.is(Cue::verb))) {
            opens_ = marked_ = false;
            in_list_ &= !token.is(']');
        }
        if (token.is(Cue::moves) && (t()[at_].is(')') || (t()[at_].is('.') && !t()[i + 2].spaced)))
            items().empty_list.reset();
        if (token.is(Cue::boxed) || t().match(i, Cue::final, Cue::answer) ||
            t().match(i, Cue::answer, Cue::final))
            answer_ = true;
        if ((token.is('#') || t().match(i, '/', '/')) && (follows || opens_) && token.spaced)
            scan_.floor = at_ = t().find(i, Kind::newline);  // A comment.
        const bool parted = i == line_.body || t()[i - 1].is(',', ';', Kind::open, Kind::bar);
        if (token.is(Kind::ellipsis) && (parted || (follows && i == scan_.floor && token.spaced))) {
            items().add(Type::ellipsis, Syntax::sentence, {token.offset, token.size});
            place(items().size() - 1, i);
        }
    }

    /// Gives the item that starts at the token `start` its place in the line.
    void place(std::uint32_t index, int start) {
        const Tokens gap = t().part(scan_.floor, start);
        if (index > first_item_ && !line_.is_numbered()) index = add_leftovers(gap, index);
        Item& item = items().all[index];
        const Item& before = items()[index - 1];
        if (item.is_numbered() && !line_.is_numbered()) {  // A tuple may hold its number.
            line_.number = item.number;
            line_.marker = item.marker;
        }
        static_cast<Layout&>(item) = line_;
        if (line_.is_numbered()) number_ = std::exchange(line_.number, Layout::unnumbered);
        item.same_line = index > first_item_;
        item.bulleted = line_.bulleted;
        has_moves_ |= item.is_move();
        item.led = prompted_ || !gap.part(gap.find_back(0, gap.size(), '.') + 1)
                                     .only(Cue::verb, Cue::disk, Cue::peg, Cue::filler, Cue::then,
                                           is_punctuation);
        item.buried = item.wordy && (gap.count(is_word) > 4 || item.same_line);
        const int next = t().skip(at_, Kind::close, Cue::peg);
        item.trailed = t()[t().past(next, Kind::open, '-')].is(is_unknown);
        if (item.same_line) {
            const int depth = t()[scan_.floor].depth + (t()[scan_.floor].is(Kind::close) ? 1 : 0);
            item.aside = std::min(t()[start].depth, t()[at_ - 1].depth) > depth;
            const Token& mark = gap.first([&](const Token& token) {
                return token.is(Kind::mark, '-', Kind::bar, Kind::arrow) && token.depth <= depth;
            });
            item.straight = !item.aside && mark.is(',', ';', '.', Kind::newline);
            // "Move 2 disks to B, then disk 3 to C" is all one outline.
            item.wordy |= !opens_ && (before.is(Type::outline) ||
                                      (before.wordy && item.wordless && !item.led));
        }
        item.marked = std::exchange(answer_, false) || marked_;
        item.opens =
            marked_ ||
            (opens_ && (item.is(Syntax::tuple) || item.is(Syntax::fields) || t()[at_].is(',')));
        in_list_ = item.is_move() && (item.opens || in_list_);
        opens_ = marked_ = false;
        scan_.floor = at_;
    }

    /// Adds a broken move that stands beside whole ones, in front of the item `index`, and returns
    /// that item's index.
    std::uint32_t add_leftovers(Tokens gap, std::uint32_t index) {
        for (int first = gap.find(0, parts_clauses) + 1, end = 0; first < gap.size();
             first = end + 1) {
            end = gap.find(first, parts_clauses);
            const bool whole = end < gap.size() || index == items().size();
            if (!whole || !looks_like_move(gap.part(first, end))) continue;
            items().add(Type::broken, Syntax::sentence, gap.part(first, end).span()).same_line =
                true;
            std::rotate(items().all.begin() + index, items().all.end() - 1, items().all.end());
            return index + 1;
        }
        return index;
    }

    /// A line in which no notation found anything.
    void add_text(Tokens line, int body) {
        if (!line.has(is_word, is_value)) {
            if (line.count('|') > 1 && ++items().drawn_lines == 1) items().drawing = line.span();
            return;
        }
        const Tokens words = line.part(body);
        const Type type = looks_like_outline(words)
                              ? Type::outline
                              : (looks_like_move(words) ? Type::broken : Type::text);
        Item& item = items().add(type, Syntax::repeated, line.span());
        static_cast<Layout&>(item) = line_;
        item.bulleted = line_.bulleted;
        if (line.back().is('[', '{')) item.heading = ':';
        item.marked = std::exchange(answer_, false);
        item.prose = words.count(is_word) >= 3;
        item.count = (words.has(Cue::moves, Cue::total) && words.has(Kind::number)) ||
                     (words.size() == 1 && words[0].is(is_bare_number));
        if (const auto moves = item.count ? stated_count(scan_.text, line) : std::nullopt)
            items().counts.push_back({item.span.offset, *moves});
        // "foo to bar", or a line of a drawing.
        item.faint =
            items().size() < 1000 &&
            ((words.size() <= 5 && words.part(1, words.size() - 1).has(Cue::to, Kind::arrow)) ||
             (!words.has(is_word) && words.has(Kind::bar, '=', Kind::open)) ||
             2 * words.count(is_symbol) > std::max(words.size(), 24));
        add_values(items(), words);
        // Lines that say nothing are held as one, so that they take no memory.
        const auto is_plain = [](const Item& text) {
            return text.is(Type::text) && text.slots == 0 && !text.is_numbered() && !text.faint &&
                   !text.marked;
        };
        const std::uint32_t size = items().size();
        if (size > 3 && is_plain(item) && is_plain(items()[size - 2]) &&
            is_plain(items()[size - 3]) && is_plain(items()[size - 4]) &&
            items()[size - 2].phase == 0) {
            items().all[size - 2] = item;
            items().all.pop_back();
            first_item_ = size - 2;
        }
    }

    Scan scan_;
    Span rest_;  // Of the text, yet to be tokenized.
    std::vector<Token> tokens_;
    int at_ = 0;
    std::size_t line_start_;
    Line line_;
    std::uint32_t first_item_ = 0;  // Of the line.
    std::int32_t number_ = 0;       // The last step's.
    Table& table_;
    bool blank_ = true;
    bool has_moves_ = false;
    bool prompted_ = false;  // A prompt stood before the line.
    bool opens_ = false;     // A bracket is open, and no item has come yet.
    bool marked_ = false;    // That bracket follows "moves =".
    bool answer_ = false;    // "Final answer" has come, and no item yet.
    bool in_list_ = false;
};

}  // namespace

void scan(std::string_view text, Span part, const Context& context, Table& table, Items& items) {
    Scanner(text, part, context, table, items).run();
}

}  // namespace hanoi::read
