#include "grade/report_json.hpp"

#include "grade/performed.hpp"
#include "notation/puzzle_json.hpp"

namespace hanoi {

JsonFields report_fields(const Report& report) {
    const JsonValue null = std::nullopt;
    const auto place = [&](const Mistake& mistake, JsonFields fields) {
        const bool in_text = mistake.column > 0;
        fields.insert(fields.end(), {{"line", mistake.line},
                                     {"reason", mistake.reason},
                                     {"message", mistake.message},
                                     {"column", in_text ? JsonValue(mistake.column) : null},
                                     {"length", in_text ? JsonValue(mistake.length) : null}});
        return JsonValue::object(fields);
    };
    const std::optional<LineRange>& lines = report.lines;
    std::vector<std::string_view> notes;
    notes.reserve(report.notes.size());
    for (const Note note : report.notes) notes.push_back(name(note));
    return {
        {"verdict", name(report.verdict)},
        {"legal_moves", report.legal_moves},
        {"error", report.error ? place(*report.error, {{"move", report.error->move}}) : null},
        {"notes", notes},
        {"minimum", report.minimum},
        {"excess", report.excess},
        {"remaining", report.remaining},
        {"first_detour", report.first_detour},
        {"state", report.state},
        {"disks", report.puzzle ? JsonValue(report.puzzle->sizes()) : null},
        {"notation", report.notation ? JsonValue(name(*report.notation)) : null},
        {"labels", report.labels.to_string()},
        {"assumed", report.assumed},
        {"format_ok", report.format_ok},
        {"message", report.message.empty() ? null : JsonValue(report.message)},
        {"doubt", report.doubt ? place(*report.doubt, {}) : null},
        {"lines", lines ? JsonValue(std::vector{lines->first, lines->last}) : null},
        {"skipped_lines", report.skipped_lines},
        {"stated_count", report.stated_count},
        {"performed",
         report.performed ? JsonValue::object(performed_fields(*report.performed)) : null},
    };
}

}  // namespace hanoi
