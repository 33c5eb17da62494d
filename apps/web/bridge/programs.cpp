// The Code view's questions. src/code/questions.ts gives the shape of each.
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "bridge.hpp"
#include "mark/mark.hpp"

namespace hanoi::web {
namespace {

constexpr int most_checked_disks = 8;
constexpr int most_traced_disks = 20;
constexpr int most_traced_moves = 10'000;
/// A search of so many positions gives a minimum at once.
constexpr double most_searched_positions = 70'000;

using NamedMoves = std::vector<std::array<std::string, 2>>;

/// The description, unless its start and goal are not towers on two pegs: then the usual ones.
Description as_exercise(Description description, const Puzzle& puzzle) {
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

/// -1 unless this is the peg's very label. Whether digits count from 0 is the reader's to say.
int peg_named(const std::string& name, const Labels& labels) {
    const std::optional<int> peg = labels.find(name);
    return peg && labels[*peg] == name ? *peg : -1;
}

/// Moves between the page's pegs. Where they use other names, such as 1 to 3, a text for the
/// reader.
std::variant<std::string, std::vector<Move>> output_of(const NamedMoves& named,
                                                       const Labels& labels) {
    std::vector<Move> moves;
    std::string text;
    bool lettered = named.empty();
    for (const auto& [from, to] : named) {
        moves.push_back({Checker::top_disk, peg_named(from, labels), peg_named(to, labels)});
        lettered |= moves.back().from >= 0 || moves.back().to >= 0;
        text.append(from).append(" -> ").append(to).append("\n");
    }
    if (lettered) return moves;
    return text;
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
    MarkOptions options;
    options.check.puzzle = request.description();
    options.check.keep_moves = true;
    options.check.budget = request.budget;
    const Labels labels = options.check.puzzle.peg_labels();
    std::vector<ProgramRun> runs;
    session.replays.clear();
    for (const Json& run : request.fields.at("runs")) {
        const auto moves = run.at("moves").get<NamedMoves>();
        ProgramReplay& replay = session.replays.emplace_back();
        replay.options = options.check;
        replay.options.puzzle.disks = run.at("disks").get<int>();
        replay.prints = run.at("printed").get<std::vector<std::string>>();
        replay.moves_made = moves.size();
        runs.push_back({run.at("disks").get<int>(), output_of(moves, labels),
                        run.at("failure").get<std::string>()});
        if (replay.prints.empty()) continue;
        std::string& text = runs.back().output.emplace<std::string>();
        for (const std::string& print : replay.prints) text += print;
    }
    const Marking marking = mark_program(runs, options);
    std::vector<JsonValue> marked;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        marked.push_back(JsonValue::object(marked_run_fields(marking.runs[i])));
        session.replays[i].report = marking.runs[i].report;
    }
    JsonFields fields = marking_fields(marking);
    fields.emplace_back("runs", marked);
    return JsonValue::object(fields);
}

JsonValue replay_run(Session& session, const Request& request) {
    const ProgramReplay& replay = session.replays.at(request.number("run"));
    const Report& report = replay.report;
    session.sequence = MoveSequence::of_answer(report);
    std::vector<std::size_t> sources(replay.moves_made);
    std::iota(sources.begin(), sources.end(), 0);
    if (sources.empty()) sources = move_sources(replay.prints, replay.options, report);
    return JsonValue::object(
        {{"puzzle", puzzle_json(report.puzzle.value(), report.labels)}, {"sources", sources}});
}

}  // namespace hanoi::web
