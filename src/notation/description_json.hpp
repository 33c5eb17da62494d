#pragma once

#include "base/json_reader.hpp"
#include "hanoi/notation.hpp"

namespace hanoi {

/// The keys that describe a puzzle, in lower case.
const std::vector<std::string>& puzzle_keys();

/// The puzzle's keys among an object's members. Throws InputError.
Description describe(const Fields& members);

/// A warning that names a puzzle file's ignored keys. Empty if it has none.
std::string ignored_keys_text(const Description& description);

}  // namespace hanoi
