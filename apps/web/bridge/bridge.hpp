// The web page's questions to the library. src/engine/protocol.ts gives the shape of each.
#pragma once

#include <array>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_writer.hpp"
#include "hanoi/game.hpp"
#include "mark/mark.hpp"
#include "notation/notation.hpp"
#include "puzzle_editor.hpp"
#include "view/move_sequence.hpp"

namespace hanoi::web {

using Json = nlohmann::json;

/// The most disks that the page draws. It grades answers with any number.
inline constexpr int most_drawn_disks = 64;

struct Request {
    Json fields;
    /// An answer's file as it was saved, after a puzzle's file if there is one.
    std::string_view bytes;
    Budget budget;

    [[nodiscard]] std::string text(const char* key) const { return fields.at(key); }
    [[nodiscard]] int number(const char* key) const { return fields.at(key); }
    /// From fields with the keys of a puzzle file.
    [[nodiscard]] Description description(const char* key = "puzzle") const {
        return describe(parts_of(parse_json(fields.at(key).dump())));
    }
    /// Throws InputError for a puzzle that is wrong, or too large to draw.
    [[nodiscard]] Puzzle puzzle() const;
};

/// A student's program, as far as it has been examined.
struct ExaminedProgram {
    MarkOptions options;
    /// For each attempt, what came of it, and the kind and text of each of its records.
    std::vector<Observed> seen;
    std::vector<std::vector<std::array<std::string, 2>>> records;
    Marking marking;
};

/// What one worker keeps between questions.
struct Session {
    std::optional<Game> game;
    std::size_t log_sent = 0;
    /// The game that `seek_minimum` and `advise` search in. It keeps its solution between them.
    std::optional<Game> advised;
    std::optional<MoveSequence> sequence;
    ExaminedProgram program;
};

// puzzles.cpp
void require_drawable(const Puzzle& puzzle);
JsonValue puzzle_json(const Puzzle& puzzle, const Labels& labels);
JsonValue length_json(const Answer& answer);
/// The reverse of `length_json`.
Answer read_length(const Json& length);
std::string_view outcome_name(Outcome outcome);
JsonValue describe_puzzle(Session& session, const Request& request);
JsonValue random_puzzle(Session& session, const Request& request);
JsonValue edit_puzzle(Session& session, const Request& request);
JsonValue place_disk(Session& session, const Request& request);

// games.cpp
JsonValue start_game(Session& session, const Request& request);
JsonValue resume_game(Session& session, const Request& request);
JsonValue act_in_game(Session& session, const Request& request);

// advice.cpp
JsonValue advice_json(const Advice& advice);
JsonValue seek_minimum(Session& session, const Request& request);
JsonValue advise(Session& session, const Request& request);

// frames.cpp
JsonValue solve_puzzle(Session& session, const Request& request);
JsonValue frame_at(Session& session, const Request& request);

// programs.cpp
JsonValue describe_exercise(Session& session, const Request& request);
JsonValue mark_runs(Session& session, const Request& request);
JsonValue replay_run(Session& session, const Request& request);

// studies.cpp
JsonValue read_problems(Session& session, const Request& request);
JsonValue draw_problems(Session& session, const Request& request);

// answers.cpp
JsonValue check_answer(Session& session, const Request& request);
JsonValue is_puzzle_file(Session& session, const Request& request);

}  // namespace hanoi::web
