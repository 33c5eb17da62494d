#include "mark/move_sources.hpp"

#include <algorithm>

#include "grade/task.hpp"
#include "mark/printed.hpp"
#include "read/reader.hpp"

namespace hanoi {
namespace {

/// Where each step of the list that counts ends in the text.
std::vector<std::size_t> step_ends(const read::StepList& list) {
    std::vector<std::size_t> ends;
    ends.reserve(list.spans.size());
    for (const read::Span span : list.spans) ends.push_back(span.end());
    if (list.notation == Notation::states) {
        for (const read::Claim& claim : list.claims) ends.push_back(claim.span.end());
    }
    if (list.end == read::End::unreadable) ends.push_back(list.unreadable.end());
    return ends;
}

}  // namespace

std::vector<std::size_t> move_sources(std::span<const std::string> prints, CheckOptions options,
                                      const Report& report) {
    if (!report.notation || prints.empty()) return {};
    std::string text;
    std::vector<std::size_t> print_ends;
    for (const std::string& print : prints) {
        text += mark::without_escapes(print);
        print_ends.push_back(text.size());
    }
    options.notation = *report.notation;
    const read::StepList list = read::read_answer(text, Task(options).context()).list;
    std::vector<std::size_t> sources;
    for (const std::size_t end : step_ends(list)) {
        sources.push_back(std::lower_bound(print_ends.begin(), print_ends.end(), end) -
                          print_ends.begin());
    }
    const std::size_t played = report.legal_moves + (report.error ? 1 : 0);
    // A list of positions may open with the start, which no move made.
    if (list.notation == Notation::states && !sources.empty() &&
        list.claims[0].stacks == report.puzzle->start().stacks())
        sources.erase(sources.begin());
    // A text too short to be read alone was graded by the program's other runs.
    if (sources.size() < played) sources.resize(played, prints.size() - 1);
    return sources;
}

}  // namespace hanoi
