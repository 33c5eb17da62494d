#include "game/game_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "base/json_writer.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "notation/description_json.hpp"
#include "notation/piece_text.hpp"
#include "notation/puzzle_json.hpp"
#include "notation/variant_description.hpp"

namespace hanoi::game {
namespace {

constexpr std::string_view quoted_name = R"("hanoi-game-log")";
/// A variant's log has the later version, so that a release which would misread it refuses it.
constexpr int classic_version = 1;
constexpr int variant_version = 2;
constexpr std::array action_names{"move", "assist", "refused", "undo", "redo", "restart", "hint"};

const Field& field(const Fields& object, const char* key) {
    const Field& found = member(object, key);
    if (found.is_null()) throw InputError(fmt::format("expected an object with the key '{}'", key));
    return found;
}

Description read_opening(std::string_view line) {
    Fields object;
    read_members(line, object);
    const Field& version = field(object, "version");
    if (json_number(version.json) != classic_version &&
        json_number(version.json) != variant_version) {
        throw InputError(
            fmt::format("its format has version {}, but this hanoi reads versions {} and {}",
                        quote(version.json), classic_version, variant_version));
    }
    return describe(object);
}

/// Throws InputError with `complaint` for any other value. Data frames write 3 as 3.0.
double whole_number(const Field& value, double least, double most, const char* complaint) {
    const double number = json_number(value.json).value_or(NAN);
    if (number >= least && number <= most && number == std::floor(number)) return number;
    throw InputError(complaint);
}

Move read_move(const Field& value, const Variant* variant) {
    const char* complaint = "'move' must be three whole numbers: [disk, from, to]";
    const Fields items = parts_of(value);
    if (!value.is_list() || items.size() != 3) throw InputError(complaint);
    const auto item = [&](int i) {
        return static_cast<int>(whole_number(items[i], INT32_MIN, INT32_MAX, complaint));
    };
    if (variant == nullptr) return {item(0), item(1), item(2)};
    const std::string name = items[0].is_string() ? items[0].text : std::to_string(item(0));
    return {pieces_named(name, *variant).first, item(1), item(2)};
}

/// An empty line, a comment or a code fence.
bool is_remark(std::string_view line) {
    return line.empty() || line.starts_with('#') || line.starts_with("//") ||
           line.starts_with("```");
}

Event read_event(std::string_view line, const Variant* variant) {
    if (is_log(line)) throw InputError("a second game starts here: keep one game a file");
    Fields object;
    read_members(line, object);
    const Field& name = field(object, "event");
    const double time =
        whole_number(field(object, "ms"), 0, 0x1p53 - 1, "'ms' must be a whole number, 0 or more");
    const auto action =
        static_cast<Action>(choose(name.text, {action_names.begin(), action_names.end()}, "event"));
    return {action, static_cast<std::uint64_t>(time),
            action == Action::restart ? Move{} : read_move(field(object, "move"), variant),
            action == Action::assist && member(object, "source").text == "link"};
}

[[noreturn]] void reject_puzzle(const Log& log, std::string_view cause) {
    const Puzzle& puzzle = log.puzzle;
    throw InputError(fmt::format(
        "the log is of another puzzle than the one given{}: it has {} on {}, rules {}, from "
        "{} to {}. Give no puzzle, and the log's is used",
        cause, pieces_text(puzzle), pegs_phrase(puzzle), quote(rules_name(puzzle, log.labels)),
        quote(to_text(puzzle.start())), quote(goal_text(puzzle, log.labels))));
}

Puzzle expected_puzzle(const Description& expected, const Log& log) {
    try {
        return expected.over(description_of(log.puzzle, log.labels)).puzzle();
    } catch (const InputError& error) {
        const bool plain = expected.disks.value_or(log.puzzle.sizes()) != log.puzzle.sizes() ||
                           expected.pegs.value_or(log.puzzle.pegs()) != log.puzzle.pegs();
        reject_puzzle(log, plain ? "" : fmt::format(" ({})", error.what()));
    }
}

}  // namespace

std::string opening_line(const Puzzle& puzzle, const Labels& labels) {
    JsonFields fields{{"format", JsonValue::raw(std::string(quoted_name))},
                      {"version", puzzle.variant() != nullptr ? variant_version : classic_version}};
    for (auto& key : puzzle_fields(puzzle, labels)) fields.push_back(std::move(key));
    return JsonValue::object(fields).text() + '\n';
}

std::string event_line(const Event& event, std::string_view refusal, const Variant* variant) {
    JsonFields fields{{"ms", event.milliseconds},
                      {"event", action_names[static_cast<std::size_t>(event.action)]}};
    if (event.action != Action::restart)
        fields.emplace_back("move", move_json(event.move, variant));
    if (event.action == Action::refused) fields.emplace_back("reason", refusal);
    if (event.linked) fields.emplace_back("source", "link");
    return JsonValue::object(fields).text() + '\n';
}

bool is_log(std::string_view text) {
    return text.substr(0, log_head_size).find(quoted_name) != std::string_view::npos;
}

Log read_log(std::string_view text, const Description& expected) {
    if (!is_log(text)) throw InputError("this is not a game's log, as `hanoi play --log` writes");
    const std::size_t start = text.rfind('\n', text.find(quoted_name)) + 1;
    std::vector<std::string_view> lines = split(text.substr(start), "\n");
    if (!lines.front().starts_with('{') || lines.front().ends_with(',')) {
        reject_line(text, lines.front(), "expected JSON Lines: one whole object on each line");
    }
    std::erase_if(lines, is_remark);
    // Every whole line ends in a closing brace.
    const bool cut_off = lines.size() > 1 && !lines.back().ends_with('}') &&
                         (lines.back().starts_with('{') || !text.ends_with('\n'));
    std::string_view whole =
        text.substr(0, cut_off ? lines.back().data() - text.data() : text.size());
    whole = whole.substr(0, whole.find_last_not_of(" \t\n") + 1);
    if (cut_off) lines.pop_back();
    const auto naming_line = [&](std::string_view line, const auto& read) {
        try {
            return read(line);
        } catch (const InputError& error) {
            reject_line(text, line, error.what());
        }
    };
    Log log = naming_line(lines.front(), [&](std::string_view line) {
        const Description description = read_opening(line);
        return Log{description.puzzle(), description.peg_labels(), {}, whole, cut_off};
    });
    if (expected.labels && expected.labels->pegs() == log.puzzle.pegs()) {
        log.labels = *expected.labels;
    }
    require_puzzle(log, expected_puzzle(expected, log));
    for (const std::string_view line : std::span(lines).subspan(1)) {
        const auto read = [&](std::string_view event) {
            return read_event(event, log.puzzle.variant());
        };
        log.entries.push_back({naming_line(line, read), line});
    }
    return log;
}

void require_puzzle(const Log& log, const Puzzle& puzzle) {
    const std::vector<Puzzle> allowed = puzzle.each_goal();
    for (const Puzzle& logged : log.puzzle.each_goal()) {
        if (std::count(allowed.begin(), allowed.end(), logged) == 0) reject_puzzle(log, "");
    }
}

std::uint64_t line_number(std::string_view text, std::string_view line) {
    return 1 + std::count(text.begin(), text.begin() + (line.data() - text.data()), '\n');
}

void reject_line(std::string_view text, std::string_view line, std::string_view why) {
    throw InputError(fmt::format("line {} of the game's log: {}", line_number(text, line), why));
}

}  // namespace hanoi::game
