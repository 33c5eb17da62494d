// Turns a trial's positions or moves into the person's actions.
#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "base/numbers.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "notation/piece_text.hpp"
#include "notation/position_text.hpp"
#include "notation/variant_description.hpp"
#include "read/play.hpp"
#include "trials/trial.hpp"

namespace hanoi::trials {
namespace {

/// Reads positions as one file writes them: in its orders, and perhaps without leading zeros.
class PositionReader {
public:
    PositionReader(const Description& puzzle, const CheckOptions& options)
        : labels_(puzzle.peg_labels()),
          disks_(puzzle.disks),
          own_pieces_(has_own_pieces(puzzle)),
          options_(options) {}

    [[nodiscard]] bool counts_from_0() const { return labels_[0] == "0"; }

    /// With `in_any_order`, a stack may have a larger disk on a smaller one.
    [[nodiscard]] Position read(std::string text, bool in_any_order = false) const {
        try {
            if (looks_like_stacks(text)) return from_stacks(parse_stacks(text), in_any_order);
            if (counts_from_0() && all_digits(text) && std::ssize(text) < disks_.value_or(0)) {
                text.insert(0, *disks_ - text.size(), '0');
            }
            Position word = labels_.find(text)
                                ? Position::tower(1, labels_.pegs(), *labels_.find(text))
                                : parse_word(text, labels_);
            if (options_.word_order == Order::largest_first) return word;
            std::vector<std::uint8_t> pegs;
            for (int disk = word.disks(); disk > 0; --disk) pegs.push_back(word.peg_of(disk));
            return {word.pegs(), pegs};
        } catch (const InputError& error) {
            throw InputError(fmt::format("position {}: {}", quote(text), error.what()));
        }
    }

    /// The same for a position of this puzzle, which may be a variant.
    [[nodiscard]] Position read(const std::string& text, const Puzzle& puzzle,
                                bool in_any_order) const {
        const Variant* variant = puzzle.variant();
        if (variant == nullptr) return read(text, in_any_order);
        Stacks stacks = own_pieces_ ? Stacks() : read(text, in_any_order).stacks();
        try {
            if (own_pieces_) stacks = numbered(parse_pieces(text, variant->has_balls()), *variant);
            for (std::vector<int>& stack : stacks) {
                if (in_any_order && own_pieces_)
                    std::stable_sort(stack.begin(), stack.end(), [&](int a, int b) {
                        return variant->piece(a).size > variant->piece(b).size;
                    });
            }
            return {puzzle.start().shared_variant(), stacks};
        } catch (const InputError& error) {
            throw InputError(fmt::format("position {}: {}", quote(text), error.what()));
        }
    }

    /// A start or goal as stacks, unless it names a peg. One digit is a word where zeros were lost.
    void spell_out(std::optional<Description::Place>& place, bool zeros_lost) const {
        const std::string* text = place ? std::get_if<std::string>(&*place) : nullptr;
        if (text == nullptr || key_of(*text) == "any" || parse_peg_set(*text, labels_)) return;
        if (labels_.find(*text) && !(zeros_lost && counts_from_0())) return;
        place = to_text(read(*text));
    }

private:
    [[nodiscard]] Position from_stacks(Stacks stacks, bool in_any_order) const {
        int disks = 0;
        for (const std::vector<int>& stack : stacks) disks += static_cast<int>(stack.size());
        for (std::vector<int>& stack : stacks) {
            if (options_.disk_order == Order::largest_first) {
                for (int& disk : stack) disk = disk <= disks ? disks + 1 - disk : disk;
            }
            if (in_any_order) std::sort(stack.begin(), stack.end(), std::greater<>());
        }
        return Position::from_stacks(stacks);
    }

    Labels labels_;
    std::optional<int> disks_;
    bool own_pieces_;
    const CheckOptions& options_;
};

class AttemptReader {
public:
    AttemptReader(const Trial& trial, const BatchOptions& options)
        : trial_(trial), options_(options), line_(trial.rows[0].line) {}

    [[nodiscard]] std::uint64_t line() const { return line_; }

