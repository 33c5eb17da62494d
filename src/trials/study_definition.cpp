#include "trials/study_definition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "base/hash.hpp"
#include "base/numbers.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "notation/puzzle_json.hpp"
#include "rows/cell_values.hpp"
#include "rows/row.hpp"

namespace hanoi::trials {
namespace {

std::string canonical_json(Fields parts, bool is_list) {
    if (!is_list) {
        std::sort(parts.begin(), parts.end(),
                  [](const Field& a, const Field& b) { return a.name < b.name; });
    }
    const auto sized = [](const std::string& text) {
        return std::to_string(text.size()) + '"' + text;
    };
    std::string text = is_list ? "[" : "{";
    for (const Field& part : parts) {
        text += sized(part.name);
        if (part.is_list() || part.is_object()) {
            text += canonical_json(parts_of(part), part.is_list());
        } else {
            text += part.is_string() ? sized(part.text) : rows::plain_cell(part.text);
        }
        text += ',';
    }
    return text + '}';
}

bool is_practice(const Field& problem) {
    return member(parts_of(problem), "practice").json == "true";
}

}  // namespace

std::uint64_t content_hash(const Fields& members) {
    return text_hash(canonical_json(members, false));
}

const Field& record_field(const Fields& fields, std::string_view name) {
    const Field* field = rows::find_field(fields, name);
    if (field == nullptr) throw InputError(fmt::format("the key {} is missing", quote(name)));
    return *field;
}

int record_number(const Fields& fields, std::string_view name, int least) {
    return parse_int(rows::plain_cell(record_field(fields, name).text), quote(name), least,
                     std::numeric_limits<int>::max());
}

void require_version(const Field& version, std::string_view what) {
    const std::string text = rows::plain_cell(version.text);
    if (text == "1" || text == "2") return;
    throw InputError(
        fmt::format("{} has version {}, but this hanoi reads versions 1 and 2", what, quote(text)));
}

Study read_study(const Field& definition) {
    constexpr int most_points = 1000;
    Fields keys;
    read_members(definition.json, keys);
    if (const Field& version = member(keys, "version"); !version.is_null())
        require_version(version, "its study");
    Study study;
    if (const Field& title = member(keys, "title"); !title.is_null()) study.title = title.text;
    // The letter keeps a spreadsheet from taking it for a number.
    study.hash = fmt::format("s{:07x}", (content_hash(keys) * 0x9E3779B97F4A7C15) >> 36);
    if (const Field& list = member(keys, "problems"); list.is_list()) {
        const Fields problems = parts_of(list);
        study.problems = static_cast<int>(
            std::ssize(problems) - std::count_if(problems.begin(), problems.end(), is_practice));
    }
    const Field& points = member(keys, "points");
    if (!points.is_null() && !points.is_list()) throw InputError("'points' must be a list");
    for (const Field& item : parts_of(points))
        study.points.push_back(parse_int(rows::plain_cell(item.text), "'points'", 0, most_points));
    if (const Field& by = member(keys, "points_by"); !by.is_null())
        study.points_by_moves = choose(by.text, {"attempt", "moves"}, "value of 'points_by'") == 1;
    return study;
}

Fields planned_opening(const Field& definition, int number) {
    const Fields problems = parts_of(member(parts_of(definition), "problems"));
    if (number > std::ssize(problems)) return {};
    const Fields keys = parts_of(problems[number - 1]);
    Fields opening{rows::json_field("practice", is_practice(problems[number - 1]))};
    if (const Field& id = member(keys, "id"); !id.is_null() && !id.text.empty())
        opening.push_back(rows::text_field("problem", id.text));
    try {
        const Description puzzle = rows::describe_row(parts_of(member(keys, "puzzle")), "to");
        read_members(JsonValue::object(puzzle_fields(puzzle.puzzle(), puzzle.peg_labels())).text(),
                     opening);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the puzzle stays unknown.
    }
    return opening;
}

}  // namespace hanoi::trials
