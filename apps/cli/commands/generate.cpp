#include "hanoi/generate.hpp"

#include <fmt/format.h>

#include <random>

#include "base/encoding.hpp"
#include "base/json_reader.hpp"
#include "base/numbers.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "batch/batch.hpp"
#include "commands/commands.hpp"
#include "commands/generate.hpp"
#include "common.hpp"
#include "hanoi/error.hpp"
#include "input.hpp"
#include "models/models.hpp"
#include "output.hpp"
#include "view/option_words.hpp"

namespace hanoi::cli {
namespace {

std::uint64_t choose_seed(const Arguments& arguments) {
    if (const auto seed = read_seed(arguments)) return *seed;
    const std::uint64_t seed = std::random_device()();
    note(fmt::format("using --seed {}, since none was given", seed));
    return seed;
}

}  // namespace

std::vector<GenerateOptions> read_sizes(const Arguments& arguments, Description description,
                                        const std::optional<IntRange>& disks) {
    std::vector<GenerateOptions> sizes{read_random_puzzle(arguments, description)};
    while (disks && sizes.back().disks < disks->last) {
        description.disks = sizes.back().disks + 1;
        sizes.push_back(read_random_puzzle(arguments, description));
    }
    const std::uint64_t count = read_natural(arguments, "count").value_or(1).saturated();
    const Budget budget = read_budget(arguments);
    std::function<bool(const Puzzle&)> exclude;
    if (const auto path = arguments.get("exclude")) {
        Input input(*path);
        exclude = puzzles_in([&](std::span<char> buffer) { return input.read(buffer); });
    }
    const MeasureFilter filter = parse_measure_filter([&](std::string name) {
        std::replace(name.begin(), name.end(), '_', '-');
        return arguments.get(name);
    });
    const int form = parse_int(arguments.get("form").value_or("1"), "--form", 1, max_disks);
    const std::uint64_t seed = choose_seed(arguments);
    for (GenerateOptions& size : sizes) {
        size.count = count;
        size.exact = arguments.has("exact");
        size.budget = budget;
        size.seed = seed;
        size.exclude = exclude;
        size.filter = filter;
        size.recolourings = !arguments.has("no-recolourings");
        size.form = form;
    }
    return sizes;
}

OptionGroup london_options() {
    return rarely(
        {"London problems",
         {{"optimal-paths", "N",
           "how many shortest solutions each has; N may be a range such as 1..2"},
          choice_option("start-hierarchy", "H", "the start is {}", words_of(Choice::hierarchy)),
          choice_option("goal-hierarchy", "H", "the goal is {}", words_of(Choice::hierarchy)),
          {"search-depth", "N", "the moves before the first that puts a ball in place"},
          {"counter-intuitive", "N", "the moves that take a ball out of place"},
          {"no-recolourings", "", "make no problem that is another in other colours"},
          {"form", "K", "the same problems with the colours rotated (default 1)"}}});
}

Status give_up(Outcome outcome) {
    note(outcome == Outcome::out_of_memory
             ? "the puzzles and their proofs do not fit: try " + more_memory() +
                   ", fewer disks or a smaller --count"
             : "proving the minimums takes too long: use a smaller puzzle, a short --distance, or "
               "--exact with no --time-limit");
    return Status::out_of_budget;
}

namespace {

RowOptions read_row_options(const Arguments& arguments, const Description& description) {
    RowOptions options;
    options.labels = description.peg_labels();
    options.solutions = arguments.has("solution");
    if (const auto path = arguments.get("template")) {
        const std::string bytes = Input(*path).read_all();
        try {
            std::string text = decode(bytes);
            if (text.ends_with('\n')) text.pop_back();
            options.prompt_template = std::move(text);
        } catch (const InputError& error) {
            throw InputError(fmt::format("the template: {}", error.what()));
        }
    }
    const bool json = arguments.has("json");
    const bool named_csv = folded(arguments.get("output").value_or("")).ends_with(".csv");
    options.format =
        parse_row_format(arguments.get("format").value_or(named_csv && !json ? "csv" : "jsonl"));
    if (json && options.format == RowFormat::csv)
        throw InputError("--json and --format csv disagree");
    options.model = arguments.get("model").value_or("");
    options.max_tokens = read_natural(arguments, "max-tokens");
    options.samples = read_natural(arguments, "samples").value_or(1).saturated();
    options.system = arguments.get("system");
    if (const auto typed = arguments.get("temperature")) {
        options.temperature = json_number(typed->starts_with('.') ? '0' + *typed : *typed);
        if (!options.temperature)
            throw InputError("--temperature must be a number such as 0.7, not " + quote(*typed));
    }
    return options;
}

Status run_generate(const Arguments& arguments) {
    const auto [description, disks] = read_described_range(arguments);
    const RowOptions options = read_row_options(arguments, description);
    std::vector<GenerateOptions> sizes = read_sizes(arguments, description, disks);
    Output output(arguments.get("output"));
    const GeneratedRows rows(std::move(sizes), options);
    if (rows.outcome() != Outcome::done) return give_up(rows.outcome());
    const Outcome outcome = rows.write(options, output);
    if (outcome != Outcome::done) return give_up(outcome);
    output.finish();
    return Status::done;
}

OptionGroup end_options() {
    OptionGroup group = puzzle_range_options("0 to 10000 disks, or a range such as 3..8");
    for (Option& option : group.options) {
        if (option.name == "from") option.help = "one start for all puzzles (default: random)";
        if (option.name == "to") option.help = "one goal for all puzzles (default: random)";
    }
    return group;
}

}  // namespace

Command generate_command() {
    return {"generate",
            "Make random puzzles, each with its proven minimum and a prompt.",
            "[DISKS] [options]",
            {"disks"},
            {{"5 --count 100 --seed 1", "the same hundred puzzles everywhere"},
             {"3..8 --count 50 --seed 2 --exclude train.jsonl", "a test set of six sizes"},
             {"8 --pegs 4 --seed 1 --distance 20", "exactly 20 moves from start to goal"},
             {"4 --to C --seed 1 --solution", "gather a tower, with a solution"}},
            {{"Generating",
              {{"count", "C", "how many distinct puzzles of each size (default 1)"},
               {"samples", "K", "how many tries at each puzzle (default 1)"},
               {"seed", "S", "a number below 2^64 (default: random, and shown)"},
               {"distance", "D", "the minimum number of moves that each must have"},
               {"solution", "", "add a shortest solution to each"},
               {"exact", "", "prove each minimum, however long the search takes"},
               {"exclude", "FILE", "make none of the puzzles in this file of rows"}}},
             {"Output",
              {{"template", "FILE", "your own prompt, with {start}, {goal} and others"},
               choice_option("format", "F", "write {} (default: jsonl, or csv for -o NAME.csv)",
                             row_format_names()),
               {"json", "", "print JSON Lines"},
               output_option()}},
             {"Requests for a provider's batch interface",
              {{"model", "NAME", "the model that they ask"},
               {"system", "TEXT", "a system prompt"},
               {"temperature", "T", "the temperature (default: the provider's)"},
               {"max-tokens", "N", "the limit on a reply (default: room to solve and think)"}}},
             end_options(),
             variant_options(),
             london_options(),
             rarely(budget_options())},
            run_generate};
}

}  // namespace hanoi::cli
