#include "teach/reasons.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "teach/calls.hpp"
#include "teach/counter.hpp"
#include "teach/phrases.hpp"

namespace hanoi::teach {
namespace {

using classic::Objection;
using classic::Task;

Candidate judged(const Move& move, const Move& chosen, const std::optional<Move>& last,
                 const Board& board, const Labels& labels) {
    if (move == chosen) return {move, 0, ""};
    if (!last) return {move, 0, "the tower would end on the wrong peg"};
    const Objection objection = classic::objection(board, move, *last);
    if (objection == Objection::same_disk) {
        return {move, 1, fmt::format("disk {} has just moved", move.disk)};
    }
    if (objection == Objection::same_parity) {
        return {move, 2,
                fmt::format("disk {} on {} is {} too", board.top(move.to), labels[move.to],
                            parity_text(move.disk))};
    }
    return {move, 3, fmt::format("{} is empty, and {} is not", labels[move.to], labels[chosen.to])};
}

}  // namespace

std::vector<Statement> body_of(const Task& call, const Rules& rules, const Labels& labels) {
    const int rest = call.disks - 1;
    const auto smaller = [&](int from, int to, const char* purpose) {
        return Statement{code_text({rest, from, to}, labels),
                         rest == 0 ? "base case: does nothing" : purpose, rest, std::nullopt};
    };
    const auto largest = [&](int from, int to) {
        const Move move{call.disks, from, to};
        return Statement{"move " + move_text(move, labels), "", call.disks, move};
    };
    const int spare = call.spare();
    if (rules.allows(call.from, call.to)) {
        return {smaller(call.from, spare, "clear the way"), largest(call.from, call.to),
                smaller(spare, call.to, "put the others on top")};
    }
    return {smaller(call.from, call.to, "clear the way"), largest(call.from, spare),
            smaller(call.to, call.from, "clear the way again"), largest(spare, call.to),
            smaller(call.from, call.to, "put the others on top")};
}

std::string job_text(const classic::Job& job, const Labels& labels) {
    return fmt::format("{} {}, {}", job.largest_only ? "disk" : "tower", job.task.disks,
                       way_text(job.task.from, job.task.to, labels));
}

BinaryReason binary_reason(const Task& task, const Natural& number) {
    const int disk = counter_of(number, number.bit_width()).disk;
    const Natural low = Natural::power(2, disk - 1);
    const auto sum = [&](const Natural& value) {
        const auto remainder = static_cast<int>((value % 3).saturated());
        return PegSum{value, remainder, classic::numbered_pegs(task)[remainder]};
    };
    return {disk, sum(number - low), sum(number + low)};
}

std::string peg_numbers_text(const Task& task, const Labels& labels) {
    std::vector<std::string> names;
    for (const int peg : classic::numbered_pegs(task)) {
        names.push_back(fmt::format("{} is peg {}", labels[peg], names.size()));
    }
    return listed(names, "and");
}

std::array<int, 3> circle_of(int disk, const Task& task) {
    const int step = classic::direction_of(disk, task);
    return {task.from, (task.from + step) % 3, (task.from + 2 * step) % 3};
}

std::string circle_text(int disk, const Task& task, const Labels& labels) {
    const std::array pegs = circle_of(disk, task);
    return fmt::format("{0}->{1}->{2}->{0}", labels[pegs[0]], labels[pegs[1]], labels[pegs[2]]);
}

std::string fractal_reason(const Move& move, const Board& before, const Task& task,
                           const Labels& labels) {
    const int next = (move.from + classic::direction_of(1, task)) % 3;
    if (move.to == next) return labels[next] + " is the next peg";
    return fmt::format("{} is next, but holds the smaller disk {}", labels[next], before.top(next));
}

ParityReason parity_reason(const Move& chosen, const std::optional<Move>& last, const Board& before,
                           const Task& task, const Labels& labels) {
    ParityReason reason{{}, "first_move", ""};
    if (last) {
        reason.rule = "same_disk";
        reason.text = fmt::format("rule 1: the only legal move that is not disk {}'s", last->disk);
    } else {
        reason.text = fmt::format("n = {} is {}, so disk 1 starts towards the {}", task.disks,
                                  parity_text(task.disks), chosen.to == task.to ? "goal" : "spare");
    }
    for (const Move& move : before.legal_moves()) {
        const Candidate& other =
            reason.candidates.emplace_back(judged(move, chosen, last, before, labels));
        if (other.rule < 2) continue;
        reason.rule = other.rule == 2 ? "same_parity" : "not_empty";
        reason.text =
            fmt::format("rule {}: not to {} ({})", other.rule, labels[move.to], other.objection);
    }
    return reason;
}

}  // namespace hanoi::teach
