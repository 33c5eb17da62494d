#include <fmt/format.h>

#include "base/words.hpp"
#include "bridge.hpp"
#include "generate/generate.hpp"
#include "hanoi/error.hpp"
#include "view/puzzle_text.hpp"

namespace hanoi::web {
namespace {

/// The keys of a link, as strings.
JsonValue description_json(const Puzzle& puzzle) {
    const Labels letters(puzzle.pegs());
    JsonFields fields{{"disks", std::to_string(puzzle.sizes())},
                      {"pegs", std::to_string(puzzle.pegs())},
                      {"rules", rules_name(puzzle, letters)},
                      {"from", place_text(puzzle.start(), letters)},
                      {"to", goal_place_text(puzzle, letters)}};
    for (auto& [key, value] : variant_fields(puzzle))
        fields.emplace_back(key, key == "distinct" ? "true" : value);
    return JsonValue::object(fields);
}

/// How each piece looks, from the smallest.
std::vector<JsonValue> pieces_json(const Puzzle& puzzle) {
    const Variant* variant = puzzle.variant();
    std::vector<JsonValue> pieces;
    for (int piece = 1; piece <= puzzle.disks(); ++piece) {
        const std::optional<std::size_t> paint = paint_of(variant, piece);
        pieces.push_back(JsonValue::object(
            {{"name", piece_name(piece, variant)},
             {"size", piece_size(piece, variant)},
             {"colour", paint ? JsonValue(fmt::format("#{:06x}", named_colours.at(*paint).shade))
                              : std::nullopt}}));
    }
    return pieces;
}

JsonValue lettered_json(const Puzzle& puzzle) { return puzzle_json(puzzle, Labels(puzzle.pegs())); }

}  // namespace

void require_drawable(const Puzzle& puzzle) {
    if (puzzle.disks() <= most_drawn_disks) return;
    throw InputError(fmt::format("this page draws at most {} disks, not {}", most_drawn_disks,
                                 grouped(puzzle.disks())));
}

Puzzle Request::puzzle() const {
    Puzzle described = description().puzzle();
    require_drawable(described);
    return described;
}

JsonValue puzzle_json(const Puzzle& puzzle, const Labels& labels) {
    std::vector<std::string> names;
    std::vector<int> heights;
    for (int peg = 0; peg < labels.pegs(); ++peg) {
        names.push_back(labels[peg]);
        heights.push_back(levels_on(puzzle.start(), peg));
    }
    std::vector<std::string_view> methods;
    for (const Method method : methods_for(puzzle)) methods.push_back(name(method));
    return JsonValue::object({
        {"description", description_json(puzzle)},
        {"noun", piece_noun(puzzle.variant())},
        {"pieces", pieces_json(puzzle)},
        {"heights", heights},
        {"disks", puzzle.disks()},
        {"labels", names},
        {"start", puzzle.start().stacks()},
        {"goal", puzzle.goal().stacks()},
        {"goalPegs", tower_goals(puzzle)},
        {"methods", methods},
    });
}

std::string_view outcome_name(Outcome outcome) {
    switch (outcome) {
        case Outcome::done:
            return "done";
        case Outcome::no_solution:
            return "no_solution";
        case Outcome::out_of_memory:
            return "out_of_memory";
        default:
            return "gave_up";
    }
}

JsonValue length_json(const Answer& answer) {
    return JsonValue::object({{"outcome", outcome_name(answer.outcome)},
                              {"method", name(answer.method)},
                              {"moves", answer.moves},
                              {"optimal", answer.optimal},
                              {"lowerBound", answer.lower_bound}});
}

Answer read_length(const Json& length) {
    const auto natural = [](const Json& number) {
        return parse_natural(number.is_string() ? number.get<std::string>() : number.dump());
    };
    Answer answer{Outcome::not_proven, parse_method(length.at("method").get<std::string>()),
                  std::nullopt, length.at("optimal").get<bool>(), natural(length.at("lowerBound"))};
    for (const Outcome outcome : {Outcome::done, Outcome::no_solution, Outcome::out_of_memory}) {
        if (length.at("outcome").get<std::string>() == outcome_name(outcome))
            answer.outcome = outcome;
    }
    if (!length.at("moves").is_null()) answer.moves = natural(length.at("moves"));
    return answer;
}

JsonValue describe_puzzle(Session& /*session*/, const Request& request) {
    return lettered_json(request.puzzle());
}

JsonValue random_puzzle(Session& /*session*/, const Request& request) {
    return lettered_json(scrambled(request.puzzle(), request.number("seed")));
}

JsonValue edit_puzzle(Session& /*session*/, const Request& request) {
    const Puzzle edited = edited_puzzle(request.puzzle(), request.description("typed"));
    require_drawable(edited);
    return lettered_json(edited);
}

JsonValue place_disk(Session& /*session*/, const Request& request) {
    const Puzzle puzzle = request.puzzle();
    const bool at_start = request.text("end") == "start";
    const Position& end = at_start ? puzzle.start() : puzzle.goal();
    const int disk = end.stacks().at(request.number("from")).at(request.number("level"));
    const Position changed = with_disk_on(end, disk, request.number("peg"));
    return lettered_json(at_start ? puzzle.from(changed)
                                  : Puzzle(puzzle.rules(), puzzle.start(), changed));
}

}  // namespace hanoi::web
