#pragma once

#include "hanoi/natural.hpp"
#include "search/checkpoints.hpp"
#include "search/frontiers.hpp"
#include "search/meeting.hpp"

namespace hanoi::search {

/// Finds the shortest solutions of one puzzle by breadth-first search from both ends.
///
/// The two searches advance until they meet, and then only the positions where they met are kept.
/// The moves and the number of solutions come from much smaller searches between known positions
/// (path_recovery.hpp). Every method may throw Stopped or WorkLimitReached.
class BidirectionalSearch {
public:
    enum class Verdict : std::uint8_t { found, none_shorter, no_solution };

    /// The start must differ from the goal. `record`, if given, gains each round that is searched,
    /// and so is not for a search that resumes from a checkpoint.
    BidirectionalSearch(Engine& engine, const Position& start, const Position& goal,
                        Frontiers* record = nullptr);

    /// Looks for a solution shorter than `limit`.
    Verdict search(std::uint64_t limit = unlimited);
    /// No solution is shorter. Valid even after an exception; the length once one is found.
    [[nodiscard]] std::uint64_t lower_bound() const { return lower_bound_; }

    // These need a search that ended with `found`.
    /// One shortest solution, or as much of it as holds its first `most` moves. The choice depends
    /// on the puzzle alone.
    std::vector<Move> moves(std::uint64_t most = unlimited);
    Natural count_solutions();
    /// The first moves of all shortest solutions.
    std::vector<Move> first_moves();

private:
    Verdict search_both_sides(std::uint64_t limit, Checkpoints& checkpoints);
    Verdict search_mirrored(const PegMap& mirror, std::uint64_t limit, Checkpoints& checkpoints);
    [[nodiscard]] std::string pack_result(Verdict verdict) const;
    Verdict unpack_result(Unpacker in);
    Comparison comparison(Symmetry& own) const;
    void note_round(bool at_start, std::uint64_t size);
    PathLayer single(const Word& position, std::uint64_t depth);
    void add_moves(const PathLayer& from, const PathLayer& to, std::uint64_t most,
                   std::vector<Move>& moves);

    Engine* engine_;
    Word start_;
    Word goal_;
    Symmetry shared_;
    std::uint64_t lower_bound_ = 1;
    PathLayer middle_;
    Frontiers* record_;
};

}  // namespace hanoi::search
