#include "list.hpp"

#include <algorithm>
#include <utility>

namespace hanoi::test {
namespace {

std::string hedged(std::string phrase, const Hedge& hedge) {
    if (!hedge.before.empty() && phrase.starts_with("Move")) phrase.front() = 'm';
    return std::string(hedge.before) + phrase + std::string(hedge.after);
}

std::string_view note_on(const ListItem& item) {
    if (!item.hedge.note.empty()) return item.hedge.note;
    return item.move.disk == 1 ? "the smallest again" : "this one is forced";
}

/// `step` counts through the whole list, and `number` is the one that the item shows.
std::string item_text(const ListItem& item, std::size_t step, int number, const Position& after,
                      const Names& names, const Style& style) {
    const std::pair<std::string_view, std::string> slots[] = {
        {"{move}", hedged(style.move, item.hedge)},
        {"{n}", std::to_string(number)},
        {"{d}", names.disk(item.move.disk)},
        {"{f}", names.peg(item.move.from)},
        {"{t}", names.peg(item.move.to)},
        {"{other}", names.disk(item.move.disk % after.disks() + 1)},
        {"{state}", position_text(after, names)},
        {"{time}", std::to_string(step * 15 / 10) + "." + std::to_string(step * 15 % 10)},
        {"{note}", std::string(note_on(item))},
    };
    std::string text = style.item;
    for (const auto& [slot, value] : slots) text = filled(std::move(text), slot, value);
    return text;
}

}  // namespace

WrittenList write_list(const Puzzle& puzzle, std::span<const ListItem> items, const Names& names,
                       const Style& style) {
    WrittenList list;
    Board board(puzzle.rules(), puzzle.start());
    int phase = 0;
    int number = 0;
    if (!style.head_each_phase) list.text = style.head;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const ListItem& item = items[index];
        const bool opens_phase = !style.phase_heading.empty() && (index == 0 || item.opens_phase);
        if (index > 0) list.text += opens_phase ? style.phase_break : style.separator;
        if (opens_phase) {
            std::string heading = filled(style.phase_heading, "{n}", std::to_string(++phase));
            heading = filled(std::move(heading), "{d}", names.disk(item.announced.disk));
            heading = filled(std::move(heading), "{f}", names.peg(item.announced.from));
            list.text += filled(std::move(heading), "{t}", names.peg(item.announced.to));
            if (style.head_each_phase) list.text += style.head;
            if (style.restart_numbers) number = 0;
        }
        board.play(item.move);
        list.breaks_before.push_back(line_breaks(list.text));
        list.text += item_text(item, index + 1, ++number, board.position(), names, style);
        list.text += item.remark;
    }
    list.text += style.tail;
    return list;
}

std::string position_text(const Position& position, const Names& names) {
    std::string text;
    int peg = 0;
    for (const std::vector<int>& stack : position.stacks()) {
        if (peg > 0) text += ", ";
        // A digit before a list of digits needs a word.
        const std::string& name = names.peg(peg++);
        text += (name.front() <= '9' ? "Peg " : "") + name + ": [";
        for (const int disk : stack) text += names.disk(disk) + (disk == stack.back() ? "" : ", ");
        text += "]";
    }
    return text;
}

std::string filled(std::string text, std::string_view slot, std::string_view value) {
    for (auto at = text.find(slot); at != std::string::npos;
         at = text.find(slot, at + value.size())) {
        text.replace(at, slot.size(), value);
    }
    return text;
}

std::uint64_t line_breaks(std::string_view text) {
    return static_cast<std::uint64_t>(std::count(text.begin(), text.end(), '\n'));
}

}  // namespace hanoi::test
