// Generating puzzles.
#include <tuple>

#include "batch/batch.hpp"
#include "bridge.hpp"
#include "generate/generate.hpp"
#include "models/models.hpp"
#include "view/option_words.hpp"

namespace hanoi::python {
namespace {

/// Solutions, template, format, samples, model, the limit on tokens, system prompt and temperature.
using Writing =
    std::tuple<bool, std::optional<std::string>, std::string, Natural, std::string,
               std::optional<Natural>, std::optional<std::string>, std::optional<double>>;

/// For balls: the filters by their measures' names, whether to allow recolourings, and the form.
using Choosing = std::tuple<std::map<std::string, std::string>, bool, int>;

/// The text in the format that was asked for and, if that is CSV, as JSON Lines too.
py::list generate_rows(const std::vector<Description>& kinds, const Natural& count,
                       std::uint64_t seed, const std::optional<Natural>& distance, bool exact,
                       const Budget& budget, const py::object& excluded, const Writing& writing,
                       const Choosing& choosing) {
    std::function<bool(const Puzzle&)> exclude;
    if (!excluded.is_none()) exclude = without_gil([&] { return puzzles_in(Pieces(excluded)); });
    std::vector<GenerateOptions> sizes;
    const MeasureFilter filter = parse_measure_filter([&](const std::string& name) {
        const auto& given = std::get<0>(choosing);
        return given.contains(name) ? std::optional(given.at(name)) : std::nullopt;
    });
    for (const Description& kind : kinds) {
        GenerateOptions& size = sizes.emplace_back(random_puzzles_like(kind));
        size.distance = distance;
        size.count = count.saturated();
        size.seed = seed;
        size.exact = exact;
        size.budget = budget;
        size.exclude = exclude;
        size.filter = filter;
        std::tie(std::ignore, size.recolourings, size.form) = choosing;
    }
    RowOptions options;
    std::string format;
    Natural samples;
    std::tie(options.solutions, options.prompt_template, format, samples, options.model,
             options.max_tokens, options.system, options.temperature) = writing;
    options.samples = samples.saturated();
    options.format = parse_row_format(format);
    if (!kinds.empty()) options.labels = kinds.front().peg_labels();
    const GeneratedRows rows = without_gil([&] { return GeneratedRows(sizes, options); });
    require_done(rows.outcome());
    py::list texts;
    const auto add_text = [&] {
        TextSink sink;
        require_done(without_gil([&] { return rows.write(options, sink); }));
        texts.append(py::bytes(sink.text));
    };
    add_text();
    if (options.format == RowFormat::csv) {
        options.format = RowFormat::jsonl;
        add_text();
    }
    return texts;
}

py::bytes read_tasks(const py::object& pieces) {
    return without_gil([&] { return task_lines(Pieces(pieces)); });
}

}  // namespace

void bind_generating(py::module_& core) {
    core.def("generate", &generate_rows);
    core.def("read_tasks", &read_tasks);
}

}  // namespace hanoi::python
