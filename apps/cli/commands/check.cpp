#include "hanoi/check.hpp"

#include "base/encoding.hpp"
#include "base/os/terminal.hpp"
#include "base/words.hpp"
#include "commands/check_batch.hpp"
#include "commands/commands.hpp"
#include "common.hpp"
#include "diagnosis.hpp"
#include "grade/grade.hpp"
#include "hanoi/error.hpp"
#include "input.hpp"
#include "output.hpp"

namespace hanoi::cli {
namespace {

Status run_check(const Arguments& arguments) {
    const CheckOptions options = read_check_options(arguments, read_description(arguments));
    if (is_batch(arguments)) return run_batch(arguments, options);
    const std::vector<std::string> paths = arguments.list("files...");
    if (paths.size() > 1) {
        throw InputError("unexpected argument " + quote(paths[1]) +
                         ": give one answer, or --batch before many files of rows or game logs");
    }
    const std::string path = paths.empty() ? "-" : paths[0];
    Decoder decoder(options.encoding);  // An unknown name is refused before input is waited for.
    Input input(path);
    if (path == "-" && os::is_terminal(os::Stream::input))
        note("type or paste the moves, then press Ctrl-D");
    const bool json = arguments.has("json");
    constexpr std::size_t most_kept = 1 << 20;
    std::string start;  // Of the answer, to mark the faulty move in.
    bool kept_all = true;
    const auto read = [&](std::span<char> buffer) {
        const std::size_t size = input.read(buffer);
        kept_all = kept_all && start.size() + size <= most_kept;
        if (kept_all) start.append(buffer.data(), size);
        return size;
    };
    const Report found = Checker().check(read, options);
    if (json) {
        print(JsonValue::object(report_fields(found)).text() + '\n');
    } else {
        std::string text;
        if (needs_column(found)) decoder.add(start, kept_all, text);
        print(diagnosis(found, graded_text(text), options));
    }
    if (found.verdict != Verdict::ambiguous)
        return found.accepted ? Status::done : Status::negative;
    if (json) note(found.message);
    return Status::bad_input;
}

}  // namespace

Command check_command() {
    return {"check",
            "Grade an answer, or a batch of them.",
            "[FILE] [options]",
            {"files..."},
            {{"answer.txt -n 5", "say what went wrong in a file"},
             {"-n 5 --labels 012 --json", "read standard input, for a script"},
             {"--batch answers.jsonl", "grade one answer a row"},
             {"--batch logs/*.jsonl", "score many players' game logs"}},
            {{"Output", {json_option()}},
             puzzle_options(),
             variant_options(),
             batch_options(),
             rarely({"Reading an answer", reading_options()}),
             rarely(trial_options()),
             rarely(budget_options())},
            run_check};
}

}  // namespace hanoi::cli
