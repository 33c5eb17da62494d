// What `watch` shows: a solution or an answer, and what can be said of each move.
#pragma once

#include <optional>
#include <string>

#include "terminal/frame.hpp"
#include "terminal/screen.hpp"
#include "view/move_sequence.hpp"
#include "view/puzzle_text.hpp"

namespace hanoi::cli {

/// The moves that `watch` plays, and the text that goes with them.
struct CaptionedSequence : MoveSequence {
    std::string title;
    /// Shown after the last move.
    terminal::Message ending;
    /// The move after the last, as it was written, if it could not be played.
    std::optional<std::string> faulty;
};

/// "Move 5 of 31"
std::string progress_text(const CaptionedSequence& sequence, const Natural& number);

/// `number`, if the sequence has that move. Throws InputError if not.
Natural moves_done(const CaptionedSequence& sequence, const Natural& number);

/// The call stack at move `number`, or else the moves around it.
void draw_side_panel(terminal::Canvas& canvas, const terminal::Area& area,
                     const CaptionedSequence& sequence, const Natural& number);
/// Two rows: `number` in binary, and a mark under the deciding bit.
void draw_counter(terminal::Canvas& canvas, const terminal::Area& area,
                  const CaptionedSequence& sequence, const Natural& number);

/// Which moves to play, and how fast.
struct Playback {
    Natural first;  // The moves that are done when playback starts.
    Natural last;   // Where it stops by itself.
    double speed = 0;
    bool paused = false;
};

inline constexpr double slowest = 1.0 / 64;
inline constexpr double fastest = 1e9;

void watch_on_screen(const CaptionedSequence& sequence, const Playback& playback,
                     terminal::Screen& screen);
/// Prints a frame a move, without delay.
void print_frames(const CaptionedSequence& sequence, const Playback& playback);

}  // namespace hanoi::cli
