// The last stage: a list becomes typed steps, and all that stands among them is accounted for.
#pragma once

#include "read/lists.hpp"

namespace hanoi::read {

/// The steps of a list, up to where it leaves moves out or has a step that is none.
StepList steps_of(std::string_view text, const Page& page, const List& list,
                  const Context& context);

/// The last list of positions, of which `members` gets the items. It is empty if there is none.
StepList positions_of(const Items& items, const Context& context, Indexes& members);

}  // namespace hanoi::read
