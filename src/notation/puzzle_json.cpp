#include "notation/puzzle_json.hpp"

#include <fmt/format.h>

namespace hanoi {

JsonValue json_of(const Move& move) {
    return JsonValue::raw(fmt::format("[{},{},{}]", move.disk, move.from, move.to));
}

JsonValue json_of(const Position& position) { return JsonValue::raw(to_text(position)); }

JsonValue goal_json(const Puzzle& puzzle, const Labels& labels) {
    return puzzle.goal_pegs().empty() ? json_of(puzzle.goal()) : goal_text(puzzle, labels);
}

JsonFields puzzle_fields(const Puzzle& puzzle, const Labels& labels) {
    JsonFields fields{{"disks", puzzle.disks()},
                      {"pegs", puzzle.pegs()},
                      {"rules", to_text(puzzle.rules(), labels)},
                      {"from", puzzle.start()},
                      {"to", goal_json(puzzle, labels)}};
    if (labels.chosen()) fields.emplace_back("labels", labels.to_string());
    return fields;
}

}  // namespace hanoi
