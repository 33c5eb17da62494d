#include "style.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "choose.hpp"

namespace hanoi::test {
namespace {

bool pegs_are_digits(const Names& names) { return std::isdigit(names.peg(0).front()) != 0; }

/// "Move disk 1 from peg A to peg C", in one of many wordings and a few languages.
std::string draw_sentence(Random& random) {
    if (one_in(random, 6)) {
        return one_of(random, {"Mueve el disco {d} de {f} a {t}", "Scheibe {d} von {f} nach {t}",
                               "Déplacer le disque {d} de {f} vers {t}", "将盘{d}从{f}移到{t}",
                               "Переложить диск {d} с {f} на {t}", "円盤{d}を{f}から{t}へ移動",
                               "Sposta il disco {d} da {f} a {t}"});
    }
    const std::string verb =
        one_of(random, {"Move", "Move", "Move", "Moving", "Shift", "Transfer"});
    const std::string disk = one_of(random, {"disk {d}", "disk {d}", "Disk {d}", "disc {d}",
                                             "ring {d}", "**disk {d}**", "the top disk"});
    const std::string peg = one_of(random, {"", "", "peg ", "Peg ", "rod ", "tower "});
    const std::string mark = one_of(random, {"", "", "", "", "**", "`"});
    const std::string from = " from " + peg + mark + "{f}" + mark;
    const std::string to = " to " + peg + mark + "{t}" + mark;
    return verb + " " + disk + (one_in(random, 12) ? to + from : from + to);
}

/// "Disk 1: A -> C" and the like.
std::string draw_arrow(Random& random) {
    const std::string pegs =
        one_of(random, {"{f} -> {t}", "{f} → {t}", "{f}→{t}", "{f}->{t}", "{f} --> {t}",
                        "{f} => {t}", "{f} to {t}", "${f} \\to {t}$"});
    const std::array<std::string, 7> forms{pegs,
                                           pegs,
                                           "Disk {d}: " + pegs,
                                           "Move disk {d}: " + pegs,
                                           "Disk {d} (" + pegs + ")",
                                           pegs + " (disk {d})",
                                           "[disk {d}] " + pegs};
    return choose(random, forms);
}

std::string draw_phrase(Random& random) {
    return one_in(random, 2) ? draw_sentence(random) : draw_arrow(random);
}

std::string draw_phase_name(Random& random) {
    return one_of(random, {"Phase {n}", "Part {n}", "Stage {n}"});
}

/// Headings between the phases of a list or of a table.
void add_headings(Random& random, Style& style, bool steps_only) {
    std::string name = one_in(random, 3)
                           ? one_of(random, {"Step {n}", "Step {n}", "Round {n}", "Next up"})
                           : draw_phase_name(random);
    name += one_of(random, {"", "", "", ": Move disk {d} from {f} to {t}", ": Take disk {d} to {t}",
                            ": Move the top 2 disks from {f} to {t}", " - clear the way"});
    const std::array<std::string, 4> headings{"### " + name + "\n", "## " + name + "\n\n",
                                              "**" + name + "**\n\n", name + ":\n"};
    style.phase_heading = steps_only ? headings[0] : choose(random, headings);
    style.phase_break = "\n\n";
    style.head_each_phase = true;
    style.restart_numbers = one_in(random, 2);
}

Style draw_lines(Random& random, const Names& names, bool steps_only) {
    Style style;
    if (names.peg(0).size() == 1 && one_in(random, 12)) {
        style.item = "{move}";
        style.move = pegs_are_digits(names) || one_in(random, 2) ? "{f} {t}" : "{f}{t}";
        return style;
    }
    style.move = draw_phrase(random);
    style.item = one_of(random, {"", "", "", "- ", "* ", "{n}. ", "{n}. ", "{n}. ", "{n}) ",
                                 "Step {n}: ", "Move {n}: ", "**Step {n}:** ", "  {n}. "});
    style.item += "{move}";
    if (one_in(random, 4)) {
        style.item +=
            one_of(random, {" ({note})", " — {note}", "  # {note}", " (t={time}s)", " | {state}",
                            ". Now {state}", " ✓", ". This frees disk {other} to move to {f}.",
                            " (so {t} holds disks {other} and {d})", " - shift disk {d} to {t}",
                            ", so that disk {other} can go from {t} to {f} later",
                            " (the largest disk is now in place!)"});
        style.has_remarks = true;
    } else if (!steps_only && one_in(random, 10)) {
        style.item += one_of(random, {"\n   {state}", "\n   - State: {state}"});
    } else if (one_in(random, 4)) {
        style.item += ".";
    }
    if (one_in(random, 10)) style.separator = "\n\n";
    if (one_in(random, 4)) {
        add_headings(random, style, steps_only);
    } else if (!steps_only && one_in(random, 6)) {
        style.head = one_of(random, {"```\n", "```text\n"});
        style.tail = "\n```";
    }
    return style;
}

Style draw_one_line(Random& random) {
    Style style{.layout = Layout::one_line};
    style.move = draw_phrase(random);
    style.item = one_of(random, {"{move}", "{move}", "({n}) {move}"});
    style.separator = one_of(random, {", ", "; "});
    return style;
}

struct Column {
    std::string header;
    std::string cell;
};

std::vector<Column> draw_columns(Random& random, Style& style) {
    std::vector<Column> columns;
    const auto add = [&](std::initializer_list<std::string_view> headers, const char* cell) {
        columns.push_back({one_of(random, headers), cell});
    };
    if (!one_in(random, 4)) add({"Step", "#", "No.", "Move #"}, "{n}");
    if (one_in(random, 3)) {
        style.move = draw_phrase(random);
        add({"Move", "Action"}, "{move}");
    } else if (one_in(random, 3)) {
        style.move = one_of(random, {"{f} → {t}", "{f} -> {t}"});
        add({"Disk", "Disk moved"}, "{d}");
        add({"Move", "From → To"}, "{move}");
    } else {
        const bool disk_last = one_in(random, 6);
        if (!disk_last) add({"Disk", "Disc"}, "{d}");
        add({"From", "Source", "From peg"}, "{f}");
        add({"To", "Target", "Destination", "To peg"}, "{t}");
        if (one_in(random, 10)) std::iter_swap(columns.end() - 1, columns.end() - 2);
        if (disk_last) add({"Disk"}, "{d}");
    }
    if (one_in(random, 4)) add({"State", "Pegs after (bottom → top)"}, "{state}");
    if (one_in(random, 8)) add({"Time (s)"}, "{time}");
    if (one_in(random, 3)) add({"Note", "Why", "Comment"}, "{note}");
    return columns;
}

Style draw_table(Random& random, bool steps_only) {
    Style style{.layout = Layout::table, .item = "|"};
    const std::vector<Column> columns = draw_columns(random, style);
    const std::string dashes = one_of(random, {"---|", " --- |", ":---:|"});
    std::string header = "|";
    std::string rule = "|";
    for (const Column& column : columns) {
        header += " " + column.header + " |";
        rule += dashes;
        style.item += " " + column.cell + " |";
    }
    style.head = header + "\n" + rule + "\n";
    if (one_in(random, 6)) {
        add_headings(random, style, steps_only);
    } else if (!steps_only && one_in(random, 6)) {
        style.phase_heading = "| **" + draw_phase_name(random) + "** |";
        for (std::size_t cell = 1; cell < columns.size(); ++cell) style.phase_heading += " |";
        style.phase_heading += "\n";
        style.phase_break = "\n";
    }
    return style;
}

/// JSON, a Python list or CSV.
Style draw_data(Random& random, const Names& names) {
    const auto quoted = [](const std::string& slot, bool bare) {
        return bare ? slot : '"' + slot + '"';
    };
    const std::string disk = quoted("{d}", !names.lettered_disks);
    const std::string from = quoted("{f}", pegs_are_digits(names));
    const std::string to = quoted("{t}", pegs_are_digits(names));
    const std::string triple = disk + ", " + from + ", " + to;
    const std::string object =
        "{\"disk\": " + disk + ", \"from\": " + from + ", \"to\": " + to + "}";
    const std::array<Style, 8> styles{{
        {Layout::data, "moves = [", ", ", "]", "[" + triple + "]"},
        {Layout::data, "[", ", ", "]", "(" + triple + ")"},
        {Layout::data, "```python\nmoves = [\n", "\n", "\n]\n```",
         "    [" + triple + "],  # {note}"},
        {Layout::data, "```json\n[\n", ",\n", "\n]\n```", "  " + object},
        {Layout::data, "{\"moves\": [", ", ", "]}", object},
        {Layout::data, "", "\n", "", object},
        {Layout::data, "step,disk,from,to\n", "\n", "", "{n},{d},{f},{t}"},
        {Layout::data, "", "\n", "", "move({d}, {f}, {t})"},
    }};
    return choose(random, styles);
}

}  // namespace

std::string Names::disk(int number) const {
    return lettered_disks ? std::string(1, static_cast<char>('A' + number - 1))
                          : std::to_string(number);
}

const std::string& Names::peg(int index) const { return pegs[static_cast<std::size_t>(index)]; }

Names draw_names(Random& random, int pegs) {
    const Names letters{{"A", "B", "C", "D"}};
    std::vector<Names> choices{letters,
                               letters,
                               letters,
                               letters,
                               {{"1", "2", "3", "4"}},
                               {{"0", "1", "2", "3"}},
                               {{"T1", "T2", "T3", "T4"}},
                               {.pegs = {"red", "green", "blue", "white"}, .need_labels = true}};
    if (pegs == 3) {
        choices.push_back({{"left", "middle", "right"}});
        choices.push_back({.pegs = {"Left", "Middle", "Right"}, .lettered_disks = true});
        choices.push_back({.pegs = {"L", "M", "R"}, .lettered_disks = true});
    }
    Names names = choose(random, choices);
    names.pegs.resize(static_cast<std::size_t>(pegs));
    return names;
}

Style draw_style(Random& random, const Names& names, bool steps_only) {
    const int lot = random.between(1, 20);
    if (lot <= 12) return draw_lines(random, names, steps_only);
    if (lot <= 16) return draw_table(random, steps_only);
    if (lot <= 19) return draw_data(random, names);
    return draw_one_line(random);
}

}  // namespace hanoi::test
