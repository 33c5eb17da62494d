// Generating puzzles.
#include <tuple>

#include "batch/batch.hpp"
#include "bridge.hpp"
#include "generate/generate.hpp"
#include "models/models.hpp"

namespace hanoi::python {
namespace {

/// Solutions, template, format, model and the limit on tokens.
using Writing =
    std::tuple<bool, std::optional<std::string>, std::string, std::string, std::optional<Natural>>;

/// The text in the format that was asked for and, if that is CSV, as JSON Lines too.
py::list generate_rows(const std::vector<Described>& kinds, const Natural& count,
                       std::uint64_t seed, const std::optional<Natural>& distance, bool exact,
                       const Budget& budget, const py::object& excluded, const Writing& writing) {
    std::function<bool(const Puzzle&)> exclude;
    if (!excluded.is_none()) exclude = without_gil([&] { return puzzles_in(Pieces(excluded)); });
    std::vector<GenerateOptions> sizes;
    for (const Described& kind : kinds) {
        GenerateOptions& size = sizes.emplace_back(random_puzzles_like(kind.description));
        size.distance = distance;
        size.count = count.saturated();
        size.seed = seed;
        size.exact = exact;
        size.budget = budget;
        size.exclude = exclude;
    }
    RowOptions options;
    std::string format;
    std::tie(options.solutions, options.prompt_template, format, options.model,
             options.max_tokens) = writing;
    options.format = parse_row_format(format);
    if (!kinds.empty()) options.labels = kinds.front().labels;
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

}  // namespace

void bind_generating(py::module_& core) { core.def("generate", &generate_rows); }

}  // namespace hanoi::python
