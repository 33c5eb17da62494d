// Which puzzle a row means.
#pragma once

#include "hanoi/batch_options.hpp"
#include "rows/row.hpp"

namespace hanoi::rows {

/// The row's puzzle over the batch's defaults, with `start` and `goal` as `from` and `to` where
/// they hold positions. Throws InputError if it gives no number of disks, or if a field with a
/// misspelt name would make it another puzzle.
Description puzzle_of_row(const Fields& fields, const BatchOptions& options);

}  // namespace hanoi::rows
