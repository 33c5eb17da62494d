// A puzzle for other tools.
#include "write/write_puzzle.hpp"

#include <fmt/format.h>

#include "base/json_writer.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "hanoi/write.hpp"
#include "notation/puzzle_json.hpp"
#include "notation/variant_description.hpp"
#include "planning/object_names.hpp"

namespace hanoi {
namespace planning {
namespace {

constexpr std::string_view classic_domain = R"(; The Tower of Hanoi. A place is a peg or a disk.
(define (domain hanoi)
  (:requirements :strips)
  (:predicates
    (on ?disk ?place)
    (clear ?place)
    (smaller ?place ?disk)) ; The disk is smaller than the place.
  (:action move
    :parameters (?disk ?from ?to)
    :precondition (and (on ?disk ?from) (clear ?disk) (clear ?to) (smaller ?to ?disk))
    :effect (and (not (on ?disk ?from)) (clear ?from)
                 (on ?disk ?to) (not (clear ?to)))))
)";

constexpr std::string_view arcs_domain =
    R"(; The Tower of Hanoi, with moves only along arcs between pegs. A place is a peg or a disk.
(define (domain hanoi-arcs)
  (:requirements :strips)
  (:predicates
    (on ?disk ?place)
    (clear ?place)
    (smaller ?place ?disk) ; The disk is smaller than the place.
    (in-stack ?place ?peg)
    (arc ?source ?target))
  (:action move
    :parameters (?disk ?from ?to ?source ?target)
    :precondition (and (on ?disk ?from) (clear ?disk) (clear ?to) (smaller ?to ?disk)
                       (in-stack ?disk ?source) (in-stack ?to ?target) (arc ?source ?target))
    :effect (and (not (on ?disk ?from)) (clear ?from) (not (in-stack ?disk ?source))
                 (on ?disk ?to) (not (clear ?to)) (in-stack ?disk ?target))))
)";

// Solvers count in 32 bits.
constexpr std::uint64_t most_steps = INT32_MAX;
// Up to here times are listed, since not every solver reads intervals.
constexpr std::uint64_t most_listed_steps = 10'000;

/// A line for each disk, peg by peg and from the bottom. `form` takes the disk and its support.
std::string support_lines(const Puzzle& puzzle, const Position& position, const Naming& name,
                          std::string_view form) {
    const Board board(puzzle.rules(), position);
    std::string text;
    for (const std::vector<int>& stack : position.stacks()) {
        for (const int disk : stack) {
            text += fmt::format(fmt::runtime(form), name.disk(disk), name(under(board, disk)));
        }
    }
    return text;
}

void write_problem(const Puzzle& puzzle, const PlannerNames* own, Sink& sink) {
    const Naming name(Language::pddl, own, puzzle.pegs(), puzzle.disks());
    const bool arcs = name.moves_name_pegs(puzzle.rules());
    std::vector<std::string> names;  // The pegs, then the disks from the smallest.
    names.reserve(puzzle.pegs() + puzzle.disks());
    for (int peg = 0; peg < puzzle.pegs(); ++peg) names.push_back(name.peg(peg));
    for (int disk = 1; disk <= puzzle.disks(); ++disk) names.push_back(name.disk(disk));
    std::string text = fmt::format("(define (problem hanoi-{})\n  (:domain hanoi{})\n  (:objects",
                                   puzzle.disks(), arcs ? "-arcs" : "");
    for (const std::string& object : names) text += ' ' + object;
    text += ")\n  (:init";
    // These grow with the square of the disks, so they go out a disk at a time.
    const std::size_t pegs = puzzle.pegs();
    for (std::size_t disk = pegs; disk < names.size(); ++disk) {
        for (std::size_t place = 0; place < names.size(); ++place) {
            if (place >= pegs && place <= disk) continue;
            text.append("\n    (smaller ").append(names[place]).append(" ").append(names[disk]);
            text += ')';
        }
        sink.write(text);
        text.clear();
    }
    constexpr std::string_view on = "\n    (on {} {})";
    text += support_lines(puzzle, puzzle.start(), name, on);
    const Board board(puzzle.rules(), puzzle.start());
    for (int peg = 0; peg < puzzle.pegs(); ++peg) {
        text += fmt::format("\n    (clear {})", name(top_of(board, peg)));
    }
    if (arcs) {
        for (int place = 0; place < std::ssize(names); ++place) {
            const int disk = place - puzzle.pegs() + 1;
            text += fmt::format("\n    ({} {} {})", stack_predicate, names[place],
                                names[disk < 1 ? place : puzzle.start().peg_of(disk)]);
        }
        for (const Rules::Arc& arc : puzzle.rules().arcs()) {
            text += fmt::format("\n    ({} {} {})", arc_predicate, names[arc.from], names[arc.to]);
        }
    }
    sink.write(text + ")\n  (:goal (and" + support_lines(puzzle, puzzle.goal(), name, on) +
               ")))\n");
}

std::string facts_text(const Puzzle& puzzle, const PlannerNames* own, const Natural& moves) {
    if (moves > most_steps) {
        throw InputError(fmt::format(
            "the solution has {}, but ASP solvers count steps only to {}: use fewer disks",
            counted(moves, "move"), grouped(most_steps)));
    }
    const Naming name(Language::asp, own, puzzle.pegs(), puzzle.disks());
    const std::uint64_t steps = moves.saturated();
    std::string text = fmt::format("steps({}).\n", steps);
    if (steps > most_listed_steps) {
        text += fmt::format("time(0..{}).\n", steps);
    } else {
        for (std::uint64_t time = 0; time <= steps; ++time)
            text += fmt::format("time({}).\n", time);
    }
    for (int peg = 0; peg < puzzle.pegs(); ++peg) text += fmt::format("disk({}).\n", name.peg(peg));
    for (int disk = puzzle.disks(); disk > 0; --disk) {
        text += fmt::format("disk({}).\n", name.disk(disk));
    }
    return text + support_lines(puzzle, puzzle.start(), name, "on0({},{}).\n") +
           support_lines(puzzle, puzzle.goal(), name, "ongoal({},{}).\n");
}

}  // namespace
}  // namespace planning

