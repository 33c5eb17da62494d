#include "support/dress.hpp"

#include <array>
#include <set>
#include <utility>

#include "attempt.hpp"
#include "choose.hpp"
#include "frame.hpp"
#include "list.hpp"
#include "style.hpp"

namespace hanoi::test {
namespace {

constexpr std::array<Hedge, 10> hedges{{
    {"", "", ""},
    {"If needed, ", "", "if needed"},
    {"Optionally, ", "", "optional"},
    {"Maybe ", "", "maybe"},
    {"Then, unless it is blocked, ", "", "unless it is blocked"},
    {"Note: now ", "", "note this"},
    {"Do not forget: ", "", "do not forget"},
    {"", " (optional)", "optional"},
    {"", " if that is allowed", "if that is allowed"},
    {"", " (not sure about this one)", "not sure"},
}};

/// The pegs' names are left to be inferred only where the list uses them all: "1 -> 2" alone does
/// not show whether pegs count from 0 or from 1.
CheckOptions options_for(Random& random, const Subject& subject) {
    std::set<int> used;
    for (const Move& move : subject.attempt.moves) used.insert({move.from, move.to});
    const Puzzle& puzzle = subject.puzzle;
    CheckOptions options;
    options.puzzle.disks = puzzle.disks();
    options.puzzle.pegs = puzzle.pegs();
    if (puzzle != Puzzle::classic(puzzle.disks(), puzzle.pegs())) {
        options.puzzle.from = to_text(puzzle.start());
        options.puzzle.to = to_text(puzzle.goal());
    }
    if (subject.names.need_labels || std::ssize(used) < puzzle.pegs() || one_in(random, 4)) {
        options.puzzle.labels = Labels(subject.names.pegs);
    }
    // With two disks, "AC" could also be a position.
    if (puzzle.disks() == 2 && subject.style.move == "{f}{t}") options.notation = Notation::pairs;
    return options;
}

/// The moves, divided into phases and with remarks between them where the style allows.
std::vector<ListItem> draw_items(Random& random, const Subject& subject) {
    std::vector<ListItem> items;
    for (const Move& move : subject.attempt.moves) items.push_back({move, move});
    for (int phases = random.between(1, 3); phases > 0; --phases) {
        items[index_between(random, 1, items.size() - 1)].opens_phase = true;
    }
    if (subject.style.layout != Layout::lines || subject.mark == Mark::tags) return items;
    for (int remarks = random.between(-4, 2); remarks > 0; --remarks) {
        ListItem& item = items[index_between(random, 0, items.size() - 2)];
        const std::string remark = one_of(
            random, {"\n\nSo far, so good.\n", "\n*Check: disk {d} is now on {t}.*",
                     "\n(Disk {d} sits on {t} for now.)", "\n\nNow for the remaining disks:\n"});
        item.remark = filled(filled(remark, "{d}", subject.names.disk(item.move.disk)), "{t}",
                             subject.names.peg(item.move.to));
    }
    return items;
}

/// The parts of one answer, drawn in an order that depends only on the seed.
struct Draw {
    explicit Draw(std::uint64_t seed) : random(seed) {}

    [[nodiscard]] std::string text_around(const WrittenList& list) const {
        return frame.drafts + frame.before + list.text + frame.after;
    }
    [[nodiscard]] std::uint64_t line_of(const WrittenList& list, std::size_t index) const {
        return line_breaks(frame.drafts + frame.before) + 1 + list.breaks_before[index];
    }

