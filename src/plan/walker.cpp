#include "plan/walker.hpp"

#include <fmt/format.h>

#include <numeric>
#include <set>

#include "base/words.hpp"
#include "hanoi/error.hpp"

namespace hanoi::plan {
namespace {

/// The disks whose last move has not been found yet, as a union-find over "the next such disk".
class Unplaced {
public:
    explicit Unplaced(int disks) : next_(disks + 2) { std::iota(next_.begin(), next_.end(), 0); }

    bool any(int lowest, int highest) {
        int disk = lowest;
        while (next_[disk] != disk) disk = next_[disk] = next_[next_[disk]];
        return disk <= highest;
    }
    void remove(int disk) { next_[disk] = disk + 1; }

private:
    std::vector<int> next_;
};

/// A variant's position, from the last move of each piece that has moved, the latest first. The
/// later a piece came to its peg, the higher it lies.
Position after_last_moves(const Position& start, const std::vector<Move>& moves) {
    std::vector<bool> moved(start.disks() + 1);
    for (const Move& move : moves) moved[move.disk] = true;
    Stacks stacks = start.stacks();
    for (std::vector<int>& stack : stacks)
        std::erase_if(stack, [&](int piece) { return moved[piece]; });
    for (auto move = moves.rbegin(); move != moves.rend(); ++move)
        stacks[move->to].push_back(move->disk);
    return {start.shared_variant(), stacks};
}

}  // namespace

Walker::Walker(const Graph& graph, Natural skip) : graph_(&graph) {
    const Natural& length = graph.nodes[graph.root].length;
    if (skip > length) {
        throw InputError(fmt::format("move {} is past the end: the solution has {}", abridged(skip),
                                     counted(length, "move")));
    }
    push({graph.root});
    while (skip != 0) {
        const Part& part = *advance();
        if (part.is_move()) {
            skip -= 1;
        } else if (graph.nodes[part.node].length <= skip) {
            skip -= graph.nodes[part.node].length;
        } else {
            enter(part);
        }
    }
}

// Each disk is where its last move put it, so read the plan backwards from here. A call is
// skipped when all its disks are placed, or when a later call of it has been read already.
Position Walker::position() const {
    const Position& start = graph_->start;
    std::vector<std::uint8_t> peg_of(start.disks());
    for (int disk = 1; disk <= start.disks(); ++disk) {
        peg_of[disk - 1] = static_cast<std::uint8_t>(start.peg_of(disk));
    }
    struct Unread {
        Instance instance;
        std::span<const Part> parts;
    };
    std::vector<Unread> stack;
    for (const Frame& frame : frames_) {
        const auto parts = graph_->parts_of(graph_->nodes[frame.instance.node]);
        const bool call_in_progress = &frame != &frames_.back();
        const auto done = frame.next - parts.data() - (call_in_progress ? 1 : 0);
        stack.push_back({frame.instance, parts.first(done)});
    }
    Unplaced unplaced(start.disks());
    std::vector<Move> last_moves;
    std::set<std::pair<NodeId, int>> read;
    while (!stack.empty()) {
        Unread& top = stack.back();
        if (top.parts.empty()) {
            stack.pop_back();
            continue;
        }
        const Part& part = top.parts.back();
        top.parts = top.parts.first(top.parts.size() - 1);
        if (part.is_move()) {
            const Move move = top.instance.move(part);
            if (!unplaced.any(move.disk, move.disk)) continue;
            peg_of[move.disk - 1] = static_cast<std::uint8_t>(move.to);
            unplaced.remove(move.disk);
            if (start.variant() != nullptr) last_moves.push_back(move);
            continue;
        }
        const Node& node = graph_->nodes[part.node];
        const int offset = top.instance.offset + part.offset;
        if (unplaced.any(node.lowest_disk + offset, node.highest_disk + offset) &&
            read.emplace(part.node, offset).second) {
            stack.push_back({top.instance.callee(*graph_, part), graph_->parts_of(node)});
        }
    }
    if (start.variant() != nullptr) return after_last_moves(start, last_moves);
    return {start.pegs(), std::move(peg_of)};
}

}  // namespace hanoi::plan
