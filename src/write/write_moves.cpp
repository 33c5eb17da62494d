#include "write/write_moves.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "hanoi/write.hpp"
#include "planning/pddl_moves.hpp"
#include "solve/methods.hpp"
#include "write/shared_text.hpp"
#include "write/unique_lines.hpp"

namespace hanoi {
namespace {

// Below this many moves, setting up shared text costs more than it saves.
constexpr std::uint64_t least_shared_moves = 4096;

/// Writes moves one at a time, in the formats that have no writer of their own.
class LineWriter {
public:
    LineWriter(const Plan& plan, const WriteOptions& options, const MoveText& text, Sink& sink)
        : format_(options.format), text_(&text), sink_(&sink), line_(text.longest()) {
        if (format_ == Format::json) buffer_ = "[";
        if (format_ == Format::pddl || format_ == Format::states) {
            const Position position = plan.position_after(options.skip);
            board_.emplace(Rules::classic(position.pegs()), position);
            if (format_ == Format::pddl) actions_.emplace(options.problem, position);
        }
    }

    void add(MoveRun moves) {
        for (const Move& move : moves) {
            if (actions_) {
                actions_->append(buffer_, *board_, move);
                board_->play(move);
            } else if (board_) {
                board_->play(move);
                buffer_ += to_text(board_->position()) + '\n';
            } else {
                const bool no_comma = format_ == Format::json && std::exchange(first_, false);
                buffer_.append(line_.data() + (no_comma ? 1 : 0), text_->write(line_.data(), move));
            }
        }
        if (buffer_.size() >= 1 << 16) flush();
    }

    void flush() {
        sink_->write(buffer_);
        buffer_.clear();
    }

private:
    Format format_;
    const MoveText* text_;
    Sink* sink_;
    std::vector<char> line_;
    std::optional<Board> board_;
    std::optional<planning::PddlMoves> actions_;
    std::string buffer_;
    bool first_ = true;
};

Labels checked_labels(const Plan& plan, const WriteOptions& options) {
    Labels labels = options.labels.value_or(Labels(plan.start().pegs()));
    if (labels.pegs() != plan.start().pegs()) {
        throw InputError(fmt::format("{} labels for {} pegs", labels.pegs(), plan.start().pegs()));
    }
    if (options.format == Format::pddl && plan.start().variant() != nullptr)
        throw InputError("PDDL is written only for the classic disks: choose another format");
    const bool json = options.format == Format::json || options.format == Format::jsonl;
    if (json && labels.clash_with_indexes()) {
        throw InputError(fmt::format(
            "JSON numbers the pegs from 0, so it would not read back with the labels {}: drop the "
            "labels or choose another format",
            quote(labels.to_string())));
    }
    return labels;
}

Natural moves_to_write(const Plan& plan, const WriteOptions& options) {
    if (options.skip > plan.length()) {
        throw InputError(fmt::format("cannot skip {}: the solution has {}",
                                     counted(options.skip, "move"), abridged(plan.length())));
    }
    const Natural rest = plan.length() - options.skip;
    return std::min(rest, options.take.value_or(rest));
}

classic::Task classic_task(const Plan& plan) {
    const int disks = plan.graph().nodes[plan.graph().root].highest_disk;
    return {disks, plan.start().peg_of(1), plan.position_after(plan.length()).peg_of(1)};
}

/// The classic method that must itself be run, if any.
classic::Run method_to_run(const Solution& solution, const WriteOptions& options) {
    const classic::Run run = options.skip == 0 && solution.plan.start().variant() == nullptr
                                 ? classic_run(solution.method)
                                 : nullptr;
    if (run == nullptr || solution.plan.length() == 0) return run;
    // On a line or a cycle the solution is longer, and the plan's calls are the recursion itself.
    const Natural classic_length = Natural::power(2, classic_task(solution.plan).disks) - 1;
    return solution.plan.length() == classic_length ? run : nullptr;
}

template <class Lines>
void write_lines(Lines lines, const Solution& solution, const WriteOptions& options,
                 std::uint64_t moves) {
    const classic::Run method = method_to_run(solution, options);
    if (method != nullptr && moves > 0) {
        method(classic_task(solution.plan), [&](const Move& move) {
            lines.add({&move, 1});
            return --moves > 0;
        });
    } else {
        plan::Walker walker(solution.plan.graph(), options.skip);
        for_each_run(solution.plan.graph(), walker, moves, [&](MoveRun run) { lines.add(run); });
    }
    lines.flush();
}

}  // namespace

std::vector<std::string> format_names() {
    return {"text", "pairs", "json", "jsonl", "csv", "disks", "states", "pddl", "judge"};
}

Format parse_format(std::string_view text) {
    return static_cast<Format>(choose(text, format_names(), "format"));
}

std::shared_ptr<char> Sink::allocate(std::size_t bytes) {
    return {static_cast<char*>(::operator new(bytes)), [](char* p) { ::operator delete(p); }};
}

void Sink::lend(std::span<const std::string_view> pieces) {
    for (const std::string_view piece : pieces) write(piece);
}

void write_moves(const Solution& solution, const WriteOptions& options, Sink& sink) {
    const Plan& plan = solution.plan;
    const MoveText text(options.format, checked_labels(plan, options), plan.start().variant());
    // At a billion moves a second, 2^64 moves take 584 years.
    const std::uint64_t moves = moves_to_write(plan, options).saturated();
    if (options.format == Format::judge)
        sink.write(moves_to_write(plan, options).to_string() + '\n');
    if (options.format == Format::csv) {
        sink.write("move,disk,from,to\n");
        write_lines(CsvRows(text, plan.start().disks(), plan.start().pegs(), options.skip, sink),
                    solution, options, moves);
    } else if (options.format == Format::states) {
        const Position first = plan.position_after(options.skip);
        sink.write(to_text(first) + '\n');
        if (first.variant() != nullptr) {
            write_lines(LineWriter(plan, options, text, sink), solution, options, moves);
        } else {
            write_lines(StateLines(first, sink), solution, options, moves);
        }
    } else if (moves < least_shared_moves || options.format == Format::pddl ||
               method_to_run(solution, options) != nullptr) {
        write_lines(LineWriter(plan, options, text, sink), solution, options, moves);
    } else {
        // The first move is written apart, since in JSON it alone has no comma.
        write_lines(LineWriter(plan, options, text, sink), solution, options, 1);
        plan::Walker walker(plan.graph(), options.skip + 1);
        lend_shared_text(plan.graph(), walker, moves - 1, text, sink);
    }
    if (options.format == Format::json) sink.write("]\n");
}

Natural least_bytes(const Solution& solution, const WriteOptions& options) {
    const Plan& plan = solution.plan;
    const MoveText text(options.format, checked_labels(plan, options), plan.start().variant());
    const Natural moves = moves_to_write(plan, options);
    if (options.format == Format::states) {
        // Positions differ in length only by their commas: one fewer for each peg in use.
        return (moves + 1) * (to_text(plan.start()).size() + 2 - plan.start().pegs());
    }
    if (options.format == Format::pddl) {
        return moves * planning::PddlMoves(options.problem, plan.start()).shortest();
    }
    Natural bytes = moves * text.shortest();
    if (options.format == Format::csv) {
        // One more digit for each row whose number has reached the next power of ten.
        const Natural last = options.skip + moves;
        for (Natural power = 1; power <= last; power = power * 10) {
            bytes += last - std::max(options.skip, power - 1);
        }
    }
    return bytes;
}

}  // namespace hanoi
