#include "bridge.hpp"

#include <array>
#include <cstdio>
#include <new>

#include "base/words.hpp"

namespace hanoi::web {
namespace {

struct Question {
    std::string_view name;
    JsonValue (*answer)(Session&, const Request&);
};

constexpr std::array questions{
    Question{"describe", describe_puzzle},
    Question{"random", random_puzzle},
    Question{"place", place_disk},
    Question{"start", start_game},
    Question{"resume", resume_game},
    Question{"act", act_in_game},
    Question{"solve", solve_puzzle},
    Question{"frame", frame_at},
    Question{"check", check_answer},
    Question{"isPuzzleFile", is_puzzle_file},
    Question{"edit", edit_puzzle},
    Question{"minimum", seek_minimum},
    Question{"advise", advise},
    Question{"exercise", describe_exercise},
    Question{"mark", mark_runs},
    Question{"replay", replay_run},
    Question{"problems", read_problems},
    Question{"drawProblems", draw_problems},
};

/// Standard output is the worker's way to hear of progress. The page cancels by ending the worker.
bool print_progress(const Progress& progress) {
    const JsonValue line =
        JsonValue::object({{"depth", progress.depth}, {"positions", progress.positions}});
    std::puts(line.text().c_str());
    return true;
}

JsonValue reply_to(Session& session, std::string_view json, std::string_view bytes) {
    try {
        Request request{Json::parse(json), bytes, {}};
        request.budget.on_progress = print_progress;
        const std::string name = request.text("ask");
        for (const Question& question : questions) {
            if (question.name != name) continue;
            return JsonValue::object({{"value", question.answer(session, request)}});
        }
        return JsonValue::object({{"error", "unknown question " + quote(name)}});
    } catch (const std::bad_alloc&) {
        return JsonValue::object({{"error", "the browser has too little memory for this"}});
    } catch (const std::exception& error) {
        return JsonValue::object({{"error", error.what()}});
    }
}

}  // namespace
}  // namespace hanoi::web

/// Answers {"ask": NAME, ...} with {"value": ...} or {"error": MESSAGE}, valid until the next call.
extern "C" const char* hanoi_ask(const char* json, std::size_t json_size, const char* bytes,
                                 std::size_t size) {
    static hanoi::web::Session session;
    static std::string reply;
    reply = hanoi::web::reply_to(session, {json, json_size}, {bytes, size}).text();
    return reply.c_str();
}