    Attempt read() {
        Description written = described(trial_.description);
        const Puzzle& puzzle = attempt_.puzzle = spelled_out(trial_.description).puzzle();
        for (const auto& [line, description] : trial_.restated) {
            line_ = line;
            Description restated = description;
            restated.from = trial_.description.from;
            if (spelled_out(restated).puzzle() == puzzle) continue;
            throw InputError(fmt::format(
                "the goal or the rules differ from those on line {}, in the same trial: --group "
                "names the fields that tell trials apart",
                trial_.rows[0].line));
        }
        written.pegs = puzzle.pegs();
        attempt_.labels = written.peg_labels();
        if (by_positions()) {
            follow_positions(puzzle, PositionReader(written, options_.defaults));
        } else {
            follow_moves(puzzle, attempt_.labels);
        }
        return std::move(attempt_);
    }

private:
    using Kind = Action::Kind;

    [[nodiscard]] bool by_positions() const { return !options_.state_field.empty(); }

    [[nodiscard]] Description described(const Description& own) const {
        Description puzzle = own.over(options_.defaults.puzzle);
        if (by_positions()) imply_london(puzzle, trial_.rows[0].cells[0].text);
        if (const std::string* goal = puzzle.to ? std::get_if<std::string>(&*puzzle.to) : nullptr)
            imply_london(puzzle, *goal);
        return puzzle;
    }

    /// The whole puzzle, from the trial's own part of it.
    [[nodiscard]] Description spelled_out(const Description& own) const {
        Description puzzle = described(own);
        const std::string& first = trial_.rows[0].cells[0].text;
        if (is_london(puzzle) && (!puzzle.to || (!puzzle.from && !by_positions())))
            throw InputError(
                "balls have no usual start or goal: --from-field and --to-field name the fields "
                "that hold them");
        if (has_own_pieces(puzzle)) {
            if (by_positions() && !puzzle.from) {
                puzzle.from = first;
                require_start_row(puzzle.at_start().start());
            }
            return puzzle;
        }
        if (by_positions() && !puzzle.pegs && looks_like_stacks(first)) {
            puzzle.pegs = static_cast<int>(stack_texts(first).size());
        }
        const PositionReader reader(puzzle, options_.defaults);
        reader.spell_out(puzzle.from, own.from && trial_.short_words);
        reader.spell_out(puzzle.to, own.to && trial_.short_words);
        puzzle.disks = puzzle.known_disks();
        if (by_positions()) {
            const Position position = reader.read(first, true);
            if (!puzzle.disks) puzzle.disks = position.disks();
            require_size(position, first, *puzzle.disks, puzzle.peg_labels().pegs());
            if (!puzzle.from) {
                require_start_row(position);
                puzzle.from = to_text(reader.read(first));
            }
        } else if (!puzzle.disks) {
            throw InputError(
                "the number of disks is missing: give the row 'disks', or all rows -n");
        }
        return puzzle;
    }

    /// Some programs give the start the number 1, and others the position after the first move. A
    /// whole tower is a start, since no trial begins one move away from it.
    void require_start_row(const Position& first) const {
        const bool stated = key_of(options_.from_field) == key_of(options_.state_field);
        if (trial_.first_step.value_or(0) == 0 || stated ||
            (first.tower_peg() && first.disks() > 1 && first.variant() == nullptr))
            return;
        throw InputError(fmt::format(
            "the trial's first row is step {}, so it may not show the start: give the start with "
            "--from, or its field with --from-field, which is {} if the first row does show it",
            *trial_.first_step, quote(options_.state_field)));
    }

    static void require_size(const Position& position, std::string_view text, int disks, int pegs) {
        if (position.disks() == disks && position.pegs() == pegs) return;
        throw InputError(fmt::format(
            "position {}: it has {} on {} pegs, but the puzzle has {} on {}", quote(text),
            counted(position.disks(), "disk"), position.pegs(), disks, pegs));
    }

    void add(const TrialRow& row, Kind kind, const std::optional<Move>& move,
             const Position& after) {
        attempt_.rows.push_back(&row - trial_.rows.data());
        attempt_.actions.push_back(
            {kind, move, {}, line_, options_.defaults.keep_moves ? after : Position()});
    }

