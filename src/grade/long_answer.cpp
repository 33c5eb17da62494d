#include "grade/long_answer.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "grade/doubt.hpp"
#include "grade/step_fault.hpp"
#include "grade/verdict.hpp"
#include "notation/variant_description.hpp"
#include "read/stream.hpp"

namespace hanoi {
namespace {

constexpr std::size_t head_bytes = 32 << 10;
constexpr std::size_t lookahead_bytes = 32 << 10;
constexpr std::size_t longest_record = 1 << 20;
/// On three pegs, moving a disk from this deep in a tower takes 2^127 moves.
constexpr int deeper_than_any_list = 128;

/// Plays the steps of a stream, and keeps count of where in the text they stand.
class StreamPlayer {
public:
    StreamPlayer(read::ListStream& stream, const Task& task, Distances& distances)
        : stream_(stream),
          task_(task),
          distances_(distances),
          list_(stream.head().list),
          replay_(task.puzzle(task.context().labels.pegs() == 3 ? deeper_than_any_list : max_disks),
                  task.disks_known() ? &distances : nullptr, task.options().keep_moves) {}

    void play_head(std::string_view text) {
        skipped_ = skipped_lines(text, stream_.head());
        first_line_ += std::count(text.begin(), text.begin() + list_.extent.offset, '\n');
        play(list_.steps, text, [&](std::size_t i) {
            return text.substr(list_.spans[i].offset, list_.spans[i].size);
        });
        pass(text);
        last_line_ = line_ - (text.ends_with('\n') ? 1 : 0);
        lines_ = text.ends_with('\n');
    }

    /// Takes the whole records off `text`. Returns false if the verdict cannot be told.
    bool play_records(std::string_view& text, bool last) {
        // A block is recognised only if it is there whole.
        while (last || text.size() >= lookahead_bytes) {
            const read::ListStream::Piece piece = stream_.read(text, last);
            if (piece.stop == read::ListStream::Stop::unsure) return false;
            if (piece.steps.empty() && piece.stop == read::ListStream::Stop::more) return true;
            text.remove_prefix(piece.text.size() + piece.odd.size());
            if (!piece.steps.empty()) {
                remarks_inside_ |= remarks_;
                steps_after_unread_ |= unread_;
                play(piece.steps, piece.text,
                     [&](std::size_t i) { return trimmed(stream_.record(piece.text, i)); });
                line_ += lines_ ? piece.steps.size() : 0;
                if (!lines_) pass(piece.text);
                last_line_ = line_ - (lines_ ? 1 : 0);
            }
            if (piece.stop == read::ListStream::Stop::unread) {
                // A second one may be of a shape that keeps coming.
                if (std::exchange(unread_, true) || remarks_) return false;
                if (!mistake_) fail({}, piece.odd, trimmed(piece.odd));
            }
            remarks_ |= piece.stop == read::ListStream::Stop::remark;
            pass(piece.odd);
        }
        return true;
    }

    [[nodiscard]] bool has_failed() const { return mistake_.has_value(); }

    std::optional<Report> finish() {
        // After a remark, steps that fail may be a fresh start. An unread line at the end is a cut.
        if ((remarks_inside_ && mistake_) || (unread_ && !steps_after_unread_)) return std::nullopt;
        if (mistake_ && mistake_->reason.empty())
            return ambiguous_report({}, std::move(*mistake_), task_);
        const int disks = std::max(
            {largest_named_ <= max_disks ? largest_named_ : 0, replay_.largest_moved(), 1});
        const Puzzle puzzle = task_.puzzle(disks);
        if (disks > replay_.board().position().disks() && !task_.disks_known()) return std::nullopt;
        if (list_.disks_from_0 && largest_named_ > puzzle.sizes()) return std::nullopt;
        if (!task_.disks_known()) replay_.shrink(puzzle, distances_);
        read::Reading reading = stream_.head();
        if (mistake_) reading.stated_count.reset();
        Report report = conclude(task_, reading, replay_, std::move(mistake_));
        report.lines = {first_line_, last_line_};
        report.skipped_lines = skipped_;
        return report;
    }

private:
    template <class Piece>
    void play(std::span<const read::Step> steps, std::string_view text, Piece piece_of) {
        if (!task_.disks_known() || list_.disks_from_0) {
            for (const read::Step& step : steps)
                largest_named_ = std::max(largest_named_, step.disk <= max_disks ? step.disk : 0);
        }
        if (mistake_) return;
        std::size_t played = replay_.play(steps);
        // A plan shows its number of disks where it takes one off the bare peg.
        if (played < steps.size() && steps[played].from.disk == read::Place::none &&
            !task_.disks_known() && steps[played].disk > replay_.largest_moved() &&
            steps[played].disk < replay_.board().position().disks()) {
            replay_.shrink(task_.puzzle(steps[played].disk), distances_);
            played += replay_.play(steps.subspan(played));
        }
        if (played < steps.size())
            fail(mistake_in(steps[played], replay_.board(), list_, task_.context().names), text,
                 piece_of(played));
    }

    void fail(Mistake mistake, std::string_view text, std::string_view piece) {
        piece.remove_prefix(std::min(piece.find_first_not_of(", \n"), piece.size()));
        locate(mistake, text, piece, line_);
        if (mistake.line == line_) mistake.column += column_;
        mistake_ = std::move(mistake);
    }

    void pass(std::string_view text) {
        const std::size_t line_start = text.rfind('\n') + 1;
        line_ += std::count(text.begin(), text.begin() + line_start, '\n');
        column_ = (line_start > 0 ? 0 : column_) +
                  std::count_if(text.begin() + line_start, text.end(),
                                [](char c) { return (c & 0xC0) != 0x80; });
    }

    read::ListStream& stream_;
    const Task& task_;
    Distances& distances_;
    const read::StepList& list_;
    Replay replay_;
    std::optional<Mistake> mistake_;
    std::vector<std::uint64_t> skipped_;
    int largest_named_ = 0;
    bool lines_ = true;  // Each record is a line.
    std::uint64_t line_ = 1;
    std::uint64_t column_ = 0;
    std::uint64_t first_line_ = 1;
    std::uint64_t last_line_ = 1;
    bool remarks_ = false;
    bool remarks_inside_ = false;
    bool unread_ = false;
    bool steps_after_unread_ = false;
};

}  // namespace

std::optional<Report> grade_long_answer(const TextSource& source, const Task& task,
                                        Distances& distances) {
    if (!task.disks_known() && may_be_variant(task.options().puzzle)) return std::nullopt;
    std::string text;
    bool more = true;
    while (more && text.size() < head_bytes) more = source(text);
    const auto stream =
        read::ListStream::open(std::string_view(text).substr(0, head_bytes), task.context());
    if (!stream) return std::nullopt;
    const std::string_view head = std::string_view(text).substr(0, stream->head_size());
    StreamPlayer player(*stream, task, distances);
    player.play_head(head);
    if (player.has_failed()) {  // It may be meant in another way.
        Report report = grade(head, stream->head(), task, distances);
        if (report.doubt) return report;
    }
    for (text.erase(0, stream->head_size());; more = source(text)) {
        std::string_view rest = text;
        if (!player.play_records(rest, !more) || rest.size() > longest_record) return std::nullopt;
        if (!more) return player.finish();
        text.erase(0, text.size() - rest.size());
    }
}

}  // namespace hanoi
