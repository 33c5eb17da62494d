#include "notation/text_pegs.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "notation/piece_text.hpp"

namespace hanoi {
namespace {

std::string centred(const std::string& text, int width, char fill = ' ') {
    const int room = std::max(width - width_of(text), 0);
    return std::string(room / 2, fill) + text + std::string(room - room / 2, fill);
}

/// "[=2=]", "[=2a=]" or "(R)".
std::string piece_picture(int piece, const Variant* variant) {
    if (variant != nullptr && variant->has_balls()) return '(' + variant->name(piece) + ')';
    const int width = variant != nullptr
                          ? 2 * variant->piece(piece).size - (variant->has_colours() ? 0 : 1)
                          : 2 * piece - 1;
    return '[' + centred(piece_name(piece, variant), width, '=') + ']';
}

std::vector<std::string> as_bars(const Position& position, const Labels& labels, int width) {
    const Stacks stacks = position.stacks();
    std::vector<std::string> lines;
    const auto add_line = [&](const auto& cell) {
        std::string line;
        for (int peg = 0; peg < position.pegs(); ++peg) line += cell(peg) + ' ';
        lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    };
    for (int level = most_levels(position); level >= 0; --level) {
        add_line([&](int peg) {
            // A peg that is full shows no tip, unless it is one that holds all the disks.
            const int levels = levels_on(position, peg);
            const bool tip = level == levels && (position.variant() == nullptr ||
                                                 !position.variant()->has_short_pegs());
            if (level >= std::ssize(stacks[peg]))
                return centred(level < levels || tip ? "|" : "", width);
            return centred(piece_picture(stacks[peg][level], position.variant()), width);
        });
    }
    if (lines[0].empty()) lines.erase(lines.begin());
    add_line([&](int /*peg*/) { return centred("+", width, '-'); });
    add_line([&](int peg) { return centred(labels[peg], width); });
    return lines;
}

/// From bottom to top, with runs of three or more as ranges.
std::string as_ranges(const std::vector<int>& stack, const Variant* variant, std::size_t room) {
    std::string text;
    for (std::size_t first = 0, end = 0; first < stack.size(); first = end) {
        for (end = first + 1;
             variant == nullptr && end < stack.size() && stack[end] == stack[end - 1] - 1;)
            ++end;
        if (end - first < 3) end = first + 1;
        text += ' ' + piece_name(stack[first], variant);
        if (end - first > 1) text += '-' + std::to_string(stack[end - 1]);
    }
    if (text.size() <= room) return text.empty() ? " empty" : text;
    // The top matters most, so it keeps most of the room.
    const std::size_t bottom = text.rfind(' ', room / 4);
    const std::size_t top = text.find(' ', text.size() - (room - bottom - 4));
    return text.substr(0, bottom) + " ..." + text.substr(std::min(top, text.rfind(' ')));
}

}  // namespace

int levels_on(const Position& position, int peg) {
    const Variant* variant = position.variant();
    return variant != nullptr ? std::min(variant->capacity(peg), position.disks())
                              : position.disks();
}

int most_levels(const Position& position) {
    int most = 0;
    for (int peg = 0; peg < position.pegs(); ++peg) most = std::max(most, levels_on(position, peg));
    return most;
}

std::vector<std::string> text_pegs(const Position& position, const Labels& labels,
                                   const TextArea& area) {
    int label_width = 0;
    for (int peg = 0; peg < position.pegs(); ++peg) {
        label_width = std::max(label_width, width_of(labels[peg]));
    }
    const int widest =
        position.disks() == 0 ? 0 : width_of(piece_picture(position.disks(), position.variant()));
    const int width = std::max({widest | 1, label_width | 1, 3});
    if ((width + 1) * position.pegs() - 1 <= area.columns &&
        most_levels(position) + 3 <= area.rows) {
        return as_bars(position, labels, width);
    }
    constexpr int least_room = 16;
    const int room = std::max(area.columns - label_width - 1, least_room);
    const Stacks stacks = position.stacks();
    std::vector<std::string> lines;
    lines.reserve(stacks.size());
    for (int peg = 0; peg < position.pegs(); ++peg) {
        lines.push_back(std::string(label_width - width_of(labels[peg]), ' ') + labels[peg] + ':' +
                        as_ranges(stacks[peg], position.variant(), room));
    }
    return lines;
}

}  // namespace hanoi
