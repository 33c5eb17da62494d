// The game without a terminal: a move or a command a line.
#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/os/terminal.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "grade/grade.hpp"
#include "input.hpp"
#include "output.hpp"
#include "play/session.hpp"

namespace hanoi::cli {
namespace {

constexpr std::uint64_t longest_finish = 100'000;

/// Reads one move or command from each line of standard input, and prints the result.
class LinePlayer {
public:
    explicit LinePlayer(Session& session) : session_(session), game_(session.game()) {}

    Status run(const std::string& title) {
        print(fmt::format("The {}: {}.\n", puzzle_name(variant_), title));
        show_goal();
        show_help();
        show_pegs();
        while (!game_.won() && !quit_) {
            if (os::is_terminal(os::Stream::input)) print("> ");
            const std::optional<std::string> bytes = read_line();
            if (!bytes) return Status::negative;
            std::string text;
            Decoder("").add_leniently(*bytes, true, text);  // A stray key must not end the game.
            if (text.find(bad_byte) != std::string::npos) {
                print("That line is not UTF-8.\n");
                continue;
            }
            for (const std::string_view line : split(text, "\n")) obey(line);
        }
        return Status::done;
    }

private:
    void show_help() const {
        print(fmt::format(
            "Type a move such as '{} {}', or undo, redo, hint, finish, restart, goal or quit.\n",
            labels_[0], labels_[1]));
    }

    void show_goal() const {
        const Position& goal = game_.puzzle().goal();
        const bool ordered = variant_ != nullptr && variant_->has_colours();
        print(goal.tower_peg() && !ordered
                  ? fmt::format("Move every disk to {}.\n", goal_pegs_text(game_.puzzle(), labels_))
                  : "The goal:\n" + pegs_picture(goal, labels_));
    }

    void show_pegs() const {
        print(pegs_picture(game_.board().position(), labels_) + score_text(game_) + '\n');
    }

    void show_step(std::string_view done, std::string_view verb, const std::optional<Move>& move) {
        if (!move) return print(fmt::format("There is nothing to {}.\n", verb));
        print(fmt::format("{}: {}.\n", done, move_words(*move, labels_, variant_)));
        show_pegs();
    }

    void obey(std::string_view line) {
        const std::string word = folded(line);
        if (word.empty() || word.starts_with('#') || quit_ || game_.won()) return;
        if (word == "quit" || word == "q" || word == "exit") {
            quit_ = true;
        } else if (word == "undo" || word == "u") {
            show_step("Undone", "undo", session_.act([](Game& game) { return game.undo(); }));
        } else if (word == "redo" || word == "r") {
            show_step("Redone", "redo", session_.act([](Game& game) { return game.redo(); }));
        } else if (word == "hint" || word == "h") {
            print(hint_text(session_.act([](Game& game) { return game.hint(); }), game_) + '\n');
        } else if (word == "finish" || word == "f") {
            finish();
        } else if (word == "restart") {
            session_.act([](Game& game) { return game.restart(); });
            show_pegs();
        } else if (word == "goal") {
            show_goal();
        } else if (word == "help" || word == "?") {
            show_help();
        } else {
            play(line);
        }
    }

    void finish() {
        const Advice way = session_.act([](Game& game) { return game.advice(); });
        if (!way.move) return print(hint_text(way, game_) + '\n');
        if (way.remaining > longest_finish) {
            return print(fmt::format(
                "The rest takes {}, past the limit of {} for 'finish'. 'hint' gives the next.\n",
                counted(way.remaining, "move"), grouped(longest_finish)));
        }
        while (const auto move = session_.act([](Game& game) { return game.assist(); }).move) {
            print(to_text(*move, labels_, variant_) + '\n');
        }
        show_pegs();
    }

    void play(std::string_view line) {
        const bool read = play_typed_moves(line, game_, [&](const Move& move) {
            const auto refusal = session_.act([&](Game& game) { return game.play(move); });
            print((refusal ? refusal_text(*refusal) : to_text(move, labels_, variant_)) + '\n');
            if (!refusal) show_pegs();
            return !refusal;
        });
        if (read) return;
        print(quote(line) + " is not a move or a command. ");
        show_help();
    }

    Session& session_;
    const Game& game_;
    const Labels& labels_ = game_.labels();
    const Variant* variant_ = game_.puzzle().variant();
    bool quit_ = false;
};

}  // namespace

Status play_by_lines(Session& session, const std::string& title) {
    return LinePlayer(session).run(title);
}

}  // namespace hanoi::cli
