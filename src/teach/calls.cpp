#include "teach/calls.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "solve/methods.hpp"

namespace hanoi::teach {

Calls::Calls(Plan plan) : plan_(std::move(plan)) {
    ends_.reserve(plan_.graph().nodes.size());
    for (const plan::Node& node : plan_.graph().nodes) {
        ends_.push_back({pile(node, false), pile(node, true)});
    }
}

// Finds which of a node's largest disks stand on one peg before it, or after it. A disk's peg is
// given by the first (or last) part that moves it. Each part knows only its own pile, so the result
// may include fewer disks than it could, but never a wrong one.
Calls::Pile Calls::pile(const plan::Node& node, bool after) const {
    const plan::Graph& graph = plan_.graph();
    const auto parts = graph.parts_of(node);
    Pile found{0, node.highest_disk + 1};
    for (int disk = node.highest_disk; disk >= node.lowest_disk; disk = found.lowest - 1) {
        Pile next{0, disk + 1};
        int claimed = 0;  // The largest smaller disk that a part nearer this end covers.
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const plan::Part& part = parts[after ? parts.size() - 1 - i : i];
            int lowest = part.offset;
            int highest = part.offset;
            const Move move = part.as_move();
            Pile own{after ? move.to : move.from, move.disk};
            if (!part.is_move()) {
                lowest += graph.nodes[part.node].lowest_disk;
                highest += graph.nodes[part.node].highest_disk;
                const Pile inner = after ? ends_[part.node].after : ends_[part.node].before;
                own = {graph.maps[part.map][inner.peg], inner.lowest + part.offset};
            }
            if (highest < disk) {
                claimed = std::max(claimed, highest);
            } else if (lowest <= disk) {
                next = {own.peg, std::max(own.lowest, claimed + 1)};
                break;
            }
        }
        if (next.lowest > disk || (disk < node.highest_disk && next.peg != found.peg)) break;
        found = next;
    }
    return found;
}

Call Calls::call_of(plan::Instance instance, int depth, const Natural& first) const {
    const plan::Graph& graph = plan_.graph();
    // A call that only passes its work on would appear twice.
    for (auto parts = graph.parts_of(graph.nodes[instance.node]);
         parts.size() == 1 && !parts[0].is_move();
         parts = graph.parts_of(graph.nodes[instance.node])) {
        instance = instance.callee(graph, parts[0]);
    }
    const plan::Node& node = graph.nodes[instance.node];
    const auto tower = [&](const Pile& end) {
        return end.lowest == node.lowest_disk ? std::optional<int>(instance.pegs[end.peg])
                                              : std::nullopt;
    };
    return {depth,
            node.lowest_disk + instance.offset,
            node.highest_disk + instance.offset,
            tower(ends_[instance.node].before),
            tower(ends_[instance.node].after),
            first,
            first + node.length - 1,
            std::nullopt,
            instance};
}

Call Calls::part_of(const Call& caller, const plan::Part& part, const Natural& first) const {
    const int depth = caller.depth + 1;
    if (!part.is_move()) return call_of(caller.instance.callee(plan_.graph(), part), depth, first);
    const Move move = caller.instance.move(part);
    return {depth, move.disk, move.disk, move.from, move.to, first, first, move, {}};
}

std::optional<Call> Calls::root() const {
    if (plan_.length() == 0) return std::nullopt;
    return call_of({plan_.graph().root}, 0, 1);
}

std::vector<Call> Calls::inside(const Call& call, std::size_t most) const {
    std::vector<Call> calls;
    if (call.move) return calls;
    const plan::Graph& graph = plan_.graph();
    for (const plan::Part& part : graph.parts_of(graph.nodes[call.instance.node])) {
        if (calls.size() == most) break;
        calls.push_back(part_of(call, part, calls.empty() ? call.first : calls.back().last + 1));
    }
    return calls;
}

std::vector<Call> Calls::stack_at(const Natural& number) const {
    if (number > plan_.length()) {
        throw InputError(fmt::format("move {} is past the end: the solution has {}",
                                     abridged(number), counted(plan_.length(), "move")));
    }
    std::vector<Call> stack;
    if (number == 0) return stack;
    const plan::Graph& graph = plan_.graph();
    for (Call call = *root(); !call.move;) {
        stack.push_back(call);
        Natural first = call.first;
        for (const plan::Part& part : graph.parts_of(graph.nodes[call.instance.node])) {
            Natural next = first + (part.is_move() ? 1 : graph.nodes[part.node].length);
            if (number < next) {
                call = part_of(call, part, first);
                break;
            }
            first = std::move(next);
        }
    }
    return stack;
}

std::optional<std::vector<TreeNode>> Calls::tree(std::uint64_t most_moves) const {
    if (plan_.length() > most_moves) return std::nullopt;
    std::vector<TreeNode> nodes;
    std::vector<TreeNode> pending;
    if (const std::optional<Call> whole = root()) pending.push_back({*whole});
    while (!pending.empty()) {
        nodes.push_back(std::move(pending.back()));
        pending.pop_back();
        const std::vector<Call> parts = inside(nodes.back().call);
        for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
            pending.push_back({*part, static_cast<int>(nodes.size()) - 1});
        }
    }
    return nodes;
}

bool makes_calls(Method method) {
    return method != Method::search && method != Method::abstraction;
}

CallStyle call_style(const Puzzle& puzzle, Method method) {
    return makes_calls(method) && fits(Method::recursive, puzzle) ? CallStyle::code
                                                                  : CallStyle::words;
}

std::string code_text(const classic::Task& task, const Labels& labels) {
    return fmt::format("hanoi({}, {}, {}, {})", task.disks, labels[task.from], labels[task.to],
                       labels[task.spare()]);
}

std::string range_text(int smallest, int largest) {
    return smallest == largest ? std::to_string(largest) : fmt::format("{}-{}", smallest, largest);
}

std::string to_text(const Call& call, const Labels& labels, CallStyle style) {
    if (style == CallStyle::code && !call.move) {
        return code_text({call.largest, call.from.value(), call.to.value()}, labels);
    }
    const std::string disks = (call.smallest == call.largest ? "disk " : "disks ") +
                              range_text(call.smallest, call.largest);
    if (call.from && call.to) {
        return fmt::format("{} from {} to {}", disks, labels[*call.from], labels[*call.to]);
    }
    if (call.to) return fmt::format("gather {} on {}", disks, labels[*call.to]);
    if (call.from) return fmt::format("spread {} from {}", disks, labels[*call.from]);
    return "rearrange " + disks;
}

}  // namespace hanoi::teach
