// The fifth stage: runs are joined into lists, and one list is chosen.
#pragma once

#include "read/runs.hpp"

namespace hanoi::read {

struct List : Run {
    /// The items of those entries that are moves.
    Indexes moves;
};

/// After a gap, a run goes on with the list before it unless it plays further from the start than
/// from where that list has left the disks.
std::vector<List> join_runs(std::string_view text, std::vector<Run> runs, const Page& page,
                            const Context& context);

struct Choice {
    /// Null if the text has no list of moves.
    const List* list = nullptr;
    bool marked = false;
    /// Lists that may be the answer instead.
    std::vector<const List*> rivals;
    /// The lists of two or more moves, or the chosen one.
    std::vector<const List*> all;
    /// Text that marks an answer, and holds no list.
    std::optional<Span> empty;
};

/// `tags` is the contents of the last answer tags, if there are any.
Choice choose_list(const std::vector<List>& lists, const Page& page, std::optional<Span> tags,
                   const Context& context);

}  // namespace hanoi::read
