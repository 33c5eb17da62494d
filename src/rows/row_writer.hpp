#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/json_writer.hpp"
#include "hanoi/write.hpp"

namespace hanoi::rows {

struct TableLayout {
    /// The columns before and after those that the first typical row adds. A last one, "other",
    /// holds any later field that has no column, as JSON.
    std::vector<std::string> first;
    std::vector<std::string> last;
    /// As in `BatchOptions`.
    bool excel = false;
};

/// Writes rows as JSON Lines or, with a layout, as CSV.
class RowWriter {
public:
    RowWriter(Sink& sink, std::optional<TableLayout> layout)
        : sink_(&sink), layout_(std::move(layout)) {}

    /// The header waits for a `typical` row, which has the fields that most rows will have.
    void write(JsonFields row, bool typical);
    void finish();

private:
    void write_header(const JsonFields& typical);
    void write_cells(const JsonFields& row);

    Sink* sink_;
    std::optional<TableLayout> layout_;
    std::map<std::string, std::size_t> columns_;
    std::vector<JsonFields> waiting_;
};

}  // namespace hanoi::rows
