// Runs one student's program for each number of disks, and marks it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/os/process.hpp"
#include "mark/marking.hpp"

namespace hanoi {

struct RunSize {
    int disks = 0;
    /// The most bytes that a program may print for so many.
    std::size_t most_output = 0;
};

/// What every student's program is asked to do.
struct Assignment {
    /// Its words may hold {n} and {file}.
    std::vector<std::string> command;
    /// From the smallest to the largest.
    std::vector<RunSize> sizes;
    double seconds = 0;
    MarkOptions options;
    /// Is told what is about to run.
    std::function<void(std::string_view)> on_run = nullptr;
};

struct RunEnd {
    os::ProcessResult::End how = os::ProcessResult::End::exited;
    int exit_status = 0;
};

/// A program, marked.
struct Submission {
    /// What stood for {file}, if anything did.
    std::optional<std::string> file;
    Marking marking;
    /// One for each of `marking.runs`. After a run that had to be stopped or did not start, no
    /// larger size is tried.
    std::vector<RunEnd> ends;
    std::size_t sizes = 0;
};

bool holds_placeholder(const std::vector<std::string>& command, std::string_view placeholder);

/// Throws InputError if the program cannot be started, unless `file` is that program.
Submission mark_submission(const Assignment& assignment, const std::optional<std::string>& file);

}  // namespace hanoi
