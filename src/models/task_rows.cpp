#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "base/csv_cell.hpp"
#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "base/words.hpp"
#include "generate/generate.hpp"
#include "hanoi/error.hpp"
#include "models/models.hpp"
#include "models/requests.hpp"
#include "notation/puzzle_json.hpp"
#include "notation/variant_description.hpp"
#include "search/workers.hpp"

namespace hanoi {
namespace {

/// The rows that wait for their turn hold about this many moves and disks at most.
constexpr std::uint64_t most_waiting_size = 100'000;
constexpr std::uint64_t most_generated_rows = 1'000'000;
constexpr std::uint64_t longest_solution = 1'000'000;
constexpr std::uint64_t most_samples = 10'000;

struct GeneratedRow {
    std::string lines;
    Outcome outcome = Outcome::done;
};

/// In the form that the prompt asks for.
std::string solution_text(const Plan& plan, const Labels& labels) {
    std::string text;
    Cursor cursor(plan);
    while (const auto move = cursor.next())
        text += to_text(*move, labels, plan.start().variant()) + '\n';
    return text;
}

std::string prompt_of(const Puzzle& puzzle, const RowOptions& options) {
    return options.prompt_template ? prompt(puzzle, options.labels, *options.prompt_template)
                                   : prompt(puzzle, options.labels);
}

/// Gathers a row's fields as a line of JSON or of CSV.
class RowLine {
public:
    explicit RowLine(RowFormat format) : csv_(format == RowFormat::csv) {}

    void add(const char* name, const std::string& text) { add(name, JsonValue(text), text); }
    void add(const char* name, const Natural& number) {
        add(name, JsonValue(number), number.to_string());
    }
    void add(const char* name, const Position& position) {
        const std::string text = to_text(position);
        add(name, JsonValue::raw(text), text);
    }
    /// Fields that only some rows have. In CSV, the others have an empty cell.
    void add(std::span<const char* const> names, const JsonFields& fields) {
        for (const char* name : names) {
            const auto field = std::find_if(fields.begin(), fields.end(),
                                            [&](const auto& each) { return each.first == name; });
            if (field != fields.end())
                add(name, field->second, parse_json(field->second.text()).text);
            if (field == fields.end() && csv_) cells_ += ',';
        }
    }

    [[nodiscard]] std::string text() const {
        return (csv_ ? cells_.substr(1) : JsonValue::object(fields_).text()) + '\n';
    }

private:
    void add(const char* name, JsonValue json, const std::string& cell) {
        if (csv_) cells_ += ',' + csv_cell(cell);
        if (!csv_) fields_.emplace_back(name, std::move(json));
    }

