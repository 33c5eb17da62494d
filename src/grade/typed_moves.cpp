#include "grade/typed_moves.hpp"

#include "base/unicode.hpp"
#include "grade/step_fault.hpp"
#include "read/reader.hpp"

namespace hanoi {
namespace {

std::vector<read::Step> typed_steps(std::string_view line, const Game& game) {
    std::vector<std::string_view> words = split(line, " \t,->");
    std::erase(words, std::string_view());
    if (words.size() == 1) words = characters(words[0]);
    if (words.size() == 2) {
        const std::optional<int> from = game.labels().find(words[0]);
        const std::optional<int> to = game.labels().find(words[1]);
        // Digits never count from 0 on one line and from 1 on the next.
        if ((from && to) || (all_digits(words[0]) && all_digits(words[1]))) {
            return {{read::Step::unnamed, read::Place::at(from.value_or(-1)),
                     read::Place::at(to.value_or(-1))}};
        }
    }
    read::Context context;
    context.labels = game.labels();
    context.puzzle = &game.puzzle();
    const read::Reading reading = read::read_answer(line, context);
    const bool clear = reading.list.doubts.empty() && reading.list.end == read::End::complete;
    return clear ? reading.list.steps : std::vector<read::Step>();
}

}  // namespace

bool play_typed_moves(std::string_view line, const Game& game,
                      const std::function<bool(const Move&)>& play) {
    const std::vector<read::Step> steps = typed_steps(line, game);
    for (const read::Step& step : steps) {
        if (!play(move_of(step, game.board()))) break;
    }
    return !steps.empty();
}

}  // namespace hanoi
