// `hanoi check --batch`.
#pragma once

#include "command.hpp"
#include "hanoi/check.hpp"
#include "hanoi/write.hpp"

namespace hanoi::cli {

/// --batch and the options that go with it.
OptionGroup batch_options();
OptionGroup trial_options();

/// --format, or else what the ending of -o and --excel imply; and whether -o ends in .csv.
Format read_batch_format(const Arguments& arguments);
bool writes_csv_file(const Arguments& arguments);

/// Whether --batch is given. Throws InputError if it is not, but one of those options is.
bool is_batch(const Arguments& arguments);
/// Grades the file that --batch names. `defaults` stand for whatever a row leaves out.
Status run_batch(const Arguments& arguments, const CheckOptions& defaults);

}  // namespace hanoi::cli
