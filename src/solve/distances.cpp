#include "solve/distances.hpp"

#include "solve/distance_table.hpp"
#include "solve/quick.hpp"

namespace hanoi {
namespace {

constexpr std::uint64_t work_a_search = 20'000'000;  // About 0.3 s.
constexpr std::uint64_t most_remembered = 16 << 20;
/// On three pegs a distance is a formula, but a short answer takes less time to read.
constexpr int most_remembered_disks = 64;
constexpr std::size_t entry_bytes = 160;  // A map's node, beside its key.
/// One search in a small space costs about as much as this many positions of a table.
constexpr std::uint64_t positions_a_search = 1024;

/// The number of positions, if there are so few that every distance is known.
std::optional<std::uint64_t> small_space(const Puzzle& puzzle) {
    if (puzzle.variant() != nullptr) return std::nullopt;
    const int pegs = puzzle.pegs();
    return positions_within(puzzle.disks(), pegs, (1 << 22) / (pegs * pegs));
}

void append(std::string& key, const Position& position) {
    for (int disk = 1; disk <= position.disks(); ++disk) {
        key += static_cast<char>('a' + position.peg_of(disk));
        if (position.variant() != nullptr) key += std::to_string(position.level_of(disk));
    }
}

std::string goal_key(const Puzzle& puzzle) {
    std::string key(1, static_cast<char>(puzzle.pegs()));
    for (int from = 0; from < puzzle.pegs(); ++from) {
        for (int to = 0; to < puzzle.pegs(); ++to)
            key += puzzle.rules().allows(from, to) ? '+' : '-';
    }
    if (const Variant* variant = puzzle.variant()) {
        for (int piece = 1; piece <= variant->pieces(); ++piece) {
            const auto [size, colour] = variant->piece(piece);
            key += {piece > 1 && size == variant->piece(piece - 1).size ? '=' : '<', colour};
        }
        for (const int capacity : variant->capacities())
            key.append(std::to_string(capacity)) += '/';
    }
    append(key, puzzle.goal());
    return key;
}

std::string puzzle_key(const Puzzle& puzzle) {
    std::string key = goal_key(puzzle);
    append(key, puzzle.start());
    return key;
}

/// Whether the budget ended a search, which would otherwise have gone further.
bool stopped(const Answer& answer) {
    return answer.outcome != Outcome::done && answer.outcome != Outcome::no_solution &&
           answer.outcome != Outcome::not_proven;
}

bool has_formula(const Puzzle& puzzle) { return puzzle.pegs() == 3 && puzzle.variant() == nullptr; }

std::optional<Distances::Known> known(const Answer& answer) {
    if (answer.outcome == Outcome::no_solution) return Distances::Known{false, 0};
    if (stopped(answer) || !answer.optimal || !answer.moves) return std::nullopt;
    return Distances::Known{true, *answer.moves};
}

}  // namespace

Distances::Distances(Budget budget)
    : budget_(std::move(budget)),
      most_bytes_(std::min(most_remembered, budget_.memory.value_or(UINT64_MAX) / 8)) {
    if (budget_.memory) *budget_.memory -= most_bytes_;
}

std::optional<std::pair<Puzzle, Distances::Known>> Distances::nearest_goal(const Puzzle& puzzle) {
    if (puzzle.is_goal(puzzle.start()))
        return {{{puzzle.rules(), puzzle.start(), puzzle.start()}, {}}};
    std::optional<std::pair<Puzzle, Known>> nearest;
    for (Puzzle& one : puzzle.each_goal()) {
        std::optional<Known> way = distance(one);
        if (!way) return std::nullopt;
        const bool nearer =
            !nearest ||
            (way->solvable && (!nearest->second.solvable || way->moves < nearest->second.moves));
        if (nearer) nearest.emplace(std::move(one), std::move(*way));
    }
    return nearest;
}

std::optional<Distances::Known> Distances::distance(const Puzzle& puzzle) {
    if (!puzzle.goal_pegs().empty()) {
        const auto nearest = nearest_goal(puzzle);
        return nearest ? std::optional(nearest->second) : std::nullopt;
    }
    if (puzzle.variant() != nullptr) return search(puzzle);
    if (puzzle.pegs() == 3 && puzzle.disks() > most_remembered_disks) return known(count(puzzle));
    const Puzzle stripped = puzzle.stripped();
    if (stripped.disks() == 0) return Known{};
    return search(stripped);
}

std::optional<Move> Distances::best_move(const Puzzle& puzzle) {
    if (!puzzle.goal_pegs().empty()) {
        const auto nearest = nearest_goal(puzzle);
        return nearest ? best_move(nearest->first) : std::nullopt;
    }
    const std::optional<Known> here = distance(puzzle);
    if (!here || here->moves == 0) return std::nullopt;
    const bool three_pegs = has_formula(puzzle);
    const Puzzle stripped = puzzle.stripped();
    if (!three_pegs &&
        small_space(stripped)) {  // By distances alone, so that a table and a search agree.
        const Board board(stripped.rules(), stripped.start());
        for (const Move& move : board.legal_moves()) {
            Board after = board;
            after.play(move);
            const auto rest = distance({stripped.rules(), after.position(), stripped.goal()});
            if (rest && rest->solvable && rest->moves < here->moves) return move;
        }
        return std::nullopt;
    }
    const std::string key = puzzle_key(stripped);
    if (const auto found = moves_.find(key); found != moves_.end()) return found->second;
    const Hint found = three_pegs ? hint(puzzle) : hint_within(stripped, work_a_search, budget_);
    if (stopped(found)) {
        outcome_ = found.outcome;
        return std::nullopt;
    }
    make_room(key.size() + entry_bytes);
    const bool proven = found.moves == here->moves && !found.best.empty();
    return moves_[key] = proven ? std::optional(found.best.front()) : std::nullopt;
}

std::optional<Distances::Known> Distances::search(const Puzzle& puzzle) {
    const std::string key = puzzle_key(puzzle);
    if (const auto found = distances_.find(key); found != distances_.end()) return found->second;
    if (has_formula(puzzle)) {
        make_room(key.size() + entry_bytes);
        return distances_[key] = known(count(puzzle));
    }
    if (const auto* table = table_for(puzzle)) {
        const std::uint32_t moves = (*table)[number_of(puzzle.start())];
        return moves == unreachable ? Known{false, 0} : Known{true, moves};
    }
    const Answer answer = small_space(puzzle)
                              ? Answer(count(puzzle, {Method::automatic, true, budget_}))
                              : count_within(puzzle, work_a_search, budget_);
    if (stopped(answer)) {
        outcome_ = answer.outcome;
        return std::nullopt;
    }
    make_room(key.size() + entry_bytes);
    return distances_[key] = known(answer);
}

const std::vector<std::uint32_t>* Distances::table_for(const Puzzle& puzzle) {
    const std::optional<std::uint64_t> size = small_space(puzzle);
    if (!size) return nullptr;
    const std::string key = goal_key(puzzle);
    if (!goals_.contains(key)) make_room(key.size() + entry_bytes);
    Goal& goal = goals_[key];
    if (!goal.table.empty()) return &goal.table;
    if (++goal.searches * positions_a_search < *size) return nullptr;
    make_room(*size * sizeof(std::uint32_t));
    return &(goals_[key].table = distances_from(puzzle.rules().reversed(), puzzle.goal()));
}

/// Forgets everything when full: that costs time, and changes no value.
void Distances::make_room(std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ <= most_bytes_) return;
    distances_.clear();
    moves_.clear();
    goals_.clear();
    bytes_ = bytes;
}

}  // namespace hanoi
