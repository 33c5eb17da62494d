#include "grade/task.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "grade/step_fault.hpp"
#include "hanoi/error.hpp"
#include "notation/variant_description.hpp"

namespace hanoi {
namespace {

bool in_digits(const std::optional<Description::Place>& place) {
    const std::string* text = place ? std::get_if<std::string>(&*place) : nullptr;
    return text != nullptr && all_digits(trimmed(*text));
}

Puzzle with_disks(Description description, int disks) {
    description.disks = disks;
    return description.puzzle();
}

/// The puzzle with enough disks for any answer; or in a variant, with as many as its pegs hold.
Puzzle roomiest(const Description& description) {
    constexpr int most_sizes = 64;
    if (!may_be_variant(description)) return with_disks(description, max_disks);
    for (int sizes = most_sizes; sizes > 1; --sizes) {
        try {
            return with_disks(description, sizes);
        } catch (const InputError&) {
            continue;  // A fault that is not of the size shows at the smallest.
        }
    }
    return with_disks(description, 1);
}

}  // namespace

Task::Task(const CheckOptions& options)
    : options_(options),
      context_{options.puzzle.peg_labels(),
               options.notation,
               &puzzle_,
               options.puzzle.known_disks().has_value(),
               in_digits(options.puzzle.from) || in_digits(options.puzzle.to),
               options.puzzle.names.get(),
               options.disk_order == Order::largest_first,
               options.word_order == Order::smallest_first,
               options.read_reasoning},
      puzzle_(context_.disks_known ? options.puzzle.puzzle() : roomiest(options.puzzle)) {
    if (options.strict && options.notation == Notation::automatic) {
        throw InputError("--strict needs the one notation to accept: give --notation");
    }
}

Task::Task(const CheckOptions& options, const Puzzle& puzzle) : options_(options), puzzle_(puzzle) {
    context_.labels = options.puzzle.labels.value_or(Labels(puzzle.pegs()));
    context_.puzzle = &puzzle_;
    if (context_.labels.pegs() != puzzle.pegs())
        throw InputError("expected one label for each peg");
}

Puzzle Task::puzzle(int disks) const {
    return disks_known() ? puzzle_ : with_disks(options_.puzzle, disks);
}

int Task::disks_in(const read::StepList& list) const {
    int disks = list.disks;
    const auto count = [&](int disk) { disks = disk <= max_disks ? std::max(disks, disk) : disks; };
    if (!list.claims.empty()) {
        for (const std::vector<int>& stack : list.claims[0].stacks) {
            std::for_each(stack.begin(), stack.end(), count);
        }
    }
    // Moves that name no disk show it by how deep they dig into a tower that has no end.
    Board board(puzzle_.rules(), puzzle_.start());
    bool sound = true;
    for (const read::Step& step : list.steps) {
        count(step.disk);
        const Move move = move_of(step, board);
        sound = sound && board.play(move) == Fault::none;
        if (sound && (step.disk == read::Step::unnamed || step.disk >= read::Step::piece))
            count(piece_size(move.disk, puzzle_.variant()));
    }
    return std::clamp(disks + (list.names_largest && list.claims.empty() ? 1 : 0), 1,
                      puzzle_.sizes());
}

std::string with_options(std::string_view message, const CheckOptions& options) {
    std::string text;
    for (std::size_t open = 0; (open = message.find('{')) != std::string_view::npos;) {
        const std::string_view named = message.substr(open + 1, message.find('}') - open - 1);
        const std::size_t space = std::min(named.find(' '), named.size());
        text += message.substr(0, open);
        text += options.option_text
                    ? options.option_text(named.substr(0, space), trimmed(named.substr(space)))
                    : "--" + std::string(named);
        message.remove_prefix(open + named.size() + 2);
    }
    return text.append(message);
}

}  // namespace hanoi
