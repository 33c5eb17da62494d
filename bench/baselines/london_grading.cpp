// Prints the microseconds in which the library grades an answer with three balls: as moves, and as
// text. Each line of the input is a start, a goal and an answer with its moves between semicolons.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

#include "hanoi/check.hpp"

namespace {

struct Case {
    hanoi::CheckOptions options;
    hanoi::Puzzle puzzle;
    std::string text;
    std::vector<hanoi::Move> moves;
};

/// Each round has a new checker, which has seen no problem before.
template <class Grade>
double microseconds(const std::vector<Case>& cases, Grade grade) {
    constexpr int rounds = 50;
    const auto started = std::chrono::steady_clock::now();
    for (int round = 0; round < rounds; ++round) {
        hanoi::Checker checker;
        for (const Case& each : cases) grade(checker, each);
    }
    const std::chrono::duration<double, std::micro> time =
        std::chrono::steady_clock::now() - started;
    return time.count() / rounds / static_cast<double>(cases.size());
}

}  // namespace

int main() {
    std::vector<Case> cases;
    for (std::string from, to, text; std::getline(std::cin >> from >> to, text);) {
        std::replace(text.begin(), text.end(), ';', '\n');
        hanoi::CheckOptions options;
        options.puzzle.rules = "london";
        options.puzzle.from = from;
        options.puzzle.to = to;
        options.keep_moves = true;
        const std::vector<hanoi::Move> moves = hanoi::Checker().check(text, options).moves;
        options.keep_moves = false;
        cases.push_back({options, options.puzzle.puzzle(), text, moves});
    }
    const auto as_moves = [](hanoi::Checker& checker, const Case& each) {
        checker.check_moves(each.puzzle, each.moves);
    };
    const auto as_text = [](hanoi::Checker& checker, const Case& each) {
        checker.check(each.text, each.options);
    };
    std::printf("%f %f\n", microseconds(cases, as_moves), microseconds(cases, as_text));
}
