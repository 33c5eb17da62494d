#include <fmt/format.h>

#include <vector>

#include "bridge.hpp"
#include "hanoi/batch.hpp"
#include "hanoi/error.hpp"

namespace hanoi::web {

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
        if (puzzle.variant() != nullptr) throw InputError("a study has only the classic disks");
        problems.push_back(JsonValue::object(
            {{"id", id}, {"puzzle", puzzle_json(puzzle, Labels(puzzle.pegs()))}}));
    });
    return problems;
}

}  // namespace hanoi::web
