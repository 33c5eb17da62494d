#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "watch/watch.hpp"

namespace hanoi::cli {
namespace {

using namespace terminal;

struct Line {
    std::string text;
    Style style;
    bool current = false;
};

/// The outermost call and as many of the innermost as fit, each indented within its caller.
std::vector<Line> call_lines(const CaptionedSequence& sequence, const Natural& number,
                             const Area& area, const Appearance& appearance) {
    const std::vector<StackedCall> stack = sequence.call_stack(number);
    if (number == 0) return {{stack[0].text, appearance.quiet()}};
    const auto size = static_cast<int>(stack.size());
    const int hidden = size > area.height ? size - area.height + 1 : 0;
    const int deepest = area.width - 25;
    std::vector<Line> lines;
    for (int i = 0; i < size; ++i) {
        const std::string indent(std::clamp(static_cast<int>(lines.size()), 0, deepest), ' ');
        if (i == 1 && hidden > 0) {
            lines.push_back(
                {indent + '(' + counted(hidden, "more call") + ')', appearance.quiet()});
            i += hidden - 1;
        } else {
            const bool last = i == size - 1;
            lines.push_back({indent + stack[i].text, last ? appearance.accent() : Style{}, last});
        }
    }
    return lines;
}

std::vector<Line> move_lines(const CaptionedSequence& sequence, const Natural& number, int rows,
                             const Appearance& appearance) {
    const Natural& length = sequence.plan.length();
    const Natural end = length + (sequence.faulty ? 1 : 0);
    const Natural last = std::min(end, std::max<Natural>(number + rows / 2, rows));
    const std::size_t digits = abridged(last).size();
    std::vector<Line> lines;
    for (Natural at = last > rows ? last - rows + 1 : 1; at <= last; at += 1) {
        const std::string lead = digits < 8 ? fmt::format("{:>{}}. ", abridged(at), digits) : "";
        if (at > length) {
            lines.push_back(
                {lead + appearance.either("✗ ", "x ") + *sequence.faulty, appearance.bad()});
        } else {
            const Style other = at < number ? Style{} : appearance.quiet();
            lines.push_back({lead + move_words(sequence.plan.move(at), sequence.labels,
                                               sequence.puzzle.variant()),
                             at == number ? appearance.accent() : other, at == number});
        }
    }
    return lines;
}

}  // namespace

void draw_side_panel(Canvas& canvas, const Area& area, const CaptionedSequence& sequence,
                     const Natural& number) {
    const Appearance& appearance = canvas.appearance();
    for (int y = area.y; y < area.y + area.height; ++y) {
        canvas.write(area.x, y, appearance.either("│", "|"), appearance.quiet());
    }
    canvas.write(area.x + 3, area.y, sequence.calls ? "Call stack" : "Moves", strong);
    const Area body{area.x + 3, area.y + 1, area.width - 3, area.height - 1};
    int y = body.y;
    for (const Line& line : sequence.calls
                                ? call_lines(sequence, number, body, appearance)
                                : move_lines(sequence, number, body.height, appearance)) {
        if (line.current) canvas.write(area.x + 1, y, appearance.either("▸", ">"), line.style);
        canvas.write(body.x, y++, canvas.shortened(line.text, body.width), line.style);
    }
}

void draw_counter(Canvas& canvas, const Area& area, const CaptionedSequence& sequence,
                  const Natural& number) {
    const std::optional<BinaryCounter> counter = sequence.counter(number);
    if (!counter) return;
    const Appearance& appearance = canvas.appearance();
    const std::string_view title = area.width >= 30 ? "binary " : "";
    const int room = area.width - static_cast<int>(title.size());
    const auto size = static_cast<int>(counter->bits.size());
    const auto deciding = static_cast<int>(counter->deciding);
    const int pitch = 2 * size + 1 <= room ? 2 : 1;
    // A number that does not fit is shown around its deciding bit.
    const int shown = size <= room ? size : std::max(room - 6, 1);
    const int first = std::clamp(deciding - shown / 2, 0, size - shown);

    int x = area.x + std::max(room - (shown < size ? room : shown * pitch), 0) / 2;
    x = canvas.write(x, area.y, title, appearance.quiet());
    if (first > 0) x = canvas.write(x, area.y, "...", appearance.quiet());
    for (int bit = first; bit < first + shown; ++bit, x += pitch) {
        Style style = counter->bits[bit] == '1' ? strong : appearance.quiet();
        if (bit == deciding) {
            style = appearance.disk(counter->disk);
            style.reverse = style.background == no_colour;
            canvas.write(x, area.y + 1, appearance.either("▲", "^"), appearance.accent());
            const std::string why = fmt::format("lowest 1: disk {}", counter->disk);
            const int width = canvas.measure(why);
            const bool right = x + 2 + width <= area.x + area.width;
            canvas.write(right ? x + 2 : x - 1 - width, area.y + 1, why, appearance.quiet());
        }
        canvas.write(x, area.y, counter->bits.substr(bit, 1), style);
    }
    if (first + shown < size) canvas.write(x, area.y, "...", appearance.quiet());
}

}  // namespace hanoi::cli
