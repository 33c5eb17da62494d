// What an answer is read into: steps that the grader can play, and how the text presented them.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "hanoi/notation.hpp"

namespace hanoi::read {

/// A piece of the answer's text.
struct Span {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;

    [[nodiscard]] std::uint32_t end() const { return offset + size; }
};

/// Where a step takes a disk from, or puts it: a peg, or the disk that lies directly underneath.
struct Place {
    /// Values of `peg`. The directions go round a circle of pegs.
    static constexpr std::int8_t unnamed = -1;
    static constexpr std::int8_t leftwards = -2;
    static constexpr std::int8_t rightwards = -3;
    static constexpr std::int8_t unknown = max_pegs;
    /// For `disk`: nothing lies underneath but the peg itself, as a PDDL action says.
    static constexpr std::int16_t none = std::numeric_limits<std::int16_t>::max();

    std::int8_t peg = unnamed;
    /// A PDDL action under rules with arcs names the peg a second time.
    std::int8_t stated_peg = unnamed;
    /// Numbered like `Step::disk`; 0 if the step does not say.
    std::int16_t disk = 0;

    static Place at(int peg) {
        return {peg >= 0 && peg < max_pegs ? static_cast<std::int8_t>(peg) : unknown};
    }
    friend bool operator==(const Place&, const Place&) = default;
};

/// A move as it was written, which may leave a part for the board to supply.
struct Step {
    static constexpr int unnamed = std::numeric_limits<int>::min();
    /// In a variant a number is a size, and this plus a piece's own number is just that piece.
    static constexpr int piece = 1 << 14;

    /// 1 is the smallest disk and -1 the largest. 0 is a name that fits no disk.
    int disk = unnamed;
    Place from;
    Place to;

    friend bool operator==(const Step&, const Step&) = default;
};

/// A position that the answer gives, after so many steps.
struct Claim {
    std::size_t after = 0;
    Stacks stacks;
    Span span;
};

enum class End : std::uint8_t { complete, elided, truncated, unreadable };

/// Text that the reader is not sure of. It makes the verdict `ambiguous`, unless the list has a
/// fault before it.
struct Doubt {
    enum class Why : std::uint8_t {
        unread_step,  // A numbered step has no move that can be read.
        unread_line,  // A line looks like a move, and is none.
        drawing,      // There is no list, but a picture of the pegs.
        step_or_remark,
        second_move,  // A step's remark holds another move.
        second_disk,  // A step names two disks.
        step_twice,   // A step is given again with another move, and those after it are not.
        new_list,     // The moves from here on may be a list of their own.
        other_list,   // Another list may be the answer.
        empty_list,   // The answer is marked, and has no moves.
        peg_names,
        pegs_from_0,
        word_of_two,  // With two disks, "AC" is a move or a position.
        // These come from playing the list in another way.
        column_order,
        disk_order,
        directions,
        peg_digits,
        which_piece,
        piece_numbers,
        ball_or_peg,
        repeated_move,
    };
    /// A misreading almost never solves the puzzle, so some doubts concern only a list that fails.
    enum class When : std::uint8_t { always, if_it_fails, if_it_fails_here };

    Why why = Why::unread_line;
    When when = When::always;
    Span span;
    /// How many steps of the list come before it.
    std::size_t after = 0;
};

/// One list of an answer. In the notation `states` it has no steps, and its claims are the answer.
struct StepList {
    std::vector<Step> steps;
    std::vector<Span> spans;  // One for each step.
    std::vector<Claim> claims;
    /// Steps before which the numbering jumps. Moves were left out there if the list then fails.
    std::vector<std::size_t> gaps;
    std::vector<Doubt> doubts;
    End end = End::complete;
    Span unreadable;
    /// From the first step to the last, readable or not.
    Span extent;

    Notation notation = Notation::text;
    Labels labels;
    bool labels_assumed = false;
    bool disks_from_0 = false;
    /// No word or header says which of a step's values is the source.
    bool guessed = false;
    /// Its pegs are digits that could count from 0 or from 1. This is what to add for the other
    /// way.
    int other_base = 0;
    /// The largest disk that the list names, and whether it also speaks of "the largest disk".
    int disks = 0;
    bool names_largest = false;

    [[nodiscard]] bool empty() const {
        return steps.empty() && claims.empty() && end != End::unreadable;
    }
};

struct Reading {
    /// The list that counts. If there is none it is empty, but may have doubts.
    StepList list;
    /// Other lists that may be the answer. The verdict is `ambiguous` if one passes where `list`
    /// fails; or, where `list` is marked as the answer, if one fails where it passes.
    std::vector<StepList> rivals;
    bool marked = false;

    /// Text that looks like a move and is no step of the list.
    std::vector<Span> skipped;
    std::optional<std::uint64_t> stated_count;
    bool other_lists = false;
    bool only_in_reasoning = false;
    /// There is no other text around or between the moves.
    bool alone = false;
};

/// What the reader may know of the task.
struct Context {
    Labels labels;
    Notation notation = Notation::automatic;
    /// Without a number of disks, one with enough of them for any answer to open on.
    const Puzzle* puzzle = nullptr;
    bool disks_known = true;
    /// The start or the goal was typed in digits, which count from 1 unless labels are chosen.
    bool typed_digits = false;
    const PlannerNames* names = nullptr;
    bool largest_disk_is_1 = false;
    bool words_start_with_smallest = false;
    bool read_reasoning = false;
    /// One move is all that was asked for, so a sentence that mentions one may be the answer.
    bool one_move = false;
    /// Drafts are graded too, so a list that has reached the goal never goes on after prose.
    bool drafts = false;

    [[nodiscard]] const Variant* variant() const {
        return puzzle != nullptr ? puzzle->variant() : nullptr;
    }
};

}  // namespace hanoi::read
