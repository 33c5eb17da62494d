#include "common.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/os/machine.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "generate/generate.hpp"
#include "hanoi/error.hpp"
#include "input.hpp"
#include "notation/notation.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "view/option_words.hpp"

namespace hanoi::cli {
namespace {

std::optional<std::uint64_t> memory_option;

Description read_puzzle_file(const std::string& path) {
    Input input(path);
    const std::string bytes = input.read_all();
    try {
        return Description::from_file(bytes);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", input.name(), error.what()));
    }
}

void require_agreement(std::string_view what, std::optional<int> typed, std::optional<int> filed) {
    if (!typed || !filed || typed == filed) return;
    throw InputError(fmt::format("the command line gives {} {}, but the puzzle file gives {}",
                                 *typed, what, *filed));
}

}  // namespace

OptionGroup puzzle_options() {
    return {
        "The puzzle",
        {
            {"disks", "N", "0 to 10000 disks; disk 1 is the smallest", 'n'},
            {"pegs", "P", "3 to 26 pegs (default 3)"},
            choice_option("rules", "R", "{}; or arcs: AB,BC,CA",
                          {"classic", "line", "cycle", "ring", "star", "london"}),
            {"from", "X",
             "the start (default: the first peg): a peg, stacks such as 3,2//1, or each disk's "
             "peg, largest first: AAC"},
            {"to", "X",
             "the goal, likewise; or a tower on B+C, or on any peg: any (default: the last peg)"},
            {"labels", "L", "peg names: ABC, 123, 012 or left,middle,right"},
            {"puzzle", "FILE", "read these from JSON, a PDDL problem or ASP facts"},
        }};
}

OptionGroup puzzle_range_options(const std::string& disks_help) {
    OptionGroup group = puzzle_options();
    group.options[0].help = disks_help;
    return group;
}

OptionGroup variant_options() {
    return rarely({"Other puzzles",
                   {{"copies", "C",
                     "equal disks of each size: 2, or from the smallest 3,1,2; -n counts sizes"},
                    {"distinct", "", "tell equal disks apart by a letter: 2a,2b,1a,1b//"},
                    {"capacities", "C", "the most pieces that each peg holds, such as 3,2,1"}}});
}

OptionGroup budget_options() {
    return {"Search",
            {
                {"threads", "T", "threads to use (default: all cores)"},
                {"memory", "SIZE", "such as 4G (default: most of what is available)"},
                {"time-limit", "SECONDS", "give up after this long"},
            }};
}

OptionGroup large_search_options() {
    OptionGroup group = budget_options();
    group.options.push_back(
        {"work-dir", "DIR", "for what does not fit in memory, and for checkpoints to resume from"});
    return group;
}

OptionGroup solver_options() {
    OptionGroup group = large_search_options();
    group.title = "Method and search";
    group.options.insert(
        group.options.begin(),
        {choice_option("method", "M", "{}", words_of(Choice::method)),
         {"exact", "", "a proven minimum, or exit status 3"},
         {"effort", "N", "N times the usual work, for a shorter solution or a proof"}});
    return group;
}

std::vector<std::string> read_names(const Arguments& arguments, const std::string& option) {
    const std::optional<std::string> names = arguments.get(option);
    if (!names) return {};
    const std::vector<std::string_view> parts = split(*names, ",");
    return {parts.begin(), parts.end()};
}

Option json_option() { return {"json", "", "print JSON"}; }

Option notation_option() {
    return choice_option("notation", "N", "the answer's form: {}", words_of(Choice::notation));
}

Option encoding_option() {
    return {"encoding", "NAME", "of input without a byte-order mark (default: UTF-8)"};
}

std::vector<Option> reading_options() {
    return {notation_option(),
            {"strict", "", "accept only that notation, with no other text"},
            encoding_option(),
            choice_option("disk-order", "O", "disks are numbered {} (default: smallest-first)",
                          words_of(Choice::order)),
            choice_option("word-order", "O", "a word such as AAC is {} (default: largest-first)",
                          words_of(Choice::order)),
            {"read-reasoning", "", "with no other list, grade the last in the reasoning"}};
}

Option output_option() { return {"output", "FILE", "write to a file, whole or not at all", 'o'}; }

Description read_description(const Arguments& arguments) {
    Description typed;
    if (const auto text = arguments.get("disks")) {
        typed.disks = parse_int(*text, "the number of disks", 0, max_disks);
    }
    if (const auto text = arguments.get("pegs")) {
        typed.pegs = parse_int(*text, "--pegs", min_pegs, max_pegs);
    }
    if (const auto text = arguments.get("labels")) typed.labels = Labels::parse(*text);
    if (const auto text = arguments.get("from")) typed.from = *text;
    if (const auto text = arguments.get("to")) typed.to = *text;
    typed.rules = arguments.get("rules");
    if (const auto text = arguments.get("copies")) typed.copies = parse_counts(*text, "--copies");
    if (const auto text = arguments.get("capacities"))
        typed.capacities = parse_counts(*text, "--capacities");
    if (arguments.has("distinct")) typed.distinct = true;
    if (!arguments.has("puzzle")) return typed;
    const Description filed = read_puzzle_file(*arguments.get("puzzle"));
    if (!filed.ignored_keys.empty()) note(ignored_keys_text(filed));
    require_agreement("disks", typed.disks, filed.disks);
    require_agreement("pegs", typed.pegs, filed.pegs);
    return typed.over(filed);
}

DescribedRange read_described_range(const Arguments& arguments) {
    const std::optional<std::string> text = arguments.get("disks");
    if (!text) return {read_description(arguments), std::nullopt};
    const IntRange disks = parse_range(*text, "the number of disks", 0, max_disks);
    return {read_description(arguments.with("disks", std::to_string(disks.first))), disks};
}

Description read_sized_description(const Arguments& arguments) {
    Description description = read_description(arguments);
    if (!description.known_disks()) {
        if (!description.from || !description.to) {
            throw InputError(
                "the number of disks is missing: give it as -n 3, or give a position such as "
                "--from AAC");
        }
        description.disks = 1;
        note("assuming 1 disk, since no number was given (-n sets it)");
    }
    return description;
}

Setup read_setup(const Arguments& arguments) {
    const Description description = read_sized_description(arguments);
    return {description.puzzle(), description.peg_labels(), description};
}

Setup read_start_setup(const Arguments& arguments) {
    const Description description = read_sized_description(arguments);
    return {description.to ? description.puzzle() : description.at_start(),
            description.peg_labels(), description};
}

Budget& default_budget() {
    static Budget budget;
    return budget;
}

Budget read_budget(const Arguments& arguments) {
    Budget budget = default_budget();
    budget.on_progress = show_search_progress;
    budget.work_dir = arguments.get("work-dir");
    if (const auto text = arguments.get("threads")) {
        budget.threads = parse_int(*text, "--threads", 1, 1024);
    }
    if (const auto text = arguments.get("memory")) {
        budget.memory = memory_option = parse_size(*text, "--memory");
    }
    if (const auto text = arguments.get("time-limit")) {
        budget.seconds = parse_positive(*text, "--time-limit").approximately;
    }
    return budget;
}

CheckOptions read_check_options(const Arguments& arguments, Description puzzle) {
    CheckOptions options;
    options.puzzle = std::move(puzzle);
    options.notation = parse_notation(arguments.get("notation").value_or("auto"));
    options.strict = arguments.has("strict");
    options.budget = read_budget(arguments);
    options.encoding = arguments.get("encoding").value_or("");
    if (const auto order = arguments.get("disk-order")) {
        options.disk_order = parse_order(*order, "disk order");
    }
    if (const auto order = arguments.get("word-order")) {
        options.word_order = parse_order(*order, "word order");
    }
    options.read_reasoning = arguments.has("read-reasoning");
    return options;
}

SolveOptions read_solve_options(const Arguments& arguments) {
    return {parse_method(arguments.get("method").value_or("auto")), arguments.has("exact"),
            read_budget(arguments),
            parse_int(arguments.get("effort").value_or("1"), "--effort", 1, max_effort)};
}

std::optional<std::uint64_t> read_seed(const Arguments& arguments) {
    const std::optional<Natural> seed = read_natural(arguments, "seed");
    if (seed && !seed->to_uint64()) throw InputError("--seed must be below 2^64");
    return seed ? seed->to_uint64() : std::nullopt;
}

GenerateOptions read_random_puzzle(const Arguments& arguments, const Description& description) {
    GenerateOptions options = random_puzzles_like(description);
    options.distance = read_natural(arguments, "distance");
    return options;
}

std::optional<Natural> read_natural(const Arguments& arguments, const std::string& name) {
    if (!arguments.has(name)) return std::nullopt;
    try {
        return parse_natural(*arguments.get(name));
    } catch (const InputError& error) {
        throw InputError(fmt::format("--{} {}", name, error.what()));
    }
}

std::string what_ran_out(Outcome outcome) {
    if (outcome == Outcome::out_of_memory) return "the search does not fit in its memory";
    return outcome == Outcome::not_proven ? "the minimum is not proven"
                                          : "the search ran out of time";
}

std::string more_memory() {
    const std::uint64_t allowed = os::available_memory();
    if (memory_option && *memory_option < allowed / 8 * 7) return "a larger --memory";
    return fmt::format("more memory than the {} MiB that the system allows this process",
                       allowed >> 20U);
}

std::string what_to_try(Outcome outcome, const Variant* variant) {
    if (variant != nullptr && outcome == Outcome::not_proven)
        return "--exact searches for as long as there is memory";
    if (variant != nullptr)
        return "try " +
               (outcome == Outcome::out_of_memory ? more_memory() : "a larger --time-limit") +
               ", or fewer pieces";
    if (outcome == Outcome::not_proven) return "--method search goes on until it is";
    return outcome == Outcome::out_of_memory
               ? "try " + more_memory() + ", a --work-dir with room, or fewer disks"
               : "try a larger --time-limit or fewer disks (with --work-dir, a search can resume)";
}

Status report(const Answer& answer, const Variant* variant) {
    if (answer.outcome == Outcome::no_solution) {
        note("no solution: these rules allow no way from the start to the goal");
        return Status::negative;
    }
    if (answer.outcome != Outcome::done) {
        std::string known = "at least " + counted(answer.lower_bound, "move");
        if (answer.moves) known += " and at most " + abridged(*answer.moves);
        if (answer.optimal) known = counted(*answer.moves, "move");
        note(fmt::format("{}. A shortest solution has {}; {}{}", what_ran_out(answer.outcome),
                         known, what_to_try(answer.outcome, variant),
                         answer.moves && variant == nullptr
                             ? "; --method blocks gives a construction at once"
                             : ""));
        return Status::out_of_budget;
    }
    if (!answer.optimal) {
        note(fmt::format("{} is an upper bound, not proven minimal; the minimum is at least {}",
                         counted(*answer.moves, "move"), abridged(answer.lower_bound)));
    }
    return Status::done;
}

}  // namespace hanoi::cli