    bool csv_;
    std::string cells_;
    JsonFields fields_;
};

constexpr std::array variant_names{"copies", "distinct", "capacities"};
constexpr std::array measure_names{
    "optimal_paths",    "start_hierarchy",       "goal_hierarchy",       "search_depth_min",
    "search_depth_max", "counter_intuitive_min", "counter_intuitive_max"};

JsonFields measure_fields(const Measures& measures) {
    const std::vector<JsonValue> values{
        measures.optimal_paths,         name(measures.start_hierarchy),
        name(measures.goal_hierarchy),  measures.search_depth.least,
        measures.search_depth.most,     measures.counter_intuitive.least,
        measures.counter_intuitive.most};
    JsonFields fields;
    for (std::size_t i = 0; i < values.size(); ++i)
        fields.emplace_back(measure_names.at(i), values[i]);
    return fields;
}

/// The names of what `row_of` adds, in its order. `kind` is a variant of the set, if it has any.
std::string generated_header(const RowOptions& options, const Variant* kind) {
    const auto columns = [](bool wanted, const auto& names) {
        return wanted ? fmt::format(",{}", fmt::join(names, ",")) : "";
    };
    return fmt::format("id,key,disks,pegs,rules{},from,to,labels,minimum{},prompt{}{}\n",
                       columns(kind != nullptr, variant_names),
                       columns(kind != nullptr && kind->has_balls(), measure_names),
                       options.solutions ? ",solution" : "", options.samples > 1 ? ",sample" : "");
}

GeneratedRow row_of(const GeneratedPuzzle& made, const std::string& id, const RowOptions& options,
                    const Variant* kind, const Budget& budget) {
    const Puzzle& puzzle = made.puzzle;
    const Labels& labels = options.labels;
    const std::string text = prompt_of(puzzle, options);
    if (is_request(options.format)) return {models::request_lines(made, text, options)};
    RowLine row(options.format);
    row.add("id", id);
    row.add("key", unique_key(puzzle));
    row.add("disks", Natural(puzzle.sizes()));
    row.add("pegs", Natural(puzzle.pegs()));
    row.add("rules", rules_name(puzzle, labels));
    if (kind != nullptr) row.add(variant_names, variant_fields(puzzle));
    row.add("from", puzzle.start());
    if (puzzle.goal_pegs().empty()) {
        row.add("to", puzzle.goal());
    } else {
        row.add("to", goal_text(puzzle, labels));
    }
    row.add("labels", labels.to_string());
    row.add("minimum", made.minimum);
    if (kind != nullptr && kind->has_balls())
        row.add(measure_names, made.measures ? measure_fields(*made.measures) : JsonFields());
    row.add("prompt", text);
    if (options.solutions) {
        const Solution solution = solve(puzzle, {Method::automatic, true, budget});
        if (solution.outcome != Outcome::done) return {"", solution.outcome};
        row.add("solution", solution_text(solution.plan, labels));
    }
    std::string lines;
    for (std::uint64_t sample = 1; sample <= options.samples; ++sample) {
        RowLine numbered = row;
        if (options.samples > 1) numbered.add("sample", Natural(sample));
        lines += numbered.text();
    }
    return {lines};
}

void require_sound(const std::vector<GenerateOptions>& sizes, const RowOptions& options) {
    models::require_request_options(options);
    if (options.samples == 0 || options.samples > most_samples)
        throw InputError(fmt::format("--samples must be from 1 to {}", grouped(most_samples)));
    if (options.prompt_template) {
        const Puzzle any = Puzzle::classic(1, options.labels.pegs());
        if (prompt(any, options.labels, *options.prompt_template).empty()) {
            throw InputError("the template is empty");
        }
    }
    Natural rows;
    Natural disks;
    std::set<int> seen;
    for (const GenerateOptions& size : sizes) {
        if (!seen.insert(size.disks).second) {
            throw InputError(fmt::format("{} are asked for twice", counted(size.disks, "disk")));
        }
        rows += Natural(size.count) * options.samples;
        disks += Natural(size.count) * options.samples * size.disks;
    }
    if (is_request(options.format)) models::require_one_file(rows, 0, options.format);
    if (rows > most_generated_rows || disks > 100 * most_generated_rows) {
        throw InputError("the count is past the limit of a million puzzles or 100 million disks");
    }
}

void require_short_solutions(const Generated& generated) {
    for (const GeneratedPuzzle& made : generated.puzzles) {
        if (made.minimum <= longest_solution) continue;
        throw InputError(
            fmt::format("a solution of {} is past the limit of {} for --solution: use --distance "
                        "or fewer disks",
                        counted(made.minimum, "move"), grouped(longest_solution)));
    }
}

/// Makes every request once, since a file that a provider would refuse must not be begun.
void require_sound_requests(const std::vector<std::vector<GeneratedPuzzle>>& sizes,
                            const RowOptions& options) {
    Natural requests;
    for (const auto& puzzles : sizes) requests += puzzles.size() * options.samples;
    std::uint64_t bytes = 0;
    for (const auto& puzzles : sizes) {
        for (const GeneratedPuzzle& made : puzzles) {
            bytes += models::request_lines(made, prompt_of(made.puzzle, options), options).size();
            models::require_one_file(requests, bytes, options.format);
        }
    }
}

Outcome write_size(const std::vector<GeneratedPuzzle>& puzzles, const GenerateOptions& options,
                   const RowOptions& form, const Variant* kind, Sink& sink) {
    search::Workers workers(options.budget);
    for (std::size_t first = 0, end = 0; first < puzzles.size(); first = end) {
        const std::size_t last = std::min(puzzles.size(), first + workers.round_size());
        for (Natural size; end < last && size < most_waiting_size; ++end) {
            size += ((form.solutions ? puzzles[end].minimum : 0) + options.disks) * form.samples;
        }
        std::vector<GeneratedRow> rows(end - first);
        bool stopped = false;
        workers.run(rows.size(), [&](const search::Workers::Turn& turn) {
            if (stopped) return false;
            const std::size_t index = first + turn.item;
            GeneratedRow& row = rows[turn.item];
            row = row_of(puzzles[index], generated_id(options, index + 1, puzzles[index].puzzle),
                         form, kind, *turn.budget);
            if (turn.alone) stopped = row.outcome != Outcome::done;
            return row.outcome == Outcome::done;
        });
        std::string text;
        for (const GeneratedRow& row : rows) {
            if (row.outcome != Outcome::done) {
                sink.write(text);
                return row.outcome;
            }
            text += row.lines;
        }
        sink.write(text);
    }
    return Outcome::done;
}

}  // namespace

std::vector<std::string> row_format_names() { return {"jsonl", "csv", "openai", "anthropic"}; }

RowFormat parse_row_format(std::string_view text) {
    return static_cast<RowFormat>(choose(text, row_format_names(), "format"));
}

GeneratedRows::GeneratedRows(std::vector<GenerateOptions> sizes, const RowOptions& options)
    : sizes_(std::move(sizes)) {
    require_sound(sizes_, options);
    for (const GenerateOptions& size : sizes_) {
        Generated generated;
        try {
            generated = generate(size);
        } catch (const InputError& error) {
            if (sizes_.size() == 1) throw;
            throw InputError(fmt::format("with {}, {}", counted(size.disks, "disk"), error.what()));
        }
        outcome_ = generated.outcome;
        if (outcome_ != Outcome::done) return;
        if (options.solutions) require_short_solutions(generated);
        puzzles_.push_back(std::move(generated.puzzles));
    }
    if (is_request(options.format)) require_sound_requests(puzzles_, options);
}

Outcome GeneratedRows::write(const RowOptions& options, Sink& sink) const {
    const Variant* kind = nullptr;
    for (const GenerateOptions& size : sizes_) kind = size.variant ? size.variant.get() : kind;
    if (options.format == RowFormat::csv) sink.write(generated_header(options, kind));
    for (std::size_t i = 0; i < puzzles_.size(); ++i) {
        const Outcome outcome = write_size(puzzles_[i], sizes_[i], options, kind, sink);
        if (outcome != Outcome::done) return outcome;
    }
    return Outcome::done;
}

}  // namespace hanoi
