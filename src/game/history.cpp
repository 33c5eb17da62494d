#include "game/history.hpp"

#include <algorithm>

namespace hanoi::game {
namespace {

Mover mover_of(const Event& event) {
    if (event.action == Action::move) return Mover::player;
    return event.linked ? Mover::link : Mover::game;
}

}  // namespace

Move clamped(const Move& move) {
    const auto peg = [](int index) { return index < 0 ? max_pegs : index; };
    return {std::max(move.disk, 0), peg(move.from), peg(move.to)};
}

Move History::meant(const Move& move) const {
    const Variant* variant = puzzle_.variant();
    if (variant == nullptr) return move;
    return {board_.nearest_top(variant->alike(move.disk), move.from), move.from, move.to};
}

bool History::is_same(const std::optional<Move>& own, const Move& logged) const {
    const Variant* variant = puzzle_.variant();
    return own && own->from == logged.from && own->to == logged.to &&
           (variant != nullptr ? variant->alike(own->disk).holds(logged.disk)
                               : own->disk == logged.disk);
}

std::optional<Move> History::to_undo() const {
    return standing_ > 0 ? std::optional(line_[standing_ - 1]) : std::nullopt;
}

std::optional<Move> History::to_redo() const {
    return standing_ < line_.size() ? std::optional(line_[standing_]) : std::nullopt;
}

bool History::apply(const Event& event) {
    switch (event.action) {
        case Action::move:
        case Action::assist:
            if (board_.play(event.move) != Fault::none) return false;
            line_.resize(standing_);
            line_.push_back({board_.top(event.move.to), event.move.from, event.move.to});
            movers_.resize(standing_++);
            movers_.push_back(mover_of(event));
            if (event.action == Action::assist) ++tally_.assisted;
            break;
        case Action::undo:
            if (!is_same(to_undo(), event.move)) return false;
            take_back(event.move);
            break;
        case Action::redo:
            if (!is_same(to_redo(), event.move)) return false;
            board_.play(line_[standing_++]);
            break;
        case Action::restart:
            tally_.undone += standing_;
            standing_ = 0;
            board_ = Board(puzzle_.rules(), puzzle_.start());
            break;
        case Action::refused:
            ++tally_.refused;
            break;
        case Action::hint:
            ++tally_.hints;
            break;
    }
    tally_.milliseconds = std::max(tally_.milliseconds, event.milliseconds);
    return true;
}

Fault History::fault_in(const Entry& entry, std::string_view text) const {
    if (entry.event.action == Action::undo || entry.event.action == Action::redo) {
        reject_line(text, entry.text, "that is not the next move to undo or redo");
    }
    return board_.judge(entry.event.move);
}

void History::take_back(const Move& move) {
    if (board_.play(reversed(move)) != Fault::none) {  // The arc goes one way only.
        Board backwards(puzzle_.rules().reversed(), board_.position());
        backwards.play(reversed(move));
        board_ = Board(puzzle_.rules(), backwards.position());
    }
    --standing_;
    ++tally_.undone;
}

}  // namespace hanoi::game
