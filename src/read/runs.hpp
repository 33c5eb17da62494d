// The fourth stage: the steps of a text, in runs that nothing interrupts.
#pragma once

#include "read/structure.hpp"

namespace hanoi::read {

/// One step of a list. Its item is a move, unless it is a numbered step without one.
struct Entry {
    std::uint32_t item = 0;
    /// What is unsure about it, if anything, and the item that shows this.
    bool doubted = false;
    Doubt::Why why = {};
    Doubt::When when = {};
    std::uint32_t evidence = 0;
    bool numbered = false;
    /// The numbering jumps before it.
    bool after_gap = false;

    /// Keeps the doubt that applies more widely.
    void doubt(Doubt::Why reason, Doubt::When condition, std::uint32_t at) {
        if (doubted && when <= condition) return;
        doubted = true;
        why = reason;
        when = condition;
        evidence = at;
    }
};

struct Run {
    std::vector<Entry> entries;
    /// The items that it covers, with the remarks of its numbered steps.
    std::uint32_t first = 0;
    std::uint32_t end = 0;
    bool numbered = false;
};

/// The steps of a numbered sequence are one run, in the order of their numbers. Other moves are one
/// run until text or a blank line comes between them.
std::vector<Run> find_runs(const Page& page);

}  // namespace hanoi::read
