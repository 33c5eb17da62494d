#include "notation/puzzle_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "notation/piece_text.hpp"
#include "notation/variant_description.hpp"

namespace hanoi {

JsonValue json_of(const Move& move) { return move_json(move, nullptr); }

JsonValue move_json(const Move& move, const Variant* variant) {
    return JsonValue::raw(
        fmt::format("[{},{},{}]", piece_json(move.disk, variant), move.from, move.to));
}

JsonValue json_of(const Position& position) { return JsonValue::raw(to_text(position)); }

JsonValue goal_json(const Puzzle& puzzle, const Labels& labels) {
    return puzzle.goal_pegs().empty() ? json_of(puzzle.goal()) : goal_text(puzzle, labels);
}

JsonFields variant_fields(const Puzzle& puzzle) {
    JsonFields fields;
    if (puzzle.variant() == nullptr) return fields;
    const Description described = description_of(puzzle, Labels(puzzle.pegs()));
    const auto add = [&](const char* key, const std::optional<std::vector<int>>& counts) {
        if (counts) fields.emplace_back(key, fmt::format("{}", fmt::join(*counts, ",")));
    };
    add("copies", described.copies);
    if (described.distinct) fields.emplace_back("distinct", true);
    add("capacities", described.capacities);
    return fields;
}

JsonFields puzzle_fields(const Puzzle& puzzle, const Labels& labels) {
    JsonFields fields{{"disks", puzzle.sizes()},
                      {"pegs", puzzle.pegs()},
                      {"rules", rules_name(puzzle, labels)},
                      {"from", puzzle.start()},
                      {"to", goal_json(puzzle, labels)}};
    for (auto& field : variant_fields(puzzle)) fields.push_back(std::move(field));
    if (labels.chosen()) fields.emplace_back("labels", labels.to_string());
    return fields;
}

}  // namespace hanoi
