// Reports on graded rows.
#include "bridge.hpp"
#include "hanoi/report.hpp"

namespace hanoi::python {
namespace {

Summary make_summary(const std::vector<std::string>& by, const std::vector<std::string>& means,
                     const py::object& tasks, bool each_list, const std::string& answer_field) {
    SummaryOptions options{means, nullptr, each_list, answer_field};
    if (!tasks.is_none()) options.tasks = Pieces(tasks);
    return without_gil([&] { return Summary(by, options); });
}

void read_results(Summary& summary, const py::object& pieces, const std::string& file,
                  const std::string& encoding) {
    without_gil([&] {
        summary.read(Pieces(pieces), file, encoding);
        return true;
    });
}

py::bytes summary_text(const Summary& summary, const std::string& format) {
    return without_gil([&] { return summary.text(parse_summary_format(format)); });
}

py::dict summary_charts(const Summary& summary) {
    py::dict charts;
    for (const Chart& chart : summary.charts()) charts[py::str(chart.name)] = chart.svg;
    return charts;
}

}  // namespace

void bind_summary(py::module_& core) {
    py::class_<Summary>(core, "Summary")
        .def(py::init(&make_summary))
        .def("read", &read_results)
        .def("text", &summary_text)
        .def("charts", &summary_charts);
}

}  // namespace hanoi::python
