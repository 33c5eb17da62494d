#pragma once

#include <string>
#include <vector>

namespace hanoi {

/// The paths that match a pattern, sorted. In any part of it, `*` stands for any characters and `?`
/// for one, but not for the dot that hides a name. A folder's own name gives all that it holds.
std::vector<std::string> paths_matching(const std::string& pattern);

}  // namespace hanoi
