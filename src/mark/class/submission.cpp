#include "mark/class/submission.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"

namespace hanoi {
namespace {

using ProcessEnd = os::ProcessResult::End;

/// One pass, so that braces in a file's name stay as they are.
std::string filled_in(std::string_view word, int disks, const std::string& file) {
    std::string filled;
    while (!word.empty()) {
        const std::string_view placeholder = word.substr(0, word.find('}') + 1);
        const bool known = placeholder == "{n}" || placeholder == "{file}";
        filled += !known                 ? std::string(1, word[0])
                  : placeholder == "{n}" ? std::to_string(disks)
                                         : file;
        word.remove_prefix(known ? placeholder.size() : 1);
    }
    return filled;
}

os::ProcessRequest request_for(const Assignment& assignment, const RunSize& size,
                               const std::string& file) {
    os::ProcessRequest request{{}, {}, assignment.seconds, size.most_output};
    for (const std::string& word : assignment.command) {
        // A file must pass neither for an option nor for a program on the PATH.
        const bool mistakable =
            file.starts_with('-') ||
            (request.command.empty() && file.find_first_of("/\\") == std::string::npos);
        request.command.push_back(filled_in(
            word, size.disks, mistakable && word.starts_with("{file}") ? "./" + file : file));
    }
    if (!holds_placeholder(assignment.command, "{n}"))
        request.input = fmt::format("{}\n", size.disks);
    return request;
}

std::string failure_of(const os::ProcessResult& result, const os::ProcessRequest& request) {
    const std::string message = error_line(result.errors);
    const std::string said = message.empty() ? "" : fmt::format(" Its message: \"{}\".", message);
    switch (result.end) {
        case ProcessEnd::exited:
            if (result.exit_status == 0) return {};
            return fmt::format("It ended with exit status {}.{}", result.exit_status, said);
        case ProcessEnd::crashed:
            return fmt::format("It crashed: {}.{}", result.cause, said);
        case ProcessEnd::out_of_time:
            return fmt::format("It did not end within {:g} second{}, and was stopped.",
                               request.seconds, request.seconds == 1 ? "" : "s");
        case ProcessEnd::too_much_output:
            return fmt::format("It kept printing, and was stopped after {} of output.",
                               size_text(request.most_output));
        case ProcessEnd::not_started:
            break;
    }
    return fmt::format("It could not be started: {}.", result.cause);
}

}  // namespace

bool holds_placeholder(const std::vector<std::string>& command, std::string_view placeholder) {
    return std::any_of(command.begin(), command.end(), [&](const std::string& word) {
        return word.find(placeholder) != std::string::npos;
    });
}

Submission mark_submission(const Assignment& assignment, const std::optional<std::string>& file) {
    Submission submission{file, {}, {}, assignment.sizes.size()};
    std::vector<ProgramRun> runs;
    for (const RunSize& size : assignment.sizes) {
        if (assignment.on_run)
            assignment.on_run(fmt::format("running {} for {}", file ? quote(*file) : "the program",
                                          counted(size.disks, "disk")));
        const os::ProcessRequest request = request_for(assignment, size, file.value_or(""));
        os::ProcessResult result = os::run_process(request);
        if (result.end == ProcessEnd::not_started &&
            !holds_placeholder({assignment.command[0]}, "{file}")) {
            throw InputError(fmt::format(
                "cannot start {}: {}; after --, give the program and each of its arguments as "
                "words "
                "of their own, as in -- python3 hanoi.py, or -- ./hanoi for one in this folder",
                quote(request.command[0]), result.cause));
        }
        std::string failure = failure_of(result, request);
        runs.push_back({size.disks, std::move(result.output), std::move(failure)});
        submission.ends.push_back({result.end, result.exit_status});
        if (result.end != ProcessEnd::exited && result.end != ProcessEnd::crashed) break;
    }
    submission.marking = mark_program(runs, assignment.options);
    return submission;
}

}  // namespace hanoi
