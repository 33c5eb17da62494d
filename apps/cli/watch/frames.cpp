// `watch` without a terminal.
#include <fmt/format.h>

#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "output.hpp"
#include "watch/watch.hpp"

namespace hanoi::cli {
namespace {

constexpr std::size_t most_calls = 8;

std::string call_lines(const CaptionedSequence& sequence, const Natural& number) {
    const std::vector<StackedCall> stack = sequence.call_stack(number);
    const std::size_t hidden = stack.size() > most_calls ? stack.size() - most_calls + 1 : 0;
    std::string text;
    std::string lead = "  calls:  ";
    const auto add = [&](const std::string& line) {
        text += lead + line + '\n';
        lead.assign(lead.size() + 1, ' ');
    };
    if (hidden > 0) add(fmt::format("({})", counted(hidden, "outer call")));
    for (std::size_t i = hidden; i < stack.size(); ++i) add(stack[i].text);
    return text;
}

std::string frame_text(const CaptionedSequence& sequence, const Natural& number) {
    std::string text = progress_text(sequence, number);
    if (number > 0)
        text += ": " +
                move_words(sequence.plan.move(number), sequence.labels, sequence.puzzle.variant());
    text += '\n' + pegs_picture(sequence.plan.position_after(number), sequence.labels);
    if (number == 0) return text;
    const std::size_t size = text.size();
    if (auto counter = sequence.counter(number)) {
        const std::size_t place = counter->deciding;
        text += fmt::format("  binary: {} (lowest 1: disk {})\n",
                            counter->bits.replace(place, 1, "[1]"), counter->disk);
    }
    if (sequence.calls) text += call_lines(sequence, number);
    return text.size() > size ? text + '\n' : text;
}

}  // namespace

std::string progress_text(const CaptionedSequence& sequence, const Natural& number) {
    if (number == 0) return "Start, " + counted(sequence.plan.length(), "move") + " to go";
    return fmt::format("Move {} of {}", abridged(number), abridged(sequence.plan.length()));
}

Natural moves_done(const CaptionedSequence& sequence, const Natural& number) {
    if (number <= sequence.plan.length()) return number;
    throw InputError(fmt::format("there is no move {}: the last is move {}", abridged(number),
                                 abridged(sequence.plan.length())));
}

void print_frames(const CaptionedSequence& sequence, const Playback& playback) {
    for (Natural number = playback.first; number <= playback.last; number += 1) {
        print(frame_text(sequence, number));
    }
}

}  // namespace hanoi::cli
