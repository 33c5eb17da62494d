#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "hanoi/natural.hpp"
#include "hanoi/puzzle.hpp"

namespace hanoi {

/// The pegs' names. Reading ignores case.
class Labels {
public:
    /// A, B, C, ... These also read digits, counting from 1.
    explicit Labels(int pegs = min_pegs);
    /// Throws InputError unless the names are distinct, printable and 3 to 26 in number.
    explicit Labels(const std::vector<std::string>& names);
    /// One character each ("012"), or separated by commas ("left,middle,right").
    static Labels parse(std::string_view text);

    [[nodiscard]] int pegs() const { return static_cast<int>(names_.size()); }
    [[nodiscard]] const std::string& operator[](int peg) const {
        return names_.at(static_cast<std::size_t>(peg));
    }
    [[nodiscard]] std::optional<int> find(std::string_view name) const;
    /// Whether someone chose these names; false for the default letters.
    [[nodiscard]] bool chosen() const { return chosen_; }
    /// Whether a name is a number other than its peg's index, so that JSON's indexes would mislead.
    [[nodiscard]] bool clash_with_indexes() const;
    /// As `parse` reads them.
    [[nodiscard]] std::string to_string() const;

private:
    std::vector<std::string> names_;
    bool chosen_ = false;
};

/// What a PDDL problem or ASP facts call the pegs and disks. Not part of the public interface.
struct PlannerNames;

/// A puzzle as people describe one. Whatever is left out has the command line's default.
struct Description {
    /// A peg's index; or text: a label, stacks ("[[3,2],[],[1]]", "3,2//1") or a word ("AAC").
    using Place = std::variant<int, std::string>;

    /// With `copies` it counts the sizes, and under the rules "london" the balls.
    std::optional<int> disks;
    std::optional<int> pegs;
    /// "classic", "line", "cycle", "ring", "star", or arcs such as "AB,BC,CA"; or "london".
    std::optional<std::string> rules;
    std::optional<Place> from;
    /// Also a tower on any of several pegs: "B+C", or "any" for all but the one where the whole
    /// tower starts.
    std::optional<Place> to;
    std::optional<Labels> labels;
    /// Set by `from_file`, so that plans are written and read in the file's own names.
    std::shared_ptr<const PlannerNames> names = nullptr;
    /// Set by `from_json` and `from_file`: the keys that say nothing about the puzzle.
    std::vector<std::string> ignored_keys = {};
    /// How many equal disks there are: one number for all sizes, or one for each, smallest first.
    std::optional<std::vector<int>> copies = std::nullopt;
    /// Whether equal disks are told apart by a letter.
    std::optional<bool> distinct = std::nullopt;
    /// The most pieces that each peg holds.
    std::optional<std::vector<int>> capacities = std::nullopt;

    /// Reads a JSON object with these keys, in UTF-8 or as its byte-order mark says.
    static Description from_json(std::string_view bytes);
    /// Reads the contents of a puzzle file: that JSON, a PDDL problem or ASP facts. Throws
    /// InputError, with the line, if it models something else or does not fix every disk.
    static Description from_file(std::string_view bytes);

    /// This, with what it leaves out taken from `defaults`.
    [[nodiscard]] Description over(const Description& defaults) const;
    /// The labels that were chosen, or letters for as many pegs as there are.
    [[nodiscard]] Labels peg_labels() const;
    /// The number of disks, if it is given or a position shows it.
    [[nodiscard]] std::optional<int> known_disks() const;
    /// Throws InputError if the parts are wrong, disagree, or do not give a number of disks.
    [[nodiscard]] Puzzle puzzle() const;
    /// The same pieces and start, with a goal that is that start. It needs no goal of its own.
    [[nodiscard]] Puzzle at_start() const;
};

/// How an answer writes its moves.
enum class Notation : std::uint8_t {
    automatic,
    text,        // Words or arrows: "Move disk 1 from A to C".
    pairs,       // Two pegs: "1 3", "A -> C".
    json,        // One list of moves: [[1,0,2],[2,0,1]].
    jsonl,       // One such move a line.
    csv,         // A table with a header, or rows of disk, source and target.
    states,      // Positions alone.
    pddl,        // A planner's actions: "(move d1 d2 peg3)".
    asp,         // An answer set's atoms: "put(3,7,1)".
    judge,       // The number of moves on a line, then pairs of digits.
    directions,  // A disk and a way round the circle of pegs: "1 left".
};

/// "Move disk 1 from A to C"; and with the puzzle's variant, "Move ball R from A to C".
std::string to_text(const Move& move, const Labels& labels, const Variant* variant = nullptr);
/// Valid JSON: [[3,2],[],[1]], or [["G","R"],["B"],[]].
std::string to_text(const Position& position);
/// The goal as `Description::to` reads it: stacks, or for several goals "B+C".
std::string goal_text(const Puzzle& puzzle, const Labels& labels);
/// The rules' name if they have one, else their arcs; as `Description::rules` reads them.
std::string to_text(const Rules& rules, const Labels& labels);

}  // namespace hanoi
