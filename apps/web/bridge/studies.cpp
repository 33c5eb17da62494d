#include <fmt/format.h>

#include <vector>

#include "bridge.hpp"
#include "generate/generate.hpp"
#include "hanoi/batch.hpp"
#include "hanoi/error.hpp"

namespace hanoi::web {
namespace {

JsonValue problem_json(const std::string& id, const Puzzle& puzzle) {
    return JsonValue::object({{"id", id}, {"puzzle", puzzle_json(puzzle, Labels(puzzle.pegs()))}});
}

}  // namespace

JsonValue read_problems(Session& /*session*/, const Request& request) {
    const std::size_t most = request.number("most");
    std::string_view rest = request.bytes;
    const auto source = [&](std::span<char> buffer) {
        const std::size_t size = rest.copy(buffer.data(), buffer.size());
        rest.remove_prefix(size);
        return size;
    };
    std::vector<JsonValue> problems;
    read_named_puzzles(source, [&](const std::string& id, const Puzzle& puzzle) {
        if (problems.size() == most) {
            throw InputError(fmt::format("the study has room for only {} more", most));
        }
        require_drawable(puzzle);
        problems.push_back(problem_json(id, puzzle));
    });
    return problems;
}

JsonValue draw_problems(Session& /*session*/, const Request& request) {
    GenerateOptions options = random_puzzles_like(request.description());
    options.distance = request.number("distance");
    options.count = request.number("count");
    options.seed = request.number("seed");
    options.recolourings = options.variant == nullptr;
    options.budget = request.budget;
    const Generated generated = generate(options);
    if (generated.outcome != Outcome::done) throw InputError("drawing the problems takes too long");
    std::vector<JsonValue> problems;
    problems.reserve(generated.puzzles.size());
    for (const GeneratedPuzzle& drawn : generated.puzzles) {
        const std::string id = generated_id(options, problems.size() + 1, drawn.puzzle);
        problems.push_back(problem_json(id, drawn.puzzle));
    }
    return problems;
}

}  // namespace hanoi::web