    Random random;
    Puzzle puzzle = draw_puzzle(random);
    Names names = draw_names(random, puzzle.pegs());
    Mark mark = choose(random, std::array{Mark::none, Mark::none, Mark::none, Mark::none,
                                          Mark::words, Mark::tags, Mark::tags, Mark::channel});
    Style style = draw_style(random, names, mark == Mark::tags);
    Attempt attempt = draw_attempt(random, puzzle, style.names_disks());
    Subject subject{puzzle, attempt, names, style, mark};
    Frame frame = draw_frame(random, subject);
    std::vector<ListItem> items = draw_items(random, subject);
    CheckOptions options = options_for(random, subject);
};

std::vector<std::string> styles_of(const Draw& draw) {
    const Style& style = draw.style;
    constexpr std::array layouts{"Lines", "One line", "Tables", "JSON, CSV and calls"};
    std::vector<std::string> styles{layouts.at(static_cast<std::size_t>(style.layout))};
    if (style.layout == Layout::lines && style.numbered()) styles[0] = "Numbered lines";
    if (!style.phase_heading.empty()) styles.emplace_back("With headings");
    if (style.phase_heading.find("{t}") != std::string::npos)
        styles.emplace_back("With headings that state a move");
    if (style.restart_numbers && style.numbered())
        styles.emplace_back("With numbers that start again");
    if (style.has_remarks) styles.emplace_back("With a remark after each move");
    if (!draw.frame.drafts.empty()) styles.emplace_back("After a draft or reasoning");
    if (draw.mark == Mark::tags) styles.emplace_back("In answer tags");
    return styles;
}

}  // namespace

DressedAnswer dress(std::uint64_t seed) {
    const Draw draw(seed);
    DressedAnswer answer;
    answer.options = draw.options;
    answer.moves = draw.attempt.moves;
    if (!draw.style.names_disks()) {
        for (Move& move : answer.moves) move.disk = Checker::top_disk;
    }
    answer.verdict = draw.attempt.verdict;
    answer.legal_moves = draw.attempt.legal_moves;
    const WrittenList list = write_list(draw.puzzle, draw.items, draw.names, draw.style);
    answer.text = draw.text_around(list);
    answer.lines = {draw.line_of(list, 0), draw.line_of(list, draw.items.size() - 1)};
    answer.drafts_end = line_breaks(draw.frame.drafts);
    answer.styles = styles_of(draw);
    return answer;
}

std::vector<FaultyAnswer> with_illegal_steps(std::uint64_t seed) {
    Draw draw(seed);
    const Verdict verdict = draw.attempt.verdict;
    std::vector<FaultyAnswer> answers;
    if (verdict != Verdict::optimal && verdict != Verdict::solved) return answers;
    for (std::size_t index = 0; index <= draw.items.size(); ++index) {
        std::vector<ListItem> items = draw.items;
        const Move move =
            draw_illegal_move(draw.random, draw.puzzle, std::span(draw.attempt.moves).first(index),
                              draw.style.names_disks());
        ListItem item{move, move};
        item.hedge = choose(draw.random, hedges);
        const bool last = index == items.size();
        if (!last && verdict == Verdict::optimal && one_in(draw.random, 2)) {
            items[index].move = move;  // Its heading still states the right move.
            items[index].hedge = item.hedge;
        } else {
            // It may end a phase, open one, or be a phase of its own.
            const int lot = draw.random.between(0, 2);
            item.opens_phase = lot == 2;
            if (!last && lot == 1) std::swap(item.opens_phase, items[index].opens_phase);
            if (!last && lot == 2) items[index].opens_phase = true;
            items.insert(items.begin() + static_cast<std::ptrdiff_t>(index), item);
        }
        const WrittenList list = write_list(draw.puzzle, items, draw.names, draw.style);
        answers.push_back({draw.text_around(list), draw.line_of(list, index)});
    }
    return answers;
}

std::string misgrading_of(const Report& report, const FaultyAnswer& answer) {
    if (report.verdict == Verdict::ambiguous || (report.error && report.error->line == answer.line))
        return "";
    return std::string(name(report.verdict)) +
           (report.error ? " on line " + std::to_string(report.error->line) : "") +
           ", with an illegal step on line " + std::to_string(answer.line);
}

}  // namespace hanoi::test
