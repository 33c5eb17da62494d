#include "rows/row_puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "notation/position_text.hpp"
#include "notation/variant_description.hpp"

namespace hanoi::rows {
namespace {

/// A name, and the key of a puzzle that it stands for.
using KeyName = std::pair<std::string_view, std::string_view>;

/// Whether at most one letter is added, lost, changed or swapped with the next, and not the first.
bool nearly_equal(std::string_view a, std::string_view b) {
    const auto same = static_cast<std::size_t>(
        std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
    const auto rest = [same](std::string_view word, std::size_t skipped) {
        return word.substr(std::min(same + skipped, word.size()));
    };
    const bool swapped = same + 1 < std::min(a.size(), b.size()) && a[same] == b[same + 1] &&
                         a[same + 1] == b[same] && rest(a, 2) == rest(b, 2);
    return swapped || (same > 0 && (rest(a, 1) == rest(b, 1) || rest(a, 1) == rest(b, 0) ||
                                    rest(a, 0) == rest(b, 1)));
}

/// The key that a name such as `rule`, `num_discs` or `initial_state` is likely meant as, or "".
std::string_view key_meant_by(std::string key) {
    if (key == "label" || is_puzzle_key(key)) return {};  // Data sets have a `label` of their own.
    std::erase_if(key, [](char c) { return c == '_' || c == '-' || c == ' '; });
    std::string_view stem = key;
    for (const std::string_view prefix : {"numberof", "num", "n"}) {
        if (stem.starts_with(prefix)) stem.remove_prefix(prefix.size());
    }
    for (const std::string_view suffix : {"state", "position", "peg", "count"}) {
        if (stem.size() <= suffix.size() || !stem.ends_with(suffix)) continue;
        stem.remove_suffix(suffix.size());
        if (stem == "initial" || stem == "source") return "from";
        if (stem == "target" || stem == "to") return "to";
    }
    constexpr std::array<KeyName, 13> names{{{"disks", "disks"},
                                             {"balls", "disks"},
                                             {"discs", "disks"},
                                             {"pegs", "pegs"},
                                             {"rules", "rules"},
                                             {"labels", "labels"},
                                             {"from", "from"},
                                             {"start", "from"},
                                             {"goal", "to"},
                                             {"copies", "copies"},
                                             {"capacities", "capacities"},
                                             {"capacity", "capacities"},
                                             {"pegcapacities", "capacities"}}};
    for (const KeyName& name : names) {
        if (nearly_equal(stem, name.first)) return name.second;
    }
    return {};
}

/// What the field would say under the name `key`.
Description described_as(Field field, std::string_view key) {
    field.name = key;
    return describe_row({std::move(field)}, "to");
}

/// The puzzle with the field read as `key`, if its value fits there.
std::optional<Description> fitted(const Field& field, std::string_view key,
                                  const Description& rest) {
    try {
        Description whole = described_as(field, key).over(rest);
        Description sized = whole;
        if (!sized.known_disks()) sized.disks = 1;
        static_cast<void>(sized.puzzle());
        return whole;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Whether a value can be meant only as a position, even if it is a wrong one. A date is not.
bool written_as_position(const Field& field, const Description& rest) {
    const std::string_view text = trimmed(field.text);
    if (text.starts_with('[') || text.starts_with('{')) {
        return std::count(text.begin(), text.end(), '[') >= min_pegs;
    }
    if (text.find_first_not_of("0123456789, /") == std::string_view::npos) {
        return text.find("//") != std::string_view::npos || text.starts_with('/') ||
               text.ends_with('/') ||
               (text.find('/') != std::string_view::npos &&
                text.find(',') != std::string_view::npos);
    }
    if (may_be_variant(rest) &&
        (std::count(text.begin(), text.end(), '/') >= min_pegs - 1 || has_barred_stacks(text)))
        return true;
    Description any_size;
    any_size.pegs = rest.peg_labels().pegs();
    any_size.labels = rest.labels;
    return fitted(field, "from", any_size).has_value();
}

bool same_task(const Description& a, const Description& b) {
    return a.known_disks() && b.known_disks() && a.puzzle() == b.puzzle() &&
           a.peg_labels().to_string() == b.peg_labels().to_string();
}

/// Reads the field `name`, if it holds a position, as `key`.
void take_position(const Fields& fields, const KeyName& name, Description& own,
                   const Description& defaults) {
    const Field* field = find_field(fields, name.first);
    if (field == nullptr || field->is_blank()) return;
    const auto end = name.second == "from" ? &Description::from : &Description::to;
    const Description rest = own.over(defaults);
    // No one means the default goal of a Tower of London.
    const bool needed = is_london(rest) && name.second == "to" && !rest.to;
    if (!needed && !written_as_position(*field, rest) && !fitted(*field, name.second, rest)) return;
    const Description taken = described_as(*field, name.second).over(own);
    if (!(own.*end)) {
        own = taken;
    } else if (!field->is_number() && !same_task(taken.over(defaults), rest)) {
        throw InputError(fmt::format("{} and {} give different positions: keep one",
                                     quote(field->name), quote(name.second)));
    }
}

bool states(const Description& own, std::string_view key) {
    return (key == "disks" && own.disks) || (key == "pegs" && own.pegs) ||
           (key == "rules" && own.rules) || (key == "labels" && own.labels) ||
           (key == "from" && own.from) || (key == "to" && own.to) ||
           (key == "copies" && own.copies) || (key == "capacities" && own.capacities);
}

void refuse_misspellings(const Fields& fields, const BatchOptions& options,
                         const Description& own) {
    const Description whole = own.over(options.defaults.puzzle);
    for (const Field& field : fields) {
        const std::string name = key_of(field.name);
        const std::string_view key = key_meant_by(name);
        if (key.empty() || states(own, key) || field.is_blank() ||
            name == key_of(options.answer_field) || name == key_of(options.to_field) ||
            name == key_of(options.from_field)) {
            continue;
        }
        // A count such as `stars` or `goals` would pass for a peg's index.
        const bool place = key == "from" || key == "to";
        if (place && all_digits(field.text) && !name.ends_with("peg")) continue;
        const std::optional<Description> meant = fitted(field, key, whole);
        if (meant ? !meant->known_disks() || same_task(*meant, whole)
                  : !place || !written_as_position(field, whole)) {
            continue;
        }
        throw InputError(fmt::format(
            "the field {} is not read, but as {} it would change the puzzle: give it that name, or "
            "one that is less like it",
            quote(field.name), quote(key)));
    }
}

}  // namespace

Description puzzle_of_row(const Fields& fields, const BatchOptions& options) {
    const Description& defaults = options.defaults.puzzle;
    Description own = describe_row(fields, options.to_field);
    const auto unclaimed = [&](std::string_view name) {
        return key_of(options.answer_field) != name && key_of(options.to_field) != name &&
               key_of(options.from_field) != name;
    };
    if (!options.from_field.empty()) {
        const Field* start = find_field(fields, options.from_field);
        if (start == nullptr || start->is_blank()) {
            throw InputError(fmt::format("the field {} is missing", quote(options.from_field)));
        }
        own.from = described_as(*start, "from").from;
    } else if (unclaimed("start")) {
        take_position(fields, {"start", "from"}, own, defaults);
    }
    if (unclaimed("goal") && key_of(options.to_field) == "to") {
        take_position(fields, {"goal", "to"}, own, defaults);
    }
    refuse_misspellings(fields, options, own);
    Description whole = own.over(defaults);
    if (!whole.known_disks()) {
        throw InputError(
            find_field(fields, "custom_id") != nullptr && !options.tasks
                ? "the row's puzzle is missing: --tasks names the file of puzzles"
                : "the number of disks is missing: give the row 'disks', or all rows -n");
    }
    return whole;
}

}  // namespace hanoi::rows
