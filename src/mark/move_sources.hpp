#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "hanoi/check.hpp"

namespace hanoi {

/// For each move that a program printed, legal or not, the index of the print in which it ends.
/// `report` is the one that marking gave the prints together, under these options.
std::vector<std::size_t> move_sources(std::span<const std::string> prints, CheckOptions options,
                                      const Report& report);

}  // namespace hanoi
