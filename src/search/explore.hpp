#pragma once

#include "hanoi/explore.hpp"

namespace hanoi::search {

/// `explore`, for the classic disks.
Exploration explore_disks(const Rules& rules, const Position& start, const Budget& budget);

}  // namespace hanoi::search
