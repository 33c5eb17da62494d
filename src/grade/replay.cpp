#include "grade/replay.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "grade/step_fault.hpp"

namespace hanoi {
namespace {

// One distance is computed for this many moves, so its cost disappears.
constexpr std::size_t moves_between_checkpoints = 1 << 18;

std::uint32_t packed(const Move& move) {
    return static_cast<std::uint32_t>(move.from | move.to << 5) |
           static_cast<std::uint32_t>(move.disk) << 10U;
}

Move unpacked(std::uint32_t move) {
    return {static_cast<int>(move >> 10U), static_cast<int>(move & 31U),
            static_cast<int>(move >> 5U & 31U)};
}

}  // namespace

Replay::Replay(const Puzzle& puzzle, Distances* distances, bool keep_moves)
    : puzzle_(puzzle),
      distances_(distances),
      keep_moves_(keep_moves),
      board_(puzzle.rules(), puzzle.start()),
      checkpoint_(board_) {
    for (int disk = 1; disk <= puzzle.disks(); ++disk) {
        misplaced_ += puzzle.start().peg_of(disk) != puzzle.goal().peg_of(disk) ? 1 : 0;
        homes_.push_back(static_cast<std::uint8_t>(puzzle.goal().peg_of(disk)));
    }
    goals_ = at_goal() ? 1 : 0;
    minimum_ = distance(puzzle.start());
    seeking_ = minimum_ && minimum_->solvable;
}

std::optional<Distances::Known> Replay::distance(const Position& position) const {
    if (puzzle_.is_goal(position)) return Distances::Known{};
    return distances_ != nullptr ? distances_->distance(puzzle_.from(position)) : std::nullopt;
}

std::uint64_t Replay::towers_built(std::span<const std::uint32_t> moves) const {
    std::array<int, max_pegs> heights{};
    for (int disk = 1; disk <= puzzle_.disks(); ++disk)
        ++heights.at(board_.position().peg_of(disk));
    std::uint64_t towers = 0;
    for (auto last = moves.rbegin(); last != moves.rend(); ++last) {
        const Move move = unpacked(*last);
        if (heights.at(move.to)-- == puzzle_.disks())
            towers += std::count(puzzle_.goal_pegs().begin(), puzzle_.goal_pegs().end(), move.to);
        ++heights.at(move.from);
    }
    return towers;
}

void Replay::pass_checkpoint() {
    if (recent_.size() < moves_between_checkpoints) return;
    seek_detour(seeking_ ? distance(board_.position()) : std::nullopt);
}

std::size_t Replay::play(std::span<const read::Step> steps) {
    pass_checkpoint();
    const std::size_t before = recent_.size();
    if (puzzle_.variant() != nullptr) {
        play_pieces(steps);
    } else {
        play_disks(steps);
    }
    const std::span<const std::uint32_t> moves = std::span(recent_).subspan(before);
    if (keep_moves_)
        std::transform(moves.begin(), moves.end(), std::back_inserter(kept_), unpacked);
    played_ += moves.size();
    return moves.size();
}

void Replay::play_pieces(std::span<const read::Step> steps) {
    const Board goal(puzzle_.rules(), puzzle_.goal());
    for (const read::Step& step : steps) {
        const Move move = move_of(step, board_);
        if (board_.judge(move) != Fault::none || !places_hold(step, move, board_)) break;
        board_.play(move);
        // Comparing whole positions is slow, and two heights nearly always tell.
        const int height = board_.height(move.to);
        const bool may_be_goal =
            height == puzzle_.disks() ||
            (height == goal.height(move.to) && board_.height(move.from) == goal.height(move.from));
        goals_ += may_be_goal && at_goal() ? 1 : 0;
        recent_.push_back(packed(move));
    }
}

void Replay::play_disks(std::span<const read::Step> steps) {
    const std::size_t before = recent_.size();
    recent_.resize(before + steps.size());
    std::uint32_t* out = recent_.data() + before;
    // In locals that nothing else can point to, the loop need not reload them after each store.
    Board board = std::move(board_);
    const std::uint8_t* const homes = homes_.data();
    int misplaced = misplaced_;
    int largest = largest_moved_;
    std::uint64_t goals = goals_;
    for (const read::Step& step : steps) {
        const bool plain = is_plain(step);
        const Move move = plain ? plain_move_of(step, board) : move_of(step, board);
        if (!plain && (board.judge_disk(move) != Fault::none || !places_hold(step, move, board)))
            break;
        if (board.play_disk(move) != Fault::none) break;
        const int home = homes[move.disk];
        misplaced += static_cast<int>(move.from == home) - static_cast<int>(move.to == home);
        goals += misplaced == 0 ? 1 : 0;
        largest = std::max(largest, move.disk);
        *out++ = packed(move);
    }
    board_ = std::move(board);
    misplaced_ = misplaced;
    largest_moved_ = largest;
    recent_.resize(out - recent_.data());
    const std::size_t count = recent_.size() - before;
    goals_ = puzzle_.goal_pegs().empty() ? goals : goals_ + towers_built({out - count, count});
}

void Replay::shrink(const Puzzle& puzzle, Distances& distances) {
    puzzle_ = puzzle;
    distances_ = &distances;
    board_ = Board(puzzle.rules(), board_.position().smallest(puzzle.disks()));
    minimum_ = distance(puzzle.start());
    seeking_ = false;
    goals_ = 0;
}

// A move shortens the distance by one at most, so once an answer is behind it stays behind, and
// the first detour can be found by halving.
void Replay::seek_detour(const std::optional<Distances::Known>& now) {
    const std::uint64_t base = played_ - recent_.size();
    const auto on_course = [&](const std::optional<Distances::Known>& known, std::uint64_t moves) {
        return known && known->solvable && known->moves + moves == minimum_->moves;
    };
    if (seeking_ && !on_course(now, played_)) {
        seeking_ = false;
        std::size_t good = 0;
        std::size_t bad = recent_.size();
        bool sure = now.has_value();  // That `bad` is behind, and not merely unknown.
        int unknowns_left = 2;        // Each has cost a whole search.
        while (bad > good + 1 && unknowns_left > 0) {
            const std::size_t middle = good + (bad - good) / 2;
            Board board = checkpoint_;
            for (std::size_t i = good; i < middle; ++i) board.play(unpacked(recent_[i]));
            const bool too_many = Natural(base + middle) > minimum_->moves;
            const auto known = too_many ? std::nullopt : distance(board.position());
            if (on_course(known, base + middle)) {
                good = middle;
                checkpoint_ = std::move(board);
            } else {
                bad = middle;
                sure = too_many || known;
                unknowns_left -= sure ? 0 : 1;
            }
        }
        if (sure && bad == good + 1) first_detour_ = base + bad;
    }
    if (seeking_) checkpoint_ = board_;
    recent_.clear();
}

void Replay::finish(Report& report) {
    const std::optional<Distances::Known> now = distance(board_.position());
    report.puzzle = puzzle_;
    seek_detour(now);
    report.legal_moves = played_;
    report.state = board_.position();
    report.first_detour = first_detour_;
    report.moves = std::move(kept_);
    if (minimum_ && minimum_->solvable) report.minimum = minimum_->moves;
    if (!now || !now->solvable) return;
    report.remaining = now->moves;
    if (now->moves == 0) return;
    report.best_move = distances_->best_move(puzzle_.from(board_.position()));
}

}  // namespace hanoi