std::vector<std::string> puzzle_format_names() { return {"json", "pddl", "pddl-domain", "asp"}; }

PuzzleFormat parse_puzzle_format(std::string_view text) {
    return static_cast<PuzzleFormat>(choose(text, puzzle_format_names(), "format"));
}

std::optional<Count> write_puzzle(const Description& description, PuzzleFormat format, Sink& sink,
                                  const SolveOptions& options) {
    using namespace planning;
    const PlannerNames* own = description.names.get();
    if (format != PuzzleFormat::json && may_be_variant(description))
        throw InputError(
            "PDDL and ASP are written only for the classic disks: use the format json");
    if (format == PuzzleFormat::pddl_domain) {
        Description sized = description;
        sized.disks = description.known_disks().value_or(1);
        const Puzzle puzzle = sized.puzzle();
        const Naming name(Language::pddl, own, puzzle.pegs(), puzzle.disks());
        sink.write(name.moves_name_pegs(puzzle.rules()) ? arcs_domain : classic_domain);
        return std::nullopt;
    }
    const Puzzle puzzle = description.puzzle();
    if (format == PuzzleFormat::json) {
        sink.write(JsonValue::object(puzzle_fields(puzzle, description.peg_labels())).text() +
                   '\n');
    }
    // A planner's problem has one goal.
    if (format == PuzzleFormat::pddl) write_problem(with_nearest_goal(puzzle, options), own, sink);
    if (format != PuzzleFormat::asp) return std::nullopt;
    if (!puzzle.rules().is_classic()) {
        throw InputError(fmt::format(
            "ASP facts let a disk go from any peg to any other, so they cannot express the rules "
            "{}: use the format pddl or json",
            quote(to_text(puzzle.rules(), description.peg_labels()))));
    }
    Count length = count(puzzle, options);
    if (length.outcome == Outcome::done)
        sink.write(facts_text(with_nearest_goal(puzzle, options), own, *length.moves));
    return length;
}

}  // namespace hanoi
