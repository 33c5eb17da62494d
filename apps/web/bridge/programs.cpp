// The Code view's questions. src/code/questions.ts gives the shape of each.
#include <algorithm>
#include <cmath>
#include <exception>

#include "bridge.hpp"
#include "mark/mark.hpp"

namespace hanoi::web {
namespace {

constexpr int most_checked_disks = 8;
constexpr int most_traced_disks = 20;
constexpr int most_traced_moves = 10'000;
/// A search of so many positions gives a minimum at once.
constexpr double most_searched_positions = 70'000;

/// The description, unless its start and goal are not towers on two pegs: then the usual ones. An
/// exercise has the classic disks.
Description as_exercise(Description description, const Puzzle& puzzle) {
    if (puzzle.variant() != nullptr)
        return {puzzle.sizes(),
                puzzle.pegs(),
                to_text(puzzle.rules(), Labels(puzzle.pegs())),
                0,
                puzzle.pegs() - 1,
                {}};
    const std::optional<int> from = puzzle.start().tower_peg();
    const std::optional<int> to = puzzle.goal().tower_peg();
    const bool towers = from && to && from != to;
    description.disks = puzzle.disks();
    description.pegs = puzzle.pegs();
    description.from = towers ? *from : 0;
    description.to = towers ? *to : puzzle.pegs() - 1;
    if (towers && !puzzle.goal_pegs().empty())
        description.to = *with_nearest_goal(puzzle).goal().tower_peg();
    return description;
}

/// Whether the minimum is quickly known, and a program that keeps to it makes a trace of fair size.
bool is_traceable(Description exercise, int disks) {
    if (disks > most_traced_disks) return false;
    exercise.disks = disks;
    const Puzzle puzzle = exercise.puzzle();
    const bool by_formula =
        puzzle.pegs() == 3 || (puzzle.pegs() == 4 && puzzle.rules().is_classic());
    if (!by_formula && std::pow(puzzle.pegs(), disks) > most_searched_positions) return false;
    return count(puzzle).moves.value_or(0) <= Natural(most_traced_moves);
}

/// Only the page can run a program. So the examination is broken off, and begun again afterwards.
struct NeedsAttempt : std::exception {
    explicit NeedsAttempt(Attempt attempt) : attempt(std::move(attempt)) {}
    Attempt attempt;
};

JsonValue attempt_json(const Attempt& attempt) {
    const std::string disks = std::to_string(attempt.disks);
    return JsonValue::object({{"typed", (attempt.as_input ? disks : "") + '\n'},
                              {"argument", attempt.as_argument ? disks : ""},
                              {"call", attempt.call}});
}

void take_attempt(ExaminedProgram& program, const Json& seen) {
    Observed& observed = program.seen.emplace_back();
    seen.at("records").get_to(program.records.emplace_back());
    for (const auto& [kind, text] : program.records.back()) observed.add(kind, text);
    observed.failure = seen.at("failure");
    observed.stopped = seen.at("stopped");
}

JsonValue marking_json(const Marking& marking) {
    std::vector<JsonValue> runs;
    for (const MarkedRun& run : marking.runs) {
        JsonFields fields = marked_run_fields(run);
        fields.emplace_back("attempt", run.attempt);
        runs.push_back(JsonValue::object(fields));
    }
    JsonFields fields = marking_fields(marking);
    fields.emplace_back("telling_failure", marking.telling_failure);
    fields.emplace_back("unsure", marking.unsure);
    fields.emplace_back("depends_on_size", marking.depends_on_size);
    fields.emplace_back("runs", runs);
    return JsonValue::object(fields);
}

}  // namespace

JsonValue describe_exercise(Session& /*session*/, const Request& request) {
    const Description exercise = as_exercise(request.description(), request.puzzle());
    const Puzzle puzzle = exercise.puzzle();
    std::vector<int> sizes;
    for (int disks = 1; disks <= std::max(puzzle.disks(), most_checked_disks); ++disks) {
        const bool wanted = disks <= most_checked_disks || disks == puzzle.disks();
        if (wanted && is_traceable(exercise, disks)) sizes.push_back(disks);
    }
    return JsonValue::object(
        {{"puzzle", puzzle_json(puzzle, Labels(puzzle.pegs()))}, {"sizes", sizes}});
}

JsonValue mark_runs(Session& session, const Request& request) {
    ExaminedProgram& program = session.program;
    if (const Json& seen = request.fields.at("seen"); seen.is_null()) {
        program = {};
        program.options.check.puzzle = request.description();
        program.options.check.keep_moves = true;
        program.options.input_advice =
            "The page has only the number of disks to give, so the program may be right.";
    } else {
        take_attempt(program, seen);
    }
    MarkOptions options = program.options;
    options.check.budget = request.budget;
    std::size_t made = 0;
    try {
        program.marking =
            examine(request.text("code"), request.fields.at("sizes").get<std::vector<int>>(),
                    options, [&](const Attempt& attempt) {
                        if (made == program.seen.size()) throw NeedsAttempt(attempt);
                        return program.seen[made++];
                    });
    } catch (const NeedsAttempt& needed) {
        return JsonValue::object({{"next", attempt_json(needed.attempt)}});
    }
    return marking_json(program.marking);
}

JsonValue replay_run(Session& session, const Request& request) {
    const ExaminedProgram& program = session.program;
    const MarkedRun& run = program.marking.runs.at(request.number("run"));
    session.sequence = MoveSequence::of_answer(run.report);
    // The outputs that were graded, and the place of each among all.
    std::vector<std::string> texts;
    std::vector<std::size_t> places;
    const auto& records = program.records[run.attempt];
    for (std::size_t place = 0; place < records.size(); ++place) {
        const auto& [kind, text] = records[place];
        if (kind != run.kind) continue;
        texts.push_back(kind == "print" ? text : text + '\n');
        places.push_back(place);
    }
    std::vector<std::size_t> sources = places;
    if (run.kind != "move") {
        CheckOptions options = program.options.check;
        options.puzzle.disks = run.disks;
        sources = move_sources(texts, options, run.report);
        for (std::size_t& source : sources) source = places[std::min(source, places.size() - 1)];
    }
    return JsonValue::object({{"puzzle", puzzle_json(run.report.puzzle.value(), run.report.labels)},
                              {"sources", sources}});
}

}  // namespace hanoi::web
