#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "generate/generate.hpp"

namespace hanoi {
namespace {

/// The third part of a name such as "s7-n5-1", whose first two are these letters and numbers.
std::string_view after_numbers(std::string_view text, char first, char second) {
    const std::vector<std::string_view> parts = split(text, "-");
    const bool fits = parts.size() >= 3 && parts[0].starts_with(first) &&
                      all_digits(parts[0].substr(1)) && parts[1].starts_with(second) &&
                      all_digits(parts[1].substr(1));
    return fits ? parts[2] : std::string_view();
}

}  // namespace

// Users store keys, so what is hashed, and how, never changes. The hash is FNV-1a.
std::string unique_key(const Puzzle& puzzle) {
    std::uint64_t hash = 0xCBF29CE484222325;
    const auto add = [&](int byte) {
        hash = (hash ^ static_cast<std::uint64_t>(byte)) * 0x100000001B3;
    };
    const auto add_text = [&](const std::string& text) {
        std::for_each(text.begin(), text.end(), add);
    };
    for (int from = 0; from < puzzle.pegs(); ++from) {
        for (int to = 0; to < puzzle.pegs(); ++to) add(puzzle.rules().allows(from, to) ? 1 : 0);
    }
    const Variant* variant = puzzle.variant();
    for (const Position* end : {&puzzle.start(), &puzzle.goal()}) {
        for (int disk = 1; variant == nullptr && disk <= puzzle.disks(); ++disk)
            add('A' + end->peg_of(disk));
        if (variant != nullptr) add_text(to_text(*end));
    }
    for (int peg = 0; variant != nullptr && peg < puzzle.pegs(); ++peg)
        add_text(std::to_string(std::min(variant->capacity(peg), puzzle.disks())) + ',');
    for (const int peg : puzzle.goal_pegs()) add('a' + peg);
    return fmt::format("n{}-p{}-{:016x}", puzzle.sizes(), puzzle.pegs(), hash);
}

std::string generated_id(const GenerateOptions& options, std::uint64_t number,
                         const Puzzle& puzzle) {
    std::string id = fmt::format("s{}-n{}-{}", options.seed, options.disks, number);
    const bool plain = options.rules == Rules::classic() && !options.start && !options.goal &&
                       !options.distance && !options.exclude && !options.variant;
    if (plain) return id;
    const std::string key = unique_key(puzzle);
    return id + '-' + key.substr(key.size() - 8);
}

bool is_generated_id(std::string_view text) { return all_digits(after_numbers(text, 's', 'n')); }

bool is_unique_key(std::string_view text) {
    const std::string_view hash = after_numbers(text, 'n', 'p');
    return hash.size() == 16 && text.ends_with(hash) &&
           hash.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace hanoi
