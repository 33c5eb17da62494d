#include "variants/search.hpp"

#include <algorithm>
#include <cmath>
#include <new>

#include "hanoi/error.hpp"
#include "variants/key_table.hpp"

namespace hanoi::variants {
namespace {

/// One table holds the positions of both sides, so one look tells whether a position is new, old
/// or a meeting. A position's mark is its distance from the start plus 1, or from the goal negated.
template <class Key>
class TwoWaySearch {
public:
    struct Side {
        Rules rules;
        std::int32_t sign;
        std::vector<Key> frontier = {};
        std::int32_t depth = 0;

        [[nodiscard]] std::int32_t mark(std::int32_t distance) const {
            return sign * (distance + 1);
        }
    };

    TwoWaySearch(const Rules& rules, const Position& start, search::ResourceTracker& tracker)
        : packing_(start),
          start_(packing_.pack(start)),
          tracker_(tracker),
          table_(tracker),
          frontiers_(tracker),
          forward_{rules, 1},
          backward_{rules.reversed(), -1} {
        begin(forward_, start_);
    }

    void explore(std::vector<std::uint64_t>& layers) {
        for (; !forward_.frontier.empty(); advance(forward_, false, UINT64_MAX))
            layers.push_back(forward_.frontier.size());
    }

    void find(const Position& goal, Wanted wanted, const Limits& limits, Searched& found,
              search::Frontiers* record) {
        begin(backward_, packing_.pack(goal));
        Side* side = nullptr;
        while (met_.empty()) {
            found.moves = forward_.depth + backward_.depth + 1;
            side = backward_.frontier.size() < forward_.frontier.size() ? &backward_ : &forward_;
            if (side->frontier.empty()) throw search::Stopped(Outcome::no_solution);
            if (found.moves > limits.moves) throw search::Stopped(Outcome::not_proven);
            advance(*side, wanted == Wanted::all_paths, limits.positions);
            if (record != nullptr && met_.empty())
                record->add(side == &forward_, side->frontier.size());
        }
        if (wanted == Wanted::length) return;
        const auto length = static_cast<std::int32_t>(found.moves);
        mark_paths(side == &forward_ ? predecessors(met_) : met_, length);
        found.paths = follow_marks(length, wanted == Wanted::all_paths);
    }

private:
    void begin(Side& side, const Key& key) {
        table_.add(key, side.mark(0));
        side.frontier.push_back(key);
        tracker_.positions = table_.size();
    }

    /// Goes one level further, unless that meets the other side. The table is asked for many
    /// positions at a time, so that their cache misses overlap.
    void advance(Side& side, bool all_meetings, std::uint64_t most_positions) {
        constexpr std::size_t batch = 64;
        const std::int32_t mark = side.mark(side.depth + 1);
        next_.clear();
        for (std::size_t first = 0; first < side.frontier.size(); first += batch) {
            if (table_.size() > most_positions && met_.empty())
                throw search::Stopped(Outcome::not_proven);
            if (++batches_ % batch == 0) heed_budget();
            reached_.clear();
            for (std::size_t i = first; i < std::min(first + batch, side.frontier.size()); ++i) {
                packing_.each_move(side.frontier[i], side.rules, [&](const Key& key, int, int) {
                    table_.prefetch(key);
                    reached_.push_back(key);
                });
            }
            table_.reserve(reached_.size());
            for (const Key& key : reached_) {
                const std::int32_t earlier = table_.add(key, mark);
                if (earlier == 0) next_.push_back(key);
                if (earlier * side.sign < 0) met_.push_back(key);
            }
            tracker_.positions.store(table_.size(), std::memory_order_relaxed);
            if (!met_.empty() && !all_meetings) return;
        }
        if (!met_.empty()) return;
        side.frontier.swap(next_);
        tracker_.begin_depth(++side.depth + (&side == &forward_ ? backward_ : forward_).depth);
    }

    void heed_budget() {
        const std::uint64_t bytes =
            sizeof(Key) *
            (forward_.frontier.capacity() + backward_.frontier.capacity() + next_.capacity());
        frontiers_.add(bytes - std::exchange(frontier_bytes_, bytes));
        tracker_.poll();
    }

    [[nodiscard]] std::vector<Key> predecessors(const std::vector<Key>& keys) const {
        std::vector<Key> found;
        for (const Key& key : keys) {
            packing_.each_move(key, backward_.rules,
                               [&](const Key& before, int, int) { found.push_back(before); });
        }
        return found;
    }

    /// Goes back from where the sides met, and marks each position on a shortest solution with its
    /// distance from the goal, as those of the other side are marked already.
    void mark_paths(std::vector<Key> layer, std::int32_t length) {
        for (std::int32_t depth = forward_.depth; depth >= 0; --depth) {
            std::vector<Key> on_paths;
            for (const Key& key : layer) {
                if (table_.mark(key) != forward_.mark(depth)) continue;
                table_.mark(key) = backward_.mark(length - depth);
                on_paths.push_back(key);
            }
            layer = predecessors(on_paths);
        }
    }

