#include <array>

#include "base/encoding.hpp"
#include "base/os/machine.hpp"
#include "game/game_log.hpp"
#include "game/study_format.hpp"
#include "grade/answer_text.hpp"
#include "grade/grade_log.hpp"
#include "grade/grade_reply.hpp"
#include "grade/verdict.hpp"
#include "hanoi/error.hpp"
#include "models/saved_reply.hpp"
#include "read/play.hpp"

namespace hanoi {
namespace {

constexpr std::size_t longest_log = 256 << 20;

/// On some processors the kernel copies a file three times as fast to the start of a cache line.
struct alignas(64) ReadBuffer {
    std::array<char, text_piece> bytes;
};

/// Settles what kind of file it is. `text` is all of it, unless there is a `rest`.
Report grade_file(std::string text, const TextSource& rest, const Task& task,
                  Distances& distances) {
    if (const auto response = models::response_in_text(text))
        return grade_reply(response->only_choice(), task, distances);
    if (game::is_study_record(text)) {
        throw InputError(
            "this is a study's record of many trials: 'hanoi check --batch' grades it");
    }
    if (game::is_log(text)) {
        while (rest && text.size() <= longest_log && rest(text)) continue;
        if (text.size() > longest_log) throw InputError("the log is past the limit of 256 MiB");
        return grade_log(text, task.options(), distances);
    }
    refuse_binary(text);
    return grade_answer_text(text, rest, task, distances);
}

}  // namespace

Checker::Checker() = default;
Checker::Checker(Checker&& other) noexcept = default;
Checker& Checker::operator=(Checker&& other) noexcept = default;
Checker::~Checker() = default;

Outcome Checker::outcome() const { return distances_ ? distances_->outcome() : Outcome::done; }

Distances& Checker::distances(const Budget& budget) {
    if (!distances_) distances_ = std::make_unique<Distances>(budget);
    return *distances_;
}

Report Checker::check(std::string_view bytes, const CheckOptions& options) {
    const Task task(options);
    std::string text;
    Decoder(options.encoding).add(bytes, true, text);
    return grade_file(std::move(text), nullptr, task, distances(options.budget));
}

Report Checker::check(const Source& source, const CheckOptions& options) {
    const Task task(options);  // Wrong options are refused before any input is waited for.
    const auto aligned = std::make_unique<ReadBuffer>();
    const std::span<char> buffer(aligned->bytes);
    std::string head;
    os::reserve_large(head, longest_free_text + text_piece);
    while (head.size() <= longest_free_text) {
        const std::size_t size = source(buffer);
        if (size == 0) return check(head, options);
        head.append(buffer.data(), size);
    }
    Decoder decoder(options.encoding);
    std::string text;
    os::reserve_large(text, head.size());
    decoder.add(head, false, text);
    head = std::string();
    const TextSource rest = [&](std::string& more) {
        const std::size_t size = source(buffer);
        decoder.add({buffer.data(), size}, size == 0, more);
        return size > 0;
    };
    return grade_file(std::move(text), rest, task, distances(options.budget));
}

Report Checker::check_reply(const Reply& reply, const CheckOptions& options) {
    return grade_reply(reply, Task(options), distances(options.budget));
}

std::vector<FoundList> Checker::check_each_list(const Reply& reply, const CheckOptions& options) {
    return grade_each_list(reply, Task(options), distances(options.budget));
}

Report Checker::check_moves(const Puzzle& puzzle, std::span<const Move> moves,
                            const CheckOptions& options) {
    const Task task(options, puzzle);
    read::Reading reading;
    reading.alone = true;
    reading.list.notation = Notation::json;
    reading.list.labels = task.context().labels;
    reading.list.steps.reserve(moves.size());
    for (const Move& move : moves) {
        read::Step& step = reading.list.steps.emplace_back(read::step_of(move, puzzle.variant()));
        if (move.disk == top_disk) step.disk = read::Step::unnamed;
    }
    return grade({}, std::move(reading), task, distances(options.budget));
}

}  // namespace hanoi
