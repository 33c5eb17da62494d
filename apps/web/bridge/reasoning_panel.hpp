// What the files that make the reasoning panels share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json_writer.hpp"
#include "view/move_sequence.hpp"

namespace hanoi::reasoning {

using Panels = std::vector<JsonValue>;

JsonValue panel(std::string_view kind, std::string_view title, std::string_view caption,
                const std::vector<JsonValue>& items);
/// An item of "rows" or "jobs". `state` is "plain", "current", "struck" or "gap".
JsonValue row(std::string_view text, std::string_view note, int disk, std::string_view state);

// reasoning_classic.cpp. Each takes a solution that has moves.
Panels of_recursive(const MoveSequence& sequence, const Natural& step);
Panels of_stack(const MoveSequence& sequence, const Natural& step);
Panels of_binary(const MoveSequence& sequence, const Natural& step);
Panels of_ruler(const MoveSequence& sequence, const Natural& step);
Panels of_parity(const MoveSequence& sequence, const Natural& step);
Panels of_fractal(const MoveSequence& sequence, const Natural& step);

// reasoning_workings.cpp. Each takes a solution that has moves and workings.
Panels of_search(const MoveSequence& sequence, const Natural& step);
Panels of_corridor(const MoveSequence& sequence, const Natural& step);

}  // namespace hanoi::reasoning