    Paths follow_marks(std::int32_t length, bool all) {
        Paths paths;
        search::MemoryReservation held(tracker_);
        KeyTable<Key> nodes(tracker_);  // Each is marked with its number.
        std::vector<std::pair<Key, std::int32_t>> queue{{start_, length}};
        for (std::uint32_t tail = 0; tail < queue.size(); ++tail) {
            const std::int32_t left = queue[tail].second - 1;
            const std::size_t before = paths.edges.size();
            packing_.each_move(
                Key(queue[tail].first), forward_.rules, [&](const Key& key, int from, int to) {
                    if (left < 0 || table_.mark(key) != backward_.mark(left) ||
                        (!all && paths.edges.size() > before))
                        return;
                    nodes.reserve(1);
                    if (nodes.add(key, static_cast<std::int32_t>(queue.size())) == 0)
                        queue.emplace_back(key, left);
                    paths.edges.push_back({tail, static_cast<std::uint32_t>(nodes.mark(key)),
                                           static_cast<std::uint8_t>(from),
                                           static_cast<std::uint8_t>(to)});
                });
            held.add(sizeof queue[0] + (paths.edges.size() - before) * sizeof(Paths::Edge));
        }
        paths.nodes = static_cast<std::uint32_t>(queue.size());
        return paths;
    }

    Packing<Key> packing_;
    Key start_;
    search::ResourceTracker& tracker_;
    KeyTable<Key> table_;
    search::MemoryReservation frontiers_;
    std::uint64_t frontier_bytes_ = 0;
    std::uint64_t batches_ = 0;
    Side forward_;
    Side backward_;
    std::vector<Key> next_;
    std::vector<Key> reached_;
    std::vector<Key> met_;  // Positions of the other side that the last level has reached.
};

/// Gives `work` a search with the smallest keys that hold the positions, and a position's cost
/// beside that of the smallest keys. Returns why it stopped.
template <class Work>
Outcome with_search(const Rules& rules, const Position& start, search::ResourceTracker& tracker,
                    Work work) {
    const std::size_t bits = bits_needed(start);
    try {
        if (bits <= 64) {
            work(TwoWaySearch<std::uint64_t>(rules, start, tracker), 1);
        } else if (bits <= 128) {
            work(TwoWaySearch<Key128>(rules, start, tracker), 2);
        } else if (bits <= WideKey().size()) {
            work(TwoWaySearch<WideKey>(rules, start, tracker), 32);
        } else {
            return Outcome::out_of_memory;
        }
    } catch (const search::Stopped& stop) {
        return stop.outcome;
    } catch (const std::bad_alloc&) {
        return Outcome::out_of_memory;
    }
    return Outcome::done;
}

/// The number of positions, if each is known to be within reach of every other; or else 0.
double connected_positions(const Rules& rules, const Variant& variant) {
    if (variant.has_short_pegs() || !rules.strongly_connected()) return 0;
    double positions = 1;
    // A piece can go above any of its size that came before it, or be the lowest on any peg.
    for (int piece = 1; piece <= variant.pieces() && positions < 1e100; ++piece) {
        const int before = piece - variant.find({variant.piece(piece).size}).first;
        positions *=
            static_cast<double>(before + rules.pegs()) / (piece - variant.alike(piece).first + 1);
    }
    return positions;
}

}  // namespace

Natural Paths::count() const {
    std::vector<Natural> ways(nodes);
    ways[0] = 1;
    for (const Edge& edge : edges) ways[edge.head] += ways[edge.tail];
    return ways.back();
}

std::vector<Move> Paths::moves(const Puzzle& puzzle) const {
    Board board(puzzle.rules(), puzzle.start());
    std::vector<Move> moves;
    std::uint32_t node = 0;
    for (const Edge& edge : edges) {
        if (edge.tail != node) continue;
        board.play(moves.emplace_back(Move{board.top(edge.from), edge.from, edge.to}));
        node = edge.head;
    }
    return moves;
}

std::vector<Move> Paths::first_moves(const Puzzle& puzzle) const {
    const Board board(puzzle.rules(), puzzle.start());
    std::vector<Move> moves;
    for (auto edge = edges.begin(); edge != edges.end() && edge->tail == 0; ++edge)
        moves.push_back({board.top(edge->from), edge->from, edge->to});
    return moves;
}

Searched shortest(const Puzzle& puzzle, Wanted wanted, const Limits& limits, const Budget& budget,
                  search::Frontiers* record) {
    Searched found;
    if (puzzle.start() == puzzle.goal()) return found;
    search::ResourceTracker tracker(budget);
    found.moves = 1;
    found.outcome =
        with_search(puzzle.rules(), puzzle.start(), tracker, [&](auto&& sides, int cost) {
            sides.find(puzzle.goal(), wanted, {limits.positions / cost, limits.moves}, found,
                       record);
        });
    // No budget would do for positions that cannot be packed, so a search to the end is refused.
    if (found.outcome == Outcome::out_of_memory && bits_needed(puzzle.start()) > WideKey().size()) {
        if (limits.positions == UINT64_MAX)
            throw InputError(
                "a position of this puzzle is past the search's limit of 1,024 bits: use fewer "
                "pieces");
        found.outcome = Outcome::not_proven;
    }
    return found;
}

Exploration explore(const Rules& rules, const Position& start, const Budget& budget) {
    constexpr double least_bytes = 24;  // Of a position, in a table that is as full as it gets.
    require_one_process(budget);
    Exploration found;
    search::ResourceTracker tracker(budget);
    const double bytes = connected_positions(rules, *start.variant()) * least_bytes;
    if (bytes > 1e6 && bytes > static_cast<double>(tracker.memory_limit()))
        return {Outcome::out_of_memory, {}, bytes};
    found.outcome = with_search(rules, start, tracker,
                                [&](auto&& sides, int /*cost*/) { sides.explore(found.layers); });
    return found;
}

void require_one_process(const Budget& budget) {
    if (budget.cluster == nullptr && !budget.work_dir) return;
    throw InputError(budget.cluster != nullptr
                         ? "hanoi-mpi searches only the classic disks: use hanoi for a variant"
                         : "a variant is searched in memory alone: leave out the work folder");
}

}  // namespace hanoi::variants
