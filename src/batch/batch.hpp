// What the front ends need of batches beyond the public header.
#pragma once

#include "hanoi/batch.hpp"

namespace hanoi {

/// A test for `GenerateOptions::exclude`: whether a puzzle is in this file of rows.
std::function<bool(const Puzzle&)> puzzles_in(const Checker::Source& source);

}  // namespace hanoi
