// Turns facts of the form "this object lies on that one" into a puzzle, for both PDDL and ASP.
#pragma once

#include "planning/object_names.hpp"

namespace hanoi::planning {

/// The objects that a file names, sorted into pegs and disks. Facts refer to them by their index in
/// `names`.
struct ObjectTable {
    std::vector<std::string> names;
    std::vector<int> pegs;
    std::vector<int> disks;  // The smallest first.
};

/// The fact that object `upper` lies directly on object `lower`, and its line in the file.
struct OnFact {
    int upper = 0;
    int lower = 0;
    std::uint32_t line = 0;
};

/// What a file says of the start or the goal.
struct StateFacts {
    std::string_view title;
    std::uint32_t line = 0;
    std::vector<OnFact> supports = {};
    /// Objects that have nothing on them.
    std::vector<int> clear = {};
};

/// Which of `objects` are disks: those that lie on something in the start. Throws InputError if
/// another does so in the goal.
std::vector<bool> find_disks(const std::vector<std::string>& objects, const StateFacts& start,
                             const StateFacts& goal);
/// Throws InputError past the limits on pegs and disks.
void require_size(const ObjectTable& table, std::uint32_t line);
/// Throws InputError unless exactly one legal position fits.
Position position_of(const ObjectTable& table, const StateFacts& state);
Description describe_objects(const ObjectTable& table, const Puzzle& puzzle, Language language,
                             bool has_arcs);

/// Both read decoded text, and throw InputError.
Description read_pddl_problem(std::string_view text);
Description read_asp_facts(std::string_view text);

}  // namespace hanoi::planning
