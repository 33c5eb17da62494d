#include "frame.hpp"

#include <vector>

#include "choose.hpp"
#include "list.hpp"

namespace hanoi::test {
namespace {

/// Another attempt at the puzzle, of at most `limit` moves, in the answer's style or in another.
/// Before an `unmarked` answer it is left out, unless that answer can only be a fresh start.
std::string other_list(Random& random, const Subject& subject, std::size_t limit,
                       bool unmarked = false) {
    Style style = one_in(random, 2) ? subject.style : draw_style(random, subject.names, false);
    style.phase_heading.clear();
    style.head_each_phase = false;
    std::vector<ListItem> items;
    const Attempt attempt = draw_attempt(random, subject.puzzle, style.names_disks());
    for (const Move& move : attempt.moves) {
        if (items.size() < limit) items.push_back({move, move});
    }
    Board board(subject.puzzle.rules(), subject.puzzle.start());
    for (const ListItem& item : items) board.play(item.move);
    const Move first = subject.attempt.moves[0];
    const bool goes_on = board.judge({board.top(first.from), first.from, first.to}) == Fault::none;
    if (unmarked && (goes_on || subject.attempt.legal_moves < 3 ||
                     style.head.find("moves =") != std::string::npos))
        return "";
    return write_list(subject.puzzle, items, subject.names, style).text;
}

std::string draw_thoughts(Random& random, const Subject& subject) {
    std::string text = one_of(random, {"Okay, the largest disk has to be freed first.\n",
                                       "We need a legal sequence. Let me work it out.\n"});
    if (!one_in(random, 3)) text += other_list(random, subject, SIZE_MAX) + "\n";
    return text + one_of(random, {"", "Hmm, let me check that once more.\n", "Time to answer.\n"});
}

std::string draw_reasoning(Random& random, const Subject& subject) {
    if (subject.mark == Mark::channel) {
        return "<|channel|>analysis<|message|>" + draw_thoughts(random, subject) + "<|end|>\n";
    }
    if (!one_in(random, 5)) return "";
    const std::string tag = one_of(random, {"think", "think", "thinking"});
    return "<" + tag + ">\n" + draw_thoughts(random, subject) + "</" + tag + ">\n";
}

/// A draft that is given up in so many words. Where nothing marks the answer, the draft is the
/// shorter, since a later list that repeats part of an earlier one is a remark on it.
std::string draw_draft(Random& random, const Subject& subject) {
    const std::size_t limit =
        subject.mark == Mark::none ? subject.attempt.moves.size() - 1 : SIZE_MAX;
    if (subject.mark == Mark::channel || limit < 2 || !one_in(random, 5)) return "";
    std::string text =
        one_of(random, {"Let me try:\n\n", "First attempt:\n", "A rough draft:\n\n"});
    text += other_list(random, subject, limit, subject.mark == Mark::none) + "\n\n";
    return text + one_of(random, {"Wait, that is not right. Let me start over.\n\n",
                                  "I made a mistake there, so I will start again.\n\n",
                                  "Scrap that. Here is the corrected solution.\n\n"});
}

/// The recursion in three lines, for a tower on three pegs.
std::string draw_outline(Random& random, const Subject& subject) {
    const Puzzle& puzzle = subject.puzzle;
    const auto from = puzzle.start().tower_peg();
    const auto to = puzzle.goal().tower_peg();
    if (!from || !to || puzzle.pegs() != 3 || puzzle.disks() < 3) return "";
    std::string text =
        one_of(random, {"Strategy:\n1. Move the top {k} disks from {f} to {spare}.\n"
                        "2. Move the largest disk from {f} to {t}.\n"
                        "3. Move the {k} disks from {spare} to {t}.\n\nIn full:\n\n",
                        "The idea is to park {k} disks on {spare}, which frees the largest.\n\n"});
    text = filled(text, "{k}", std::to_string(puzzle.disks() - 1));
    text = filled(text, "{f}", subject.names.peg(*from));
    text = filled(text, "{t}", subject.names.peg(*to));
    return filled(text, "{spare}", subject.names.peg(3 - *from - *to));
}

std::string draw_introduction(Random& random, const Subject& subject) {
    const Names& names = subject.names;
    const int disks = subject.puzzle.disks();
    std::string text = one_of(random, {"", "", "Sure! Here is how to solve it.\n\n",
                                       "# Tower of Hanoi\n\n", "This puzzle has {k} disks.\n\n"});
    text = filled(text, "{k}", std::to_string(disks));
    if (one_in(random, 8)) {
        text +=
            "Rules:\n1. Only one disk moves at a time.\n2. Only a top disk may move.\n"
            "3. No disk may rest on a smaller one.\n\n";
    }
    if (one_in(random, 6)) {
        text += "Disk " + names.disk(1) + " is the smallest and disk " + names.disk(disks) +
                " is the largest.\n\n";
    }
    if (one_in(random, 6)) {
        text += "Start (bottom → top): " + position_text(subject.puzzle.start(), names) + "\n";
        text += "Goal (bottom → top): " + position_text(subject.puzzle.goal(), names) + "\n\n";
    }
    if (subject.style.layout == Layout::lines && one_in(random, 8)) {
        const std::string legend = filled(subject.style.move, "{d}", "X");
        text += "Format: " + filled(filled(legend, "{f}", "P"), "{t}", "Q") + "\n\n";
    }
    if (one_in(random, 5)) text += draw_outline(random, subject);
    return text;
}

std::string draw_summary(Random& random, const Subject& subject) {
    const std::vector<Move>& moves = subject.attempt.moves;
    const Names& names = subject.names;
    std::string text;
    if (one_in(random, 3)) {
        text += one_of(random, {"\n\nTotal: {k} moves.", "\n\nThat takes **{k} moves**.",
                                "\n\nTotal number of moves: {k}"});
        text = filled(text, "{k}", std::to_string(moves.size()));
    }
    const Verdict verdict = subject.attempt.verdict;
    if ((verdict == Verdict::optimal || verdict == Verdict::solved) && one_in(random, 5)) {
        text += "\n\nFinal position: " + position_text(subject.puzzle.goal(), names);
    }
    // Only numbers or tags show beyond doubt that a move which is quoted is no further step.
    if ((subject.style.numbered() || subject.mark == Mark::tags) && one_in(random, 5)) {
        text += "\n\nThe opening move (" + names.peg(moves.front().from) + " → " +
                names.peg(moves.front().to) + ") decides all the rest.";
    }
    return text + one_of(random, {"", "", "\n", "\n\nThe puzzle is solved!",
                                  "\n\nLet me know if you would like to see the code.",
                                  "\n\nA tower of n disks on 3 pegs needs 2^n - 1 moves."});
}

/// What a program prints round its moves, with its prompt on the line of the first.
Frame draw_program_output(Random& random) {
    Frame frame;
    frame.before = one_of(random, {"Enter the number of disks: ", "How many disks? ", "$ ./hanoi\n",
                                   "Towers of Hanoi\n===============\n"});
    frame.after = one_of(random, {"\n", "\nDone.\n", "\n\nProcess finished with exit code 0\n"});
    return frame;
}

}  // namespace

Frame draw_frame(Random& random, const Subject& subject) {
    const Style& style = subject.style;
    const bool plain_lines =
        style.layout == Layout::lines && style.head.empty() && style.phase_heading.empty();
    if (subject.mark == Mark::none && plain_lines && one_in(random, 6)) {
        return draw_program_output(random);
    }

    Frame frame;
    frame.drafts = draw_reasoning(random, subject);
    if (subject.mark == Mark::channel)
        frame.before = "<|start|>assistant<|channel|>final<|message|>";
    const std::string introduction = draw_introduction(random, subject);
    const std::string draft = draw_draft(random, subject);
    (draft.empty() ? frame.before : frame.drafts) += introduction + draft;
    if (subject.mark == Mark::words) {
        frame.before += one_of(random, {"Final answer:\n", "**Final Answer:**\n\n",
                                        "## Final answer\n\n", "Here is my final answer.\n\n"});
    }
    if (subject.mark == Mark::tags) {
        const std::string tag = one_of(random, {"answer", "answer", "answer", "final_answer"});
        frame.before += "<" + tag + ">\n";
        frame.after = "\n</" + tag + ">";
    }
    frame.after += draw_summary(random, subject);
    if (subject.mark == Mark::channel) frame.after += "<|return|>";
    return frame;
}

}  // namespace hanoi::test
