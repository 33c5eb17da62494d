// Any bytes as an answer: nothing but InputError escapes, and the report agrees with its own moves.
// An illegal step that is put into a right answer makes it illegal at that line, or ambiguous.
#include <algorithm>
#include <cstdlib>
#include <functional>

#include "hanoi/check.hpp"
#include "hanoi/error.hpp"
#include "support/dress.hpp"

namespace {

void verify(const hanoi::Report& report) {
    if (!report.state) return;
    hanoi::Board board(report.puzzle->rules(), report.puzzle->start());
    for (const hanoi::Move& move : report.moves) {
        if (board.play(move) != hanoi::Fault::none) std::abort();
    }
    const bool solved = !report.error && board.position() == report.puzzle->goal();
    if (report.moves.size() != report.legal_moves || board.position() != *report.state ||
        report.accepted != solved) {
        std::abort();
    }
}

/// Streaming starts only after a long regular opening, which no fuzzer would find.
void stream(std::string_view bytes, const hanoi::CheckOptions& options, bool json) {
    std::string text = json ? "[" : "";
    while (text.size() < 300'000) text += json ? "[1,0,1],[1,1,0]," : "1 2\n2 1\n";
    verify(hanoi::Checker().check(text.append(bytes), options));
}

/// The bytes seed an answer, since only its writer knows what a step looks like in its list.
void insert_illegal_step(std::string_view bytes) {
    const std::uint64_t seed = std::hash<std::string_view>()(bytes);
    const hanoi::CheckOptions options = hanoi::test::dress(seed).options;
    hanoi::Checker checker;
    for (const hanoi::test::FaultyAnswer& answer : hanoi::test::with_illegal_steps(seed)) {
        if (!misgrading_of(checker.check(answer.text, options), answer).empty()) std::abort();
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    // The length picks the options, so that any real answer serves as a seed.
    hanoi::CheckOptions options;
    options.keep_moves = true;
    if (size % 7 != 0) options.puzzle.disks = 2 + static_cast<int>(size % 2);
    if (size % 5 == 0) options.puzzle.pegs = 4;
    if (size % 5 == 1) options.puzzle.labels = hanoi::Labels::parse("red,1,甲");
    try {
        verify(hanoi::Checker().check(bytes, options));
        if (size % 97 < 2) stream(bytes, options, size % 97 == 0);
        insert_illegal_step(bytes);
    } catch (const hanoi::InputError&) {
        return 0;
    }
    return 0;
}