    /// After a violation the next row may show the last legal position again, or a move from it.
    /// Otherwise the person has gone on from the illegal position.
    void follow_positions(const Puzzle& puzzle, const PositionReader& reader) {
        Board legal(puzzle.rules(), puzzle.start());
        Position shown = puzzle.start();
        for (const TrialRow& row : trial_.rows) {
            line_ = row.line;
            const Position next = reader.read(row.cells[0].text, puzzle, true);
            require_size(next, row.cells[0].text, puzzle.disks(), puzzle.pegs());
            const std::optional<Move> move = hanoi::read::move_between(legal.position(), next);
            const std::optional<Move> seen = hanoi::read::move_between(shown, next);
            if (next == shown && &row == trial_.rows.data()) {
                attempt_.has_start_row = true;
            } else if (next == shown) {
                add(row, Kind::put_back, {}, next);
            } else if (next == legal.position()) {
                add(row, Kind::restore, {}, next);
            } else if (move && legal.play(*move) == Fault::none) {
                add(row, Kind::move, move, next);
                attempt_.standing.push_back(*move);
            } else if (seen && Board(puzzle.rules(), shown).judge(*seen) == Fault::none) {
                add(row, Kind::move, seen, next);
            } else {
                add(row, Kind::violation, seen, next);
            }
            attempt_.violation_stands = next != legal.position();
            // Only a violation excuses a stack that is out of order.
            if (!attempt_.violation_stands && looks_like_stacks(row.cells[0].text)) {
                std::ignore = reader.read(row.cells[0].text, puzzle, false);
            }
            shown = next;
        }
    }

    static int peg_in(const Field& cell, const Labels& labels) {
        const bool is_index = !cell.json.empty() && !cell.json.starts_with('"') &&
                              all_digits(cell.text) && !labels.clash_with_indexes();
        if (is_index) return parse_int(cell.text, "the index of a peg", 0, labels.pegs() - 1);
        if (const auto peg = labels.find(cell.text)) return *peg;
        throw InputError(fmt::format("unknown peg {}: expected {} (--labels gives other names)",
                                     quote(cell.text), listed(labels)));
    }

    /// An illegal move is taken to have been refused.
    void follow_moves(const Puzzle& puzzle, const Labels& labels) {
        Board board(puzzle.rules(), puzzle.start());
        for (const TrialRow& row : trial_.rows) {
            line_ = row.line;
            const Field& source = row.cells[row.cells.size() - 2];
            const Field& target = row.cells.back();
            if (source.text.empty() && target.text.empty()) {
                attempt_.has_start_row |= &row == trial_.rows.data();
                continue;
            }
            Move move{0, peg_in(source, labels), peg_in(target, labels)};
            move.disk = board.top(move.from);
            if (row.cells.size() > 2 && !row.cells[0].text.empty() && puzzle.variant() != nullptr) {
                move.disk = piece_meant(row.cells[0].text, board, move.from);
                if (move.disk == 0)
                    throw InputError(fmt::format("the puzzle has no {} {}",
                                                 piece_noun(puzzle.variant()),
                                                 quote(row.cells[0].text)));
            } else if (row.cells.size() > 2 && !row.cells[0].text.empty()) {
                move.disk = parse_int(row.cells[0].text, "disk", 1, puzzle.disks());
                if (options_.defaults.disk_order == Order::largest_first) {
                    move.disk = puzzle.disks() + 1 - move.disk;
                }
            }
            const bool put_back =
                move.from == move.to && move.disk > 0 && move.disk == board.top(move.from);
            const Kind kind = board.play(move) == Fault::none ? Kind::move : Kind::violation;
            if (kind == Kind::move) attempt_.standing.push_back(move);
            add(row, put_back ? Kind::put_back : kind, move, board.position());
        }
    }

    const Trial& trial_;
    const BatchOptions& options_;
    std::uint64_t line_;
    Attempt attempt_;
};

}  // namespace

Attempt read_attempt(const Trial& trial, const BatchOptions& options) {
    if (!trial.error.empty()) throw RowError(trial.rows.back().line, trial.error);
    AttemptReader reader(trial, options);
    try {
        return reader.read();
    } catch (const InputError& error) {
        throw RowError(reader.line(), error.what());
    }
}

}  // namespace hanoi::trials
