#pragma once

#include <string>

#include "models/models.hpp"

namespace hanoi::models {

/// One line of a provider's file of requests. Its `custom_id` is the puzzle's key, so that its
/// result can never be joined to another set's puzzle.
std::string request_line(const std::string& key, const std::string& text,
                         const RowOptions& options);

}  // namespace hanoi::models
