// What scoring needs of a study's definition, which is in the heading of each record.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_reader.hpp"

namespace hanoi::trials {

struct Study {
    std::string title;
    /// Tells two studies of one title apart. Empty if the study is not known.
    std::string hash;
    /// How many of its problems are not for practice.
    std::optional<int> problems;
    /// By attempt from the first, or by moves above the minimum. Empty if it gives none.
    std::vector<int> points;
    bool points_by_moves = false;
};

/// Throws InputError.
Study read_study(const Field& definition);
/// What the event `trial` would have said of a problem of the definition, whose number is from 1:
/// `practice`, `problem`, and the puzzle if that can be read.
Fields planned_opening(const Field& definition, int number);

/// A hash of JSON that depends neither on white space nor on the order of keys. It is stored in
/// results, so it must never change.
std::uint64_t content_hash(const Fields& members);

// For the objects of a record. Each throws InputError.
const Field& record_field(const Fields& fields, std::string_view name);
int record_number(const Fields& fields, std::string_view name, int least);
/// `version` must be 1 or 2. `what` names the object in the error.
void require_version(const Field& version, std::string_view what);

}  // namespace hanoi::trials
