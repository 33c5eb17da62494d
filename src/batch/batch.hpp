// What the front ends need of batches beyond the public header.
#pragma once

#include "base/json_writer.hpp"
#include "base/numbers.hpp"
#include "hanoi/batch.hpp"

namespace hanoi {

/// How long so many moves take, at so many a second.
std::string time_text(const Natural& moves, const Fraction& rate);
/// The fields of `count --json`.
JsonFields count_fields(const Count& found, const Fraction& rate);

/// A test for `GenerateOptions::exclude`: whether a puzzle is in this file of rows.
std::function<bool(const Puzzle&)> puzzles_in(const Checker::Source& source);

/// Grades a value of JSON as a row's answer. Throws InputError where a row would get one.
Report check_value(std::string_view json, const CheckOptions& options, Checker& checker);

/// The rows of a file of tasks as JSON Lines: `id`, `key` and the puzzle in their usual form, and
/// then the other fields, but for a solution or an answer. Throws InputError at a row that is none.
std::string task_lines(const Checker::Source& source);

}  // namespace hanoi
