#include "view/move_sequence.hpp"

#include "plan/builder.hpp"
#include "teach/calls.hpp"
#include "teach/counter.hpp"
#include "teach/levels.hpp"

namespace hanoi {

MoveSequence MoveSequence::of_solution(const Puzzle& puzzle, const Labels& labels,
                                       const Solution& solution) {
    MoveSequence sequence{
        solved_puzzle(puzzle, solution), labels, solution.plan, true, nullptr, solution.method};
    if (solution.plan.length() == 0 || puzzle.variant() != nullptr) return sequence;
    // The corridor replaces the calls of the construction that it starts from by a list of moves.
    if (teach::makes_calls(solution.method) && solution.method != Method::corridor) {
        sequence.calls = std::make_shared<const teach::Calls>(solution.plan);
    }
    if (solution.method == Method::abstraction) {
        sequence.levels = std::make_shared<const teach::Levels>(sequence.puzzle.stripped());
    }
    return sequence;
}

MoveSequence MoveSequence::of_answer(const Report& report) {
    const Puzzle& puzzle = report.puzzle.value();
    return {puzzle, report.labels, plan::from_moves(report.moves, puzzle.start()), false, nullptr};
}

std::vector<StackedCall> MoveSequence::call_stack(const Natural& number) const {
    const teach::CallStyle style = teach::call_style(puzzle, method);
    std::vector<StackedCall> stack;
    for (const teach::Call& call :
         number == 0 ? std::vector{*calls->root()} : calls->stack_at(number)) {
        stack.push_back({to_text(call, labels, style), call.largest});
    }
    return stack;
}

std::optional<BinaryCounter> MoveSequence::counter(const Natural& number) const {
    const auto found = is_solution ? teach::counter_at(puzzle, number) : std::nullopt;
    if (!found) return std::nullopt;
    return BinaryCounter{found->bits, found->deciding(), found->disk};
}

}  // namespace hanoi
