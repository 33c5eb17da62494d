#pragma once

#include <string>
#include <vector>

namespace hanoi {

/// What `parse_notation` accepts, in the order of the enumeration.
std::vector<std::string> notation_names();

}  // namespace hanoi
