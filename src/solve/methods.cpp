#include "solve/methods.hpp"

#include <fmt/format.h>

#include <array>

#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "solve/abstraction/domain.hpp"
#include "variants/equal_disks.hpp"

namespace hanoi {
namespace {

struct Scope {
    bool (*fits)(const Puzzle&);
    std::string_view text;
};

constexpr Scope any_puzzle{[](const Puzzle&) { return true; }, "any puzzle"};
constexpr Scope three_pegs{[](const Puzzle& p) { return p.pegs() == 3; }, "three pegs"};
constexpr Scope classic_towers{
    [](const Puzzle& p) { return p.rules().is_classic() && is_tower_to_tower(p); },
    "the classic rules, from tower to tower"};
constexpr Scope classic_puzzle{is_classic_puzzle,
                               "three pegs and the classic rules, from tower to tower"};
constexpr Scope textbook_towers{
    [](const Puzzle& p) { return peg_order(p.rules()) != PegOrder::other && is_tower_to_tower(p); },
    "three pegs and the rules classic, line or cycle, from tower to tower"};
static_assert(abstraction::most_disks == 20);
constexpr Scope few_disks{
    [](const Puzzle& p) { return p.stripped().disks() <= abstraction::most_disks; },
    "a puzzle in which at most 20 disks must move"};

struct Entry {
    std::string_view name;
    Scope scope;
    classic::Run run = nullptr;
};

// In the order of the enumeration.
constexpr std::array entries{
    Entry{"auto", any_puzzle},
    Entry{"recursive", textbook_towers, classic::recursive},
    Entry{"stack", classic_puzzle, classic::stack},
    Entry{"binary", classic_puzzle, classic::binary},
    Entry{"ruler", classic_puzzle, classic::ruler},
    Entry{"parity", classic_puzzle, classic::parity},
    Entry{"fractal", classic_puzzle, classic::fractal},
    Entry{"three-peg", three_pegs},
    Entry{"frame-stewart", classic_towers},
    Entry{"blocks", any_puzzle},
    Entry{"search", any_puzzle},
    Entry{"abstraction", few_disks},
    Entry{"corridor", any_puzzle},
};

const Entry& entry(Method method) { return entries.at(static_cast<std::size_t>(method)); }

}  // namespace

std::string_view name(Method method) { return entry(method).name; }

std::vector<std::string> method_names() {
    std::vector<std::string> names;
    names.reserve(entries.size());
    for (const Entry& method : entries) names.emplace_back(method.name);
    return names;
}

Method parse_method(std::string_view text) {
    return static_cast<Method>(choose(text, method_names(), "method"));
}

std::vector<Method> methods_for(const Puzzle& puzzle) {
    std::vector<Method> methods;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (fits(static_cast<Method>(i), puzzle)) methods.push_back(static_cast<Method>(i));
    }
    return methods;
}

bool is_tower_to_tower(const Puzzle& puzzle) {
    const Puzzle moving = puzzle.stripped();
    return moving.disks() == 0 || (moving.start().tower_peg() && moving.goal().tower_peg());
}

bool is_classic_puzzle(const Puzzle& puzzle) {
    return puzzle.variant() == nullptr && three_pegs.fits(puzzle) && classic_towers.fits(puzzle);
}

PegOrder peg_order(const Rules& rules) {
    if (rules.pegs() != 3 || !rules.strongly_connected()) return PegOrder::other;
    if (rules.is_classic()) return PegOrder::classic;
    if (rules == rules.reversed()) return PegOrder::line;
    return rules.arcs().size() == 3 ? PegOrder::cycle : PegOrder::other;
}

bool fits(Method method, const Puzzle& puzzle) {
    if (puzzle.variant() == nullptr) return entry(method).scope.fits(puzzle);
    return method == Method::automatic || method == Method::search ||
           (method == Method::recursive && variants::has_recurrence(puzzle));
}

void require_fit(Method method, const Puzzle& puzzle) {
    if (fits(method, puzzle)) return;
    std::vector<std::string> names;
    for (const Method other : methods_for(puzzle)) names.emplace_back(name(other));
    const std::string why = puzzle.variant() != nullptr
                                ? "does not apply to this variant"
                                : fmt::format("needs {}", entry(method).scope.text);
    throw InputError(fmt::format("the method '{}' {}; for this puzzle use {}", name(method), why,
                                 listed(names)));
}

classic::Run classic_run(Method method) { return entry(method).run; }

classic::Task classic_task(const Puzzle& puzzle) {
    const int disks = puzzle.stripped().disks();
    if (disks == 0) return {0, 0, 2};
    return {disks, puzzle.start().peg_of(1), puzzle.goal().peg_of(1)};
}

}  // namespace hanoi
