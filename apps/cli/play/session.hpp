// A game with a clock and a log file, for both ways of playing.
#pragma once

#include <string>

#include "base/os/file.hpp"
#include "command.hpp"
#include "hanoi/game.hpp"
#include "notation/notation.hpp"
#include "terminal/screen.hpp"
#include "view/game_status.hpp"
#include "view/puzzle_text.hpp"

namespace hanoi::cli {

/// A log that one game at a time appends to.
class LogFile {
public:
    explicit LogFile(std::string path) : path_(std::move(path)) {}

    [[nodiscard]] const std::string& path() const { return path_; }
    /// What an earlier game left there, if anything. Call it before `save`.
    std::string read();
    /// Writes what `log` has gained. The first call replaces the file, in one step, if that does
    /// not hold the start of `log`: its last line was cut off, or it was saved in another encoding.
    void save(std::string_view log);

private:
    void open_locked();

    std::string path_;
    std::string target_ = path_;
    std::optional<os::File> file_;
    std::string found_;
    std::size_t saved_ = 0;
};

/// A game being played: it keeps the clock, and saves the log after every change.
class Session {
public:
    /// `file` may be null.
    Session(Game game, LogFile* file);

    [[nodiscard]] const Game& game() const { return game_; }
    /// The time of play, with that of earlier sittings.
    [[nodiscard]] std::uint64_t milliseconds() const;

    /// Changes the game at the present time, and saves the log before the result can be shown.
    template <class Action>
    auto act(const Action& action) {
        game_.set_time(milliseconds());
        auto result = action(game_);
        if (file_ != nullptr) file_->save(game_.log());
        return result;
    }

private:
    Game game_;
    LogFile* file_;
    std::uint64_t earlier_ = game_.tally().milliseconds;
    double start_ = terminal::seconds_now();
};

void play_on_screen(Session& session, terminal::Screen& screen, const std::string& title);
/// Reads standard input. Negative if that ends before the goal is reached.
Status play_by_lines(Session& session, const std::string& title);

}  // namespace hanoi::cli
