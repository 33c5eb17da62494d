#include "search/bidirectional_search.hpp"

#include <algorithm>

#include "search/path_recovery.hpp"

namespace hanoi::search {

BidirectionalSearch::BidirectionalSearch(Engine& engine, const Position& start,
                                         const Position& goal, Frontiers* record)
    : engine_(&engine),
      start_(word_of(start)),
      goal_(word_of(goal)),
      shared_(engine.symmetry.fixing(pegs_in(start_) | pegs_in(goal_))),
      middle_(engine.tracker),
      record_(record) {}

BidirectionalSearch::Verdict BidirectionalSearch::search(std::uint64_t limit) {
    Checkpoints checkpoints(*engine_, start_, goal_);
    if (checkpoints.finished()) {
        const Verdict verdict = unpack_result(checkpoints.notes());
        if (verdict == Verdict::no_solution) return verdict;
        if (lower_bound_ >= limit) return Verdict::none_shorter;
        if (verdict == Verdict::found) return verdict;
    }
    const auto mirror =
        engine_->use_symmetry ? find_mirror(engine_->rules, start_, goal_) : std::nullopt;
    const Verdict verdict = mirror ? search_mirrored(*mirror, limit, checkpoints)
                                   : search_both_sides(limit, checkpoints);
    checkpoints.finish([&] { return pack_result(verdict); });
    return verdict;
}

std::string BidirectionalSearch::pack_result(Verdict verdict) const {
    std::string out;
    pack(out, static_cast<std::uint64_t>(verdict));
    pack(out, lower_bound_);
    pack(out, middle_.depth);
    for (const Word& position : middle_.positions) out += position;
    return out;
}

BidirectionalSearch::Verdict BidirectionalSearch::unpack_result(Unpacker in) {
    const auto verdict = static_cast<Verdict>(in.number(2));
    lower_bound_ = in.number();
    middle_.depth = in.number(lower_bound_);
    middle_.positions.clear();
    while (!in.rest().empty())
        middle_.positions.push_back(take_word(in, start_.size(), engine_->rules));
    Unpacker::require(verdict != Verdict::found || !middle_.positions.empty());
    return verdict;
}

/// Chooses the renamings for a search with the symmetry `own`. Each coset costs a look-up for every
/// bucket, so if there are too many, `own` is reduced to the symmetry that both ends share.
Comparison BidirectionalSearch::comparison(Symmetry& own) const {
    constexpr std::size_t most_cosets = 64;
    if (auto images = own.cosets(shared_, most_cosets)) return {shared_, std::move(*images)};
    own = shared_;
    return {shared_};
}

BidirectionalSearch::Verdict BidirectionalSearch::search_both_sides(std::uint64_t limit,
                                                                    Checkpoints& checkpoints) {
    Symmetry from_start = engine_->symmetry.fixing(pegs_in(start_));
    Symmetry from_goal = engine_->symmetry.fixing(pegs_in(goal_));
    const bool start_leads =
        std::popcount(from_start.movable()) <= std::popcount(from_goal.movable());
    const Comparison how = comparison(start_leads ? from_start : from_goal);
    const auto disks = static_cast<int>(start_.size());
    BreadthFirstSearch forwards(*engine_, Direction::forwards, disks, from_start);
    BreadthFirstSearch backwards(*engine_, Direction::backwards, disks, from_goal);
    if (!checkpoints.restore({&forwards, &backwards})) {
        forwards.start_from({start_});
        backwards.start_from({goal_});
    }
    lower_bound_ = std::max(lower_bound_, forwards.depth() + backwards.depth() + 1);
    for (std::uint64_t depth = forwards.depth() + backwards.depth() + 1; depth < limit; ++depth) {
        checkpoints.offer({&forwards, &backwards});
        engine_->tracker.begin_depth(depth);
        BreadthFirstSearch& cheaper = forwards.cost() <= backwards.cost() ? forwards : backwards;
        note_round(&cheaper == &forwards, cheaper.advance());
        if (cheaper.exhausted()) return Verdict::no_solution;
        middle_ = start_leads ? find_meeting(*engine_, forwards, backwards, how)
                              : find_meeting(*engine_, backwards, forwards, how);
        middle_.depth = forwards.depth();
        lower_bound_ = std::max(lower_bound_, middle_.positions.empty() ? depth + 1 : depth);
        if (!middle_.positions.empty()) return Verdict::found;
    }
    return Verdict::none_shorter;
}

BidirectionalSearch::Verdict BidirectionalSearch::search_mirrored(const PegMap& mirror,
                                                                  std::uint64_t limit,
                                                                  Checkpoints& checkpoints) {
    Symmetry own = engine_->symmetry.fixing(pegs_in(start_));
    Comparison how = comparison(own);
    how.mirror = mirror;
    if (record_ != nullptr) record_->mirrored = true;
    std::uint64_t radius = 0;
    {
        BreadthFirstSearch bfs(*engine_, Direction::forwards, static_cast<int>(start_.size()), own);
        if (!checkpoints.restore({&bfs})) bfs.start_from({start_});
        radius = bfs.depth();
        do {
            lower_bound_ = std::max(lower_bound_, 2 * radius + 1);
            if (2 * radius + 1 >= limit) return Verdict::none_shorter;
            checkpoints.offer({&bfs});
            engine_->tracker.begin_depth(2 * ++radius);
            const std::uint64_t size = bfs.advance();
            if (bfs.exhausted()) return Verdict::no_solution;
            middle_ = find_meeting(*engine_, bfs, bfs, how);
            note_round(true, size);
            if (middle_.positions.empty()) note_round(false, size);
        } while (middle_.positions.empty());
    }
    // Both sides grew at once, so the length is 2r or 2r - 1. It is the latter if some of the
    // meeting lies only r - 1 from the goal, and then only that part is on shortest solutions.
    middle_.depth = radius;
    const PathLayer nearer =
        middle_layer(*engine_, middle_, single(goal_, 2 * radius - 1), shared_);
    if (nearer.positions.empty()) {
        lower_bound_ = 2 * radius;
        if (record_ != nullptr) note_round(false, record_->from_start.back());
    } else {
        middle_ = layer_between(*engine_, middle_, nearer, shared_, 0, 0);
    }
    return lower_bound_ < limit ? Verdict::found : Verdict::none_shorter;
}

void BidirectionalSearch::note_round(bool at_start, std::uint64_t size) {
    if (record_ != nullptr) record_->add(at_start, size);
}

PathLayer BidirectionalSearch::single(const Word& position, std::uint64_t depth) {
    PathLayer layer(engine_->tracker);
    layer.depth = depth;
    layer.positions = {position};
    return layer;
}

std::vector<Move> BidirectionalSearch::moves(std::uint64_t most) {
    const PathLayer middle = single(middle_.positions.front(), middle_.depth);
    std::vector<Move> moves;
    add_moves(single(start_, 0), middle, most, moves);
    add_moves(middle, single(goal_, lower_bound_), most, moves);
    return moves;
}

void BidirectionalSearch::add_moves(const PathLayer& from, const PathLayer& to, std::uint64_t most,
                                    std::vector<Move>& moves) {
    if (from.depth == to.depth || from.depth >= most) return;
    const Word& before = from.positions.front();
    const Word& after = to.positions.front();
    if (from.depth + 1 == to.depth) {
        const auto [source, target] = std::mismatch(before.begin(), before.end(), after.begin());
        moves.push_back({static_cast<int>(before.end() - source), *source, *target});
        return;
    }
    const Symmetry shared = engine_->symmetry.fixing(pegs_in(before) | pegs_in(after));
    PathLayer middle = middle_layer(*engine_, from, to, shared);
    middle = single(middle.positions.front(), middle.depth);
    add_moves(from, middle, most, moves);
    add_moves(middle, to, most, moves);
}

Natural BidirectionalSearch::count_solutions() {
    std::vector<Natural> ways{1};
    ways = count_paths(*engine_, single(start_, 0), std::move(ways), middle_, shared_);
    return count_paths(*engine_, middle_, std::move(ways), single(goal_, lower_bound_), shared_)[0];
}

std::vector<Move> BidirectionalSearch::first_moves() {
    const PathLayer start = single(start_, 0);
    PathLayer nearest = single(goal_, lower_bound_);
    if (middle_.depth > 0) {
        nearest.depth = middle_.depth;
        nearest.positions = middle_.positions;
    }
    while (nearest.depth > 1) nearest = middle_layer(*engine_, start, nearest, shared_);
    std::vector<Move> best;
    for (const Successor& step : successors_in(*engine_, start_, nearest, shared_))
        best.push_back(step.move);
    return best;
}

}  // namespace hanoi::search
