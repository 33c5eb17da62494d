// A game's log: JSON Lines, the puzzle first and then one event a line. See docs/play.md.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/notation.hpp"

namespace hanoi::game {

enum class Action : std::uint8_t { move, assist, refused, undo, redo, restart, hint };

struct Event {
    Action action = Action::move;
    std::uint64_t milliseconds = 0;
    /// All zero for a restart.
    Move move;
    /// Whether an assisted move came with a link.
    bool linked = false;
};

struct Entry {
    Event event;
    std::string_view text;  // Its line in the log.
};

struct Log {
    Puzzle puzzle;
    Labels labels;
    std::vector<Entry> entries;
    /// The text without a last line that was cut off.
    std::string_view whole;
    bool cut_off = false;
};

std::string opening_line(const Puzzle& puzzle, const Labels& labels);
/// `refusal` is the reason of a refused move.
std::string event_line(const Event& event, std::string_view refusal, const Variant* variant);

/// A log names its format within this many bytes. A title or a code fence may come first.
inline constexpr std::size_t log_head_size = 1024;
/// Whether decoded text opens like a log, of any version.
bool is_log(std::string_view text);
/// Reads decoded text, which must outlive the result. Throws InputError if a line is damaged, or
/// if a part of `expected` disagrees with the puzzle; its labels replace the log's.
Log read_log(std::string_view text, const Description& expected);

/// Throws InputError if the log is of another puzzle. It may have fewer goals than `puzzle`.
void require_puzzle(const Log& log, const Puzzle& puzzle);
/// For both, `line` is a piece of `text`. The second throws InputError.
std::uint64_t line_number(std::string_view text, std::string_view line);
[[noreturn]] void reject_line(std::string_view text, std::string_view line, std::string_view why);

}  // namespace hanoi::game
