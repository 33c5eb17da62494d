// Answers as language models' providers deliver them: batch results, responses and chat messages.
#pragma once

#include "hanoi/batch_options.hpp"
#include "rows/row.hpp"

namespace hanoi::models {

using namespace rows;

/// Passes a row on with its answer as plain text in the answer's field, once for each reply that it
/// holds. A provider's result also gives `model`, `stop_reason` and `usage`, or is marked as
/// failed.
void unwrap_replies(Row& row, const BatchOptions& options, const RowHandler& handle);

/// Whether the row says that its reply ended at a limit on tokens.
bool hit_token_limit(const Fields& fields);

}  // namespace hanoi::models
