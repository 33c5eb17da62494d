// The geometry and timing that the pictures of pegs share.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "draw/canvas.hpp"
#include "draw/svg.hpp"

namespace hanoi::draw {

/// Works out where the pegs and disks go in a picture, between the origin and `size()`, and paints
/// them.
class PegLayout {
public:
    /// A panel or an animation leaves room over the pegs for a moving disk. A panel, which is one
    /// picture on a sheet of steps, is also smaller. On a worksheet, two stand side by side.
    enum class Use : std::uint8_t { still, panel, animation, worksheet };

    /// `like` is any position of the puzzle.
    PegLayout(const Position& like, Labels labels, Use use);

    [[nodiscard]] const Labels& labels() const { return labels_; }
    [[nodiscard]] Size size() const;
    /// The centre of a disk that has `level` others under it.
    [[nodiscard]] Point place(int peg, int level) const;
    [[nodiscard]] Point place(const Position& position, int disk) const;
    /// The centre of a disk that has just cleared the peg.
    [[nodiscard]] Point above(int peg) const;
    [[nodiscard]] Box disk_box(int disk, Point centre) const;

    void paint_pegs(Canvas& canvas) const;
    void paint_disk(Canvas& canvas, int disk, Point centre, bool marked = false) const;

private:
    [[nodiscard]] bool has_balls() const {
        return like_.variant() != nullptr && like_.variant()->has_balls();
    }
    [[nodiscard]] int size_of(int disk) const { return piece_size(disk, like_.variant()); }

    Position like_;
    Labels labels_;
    double thickness_;
    double widest_;
    double pitch_;
    double peg_top_;
    double floor_;
};

/// The pegs and every disk, with a bold outline round the `marked` one.
void paint_position(Svg& svg, const PegLayout& layout, const Position& position, int marked = 0);

/// One move, with the path that its disk takes in the picture.
struct AnimatedMove {
    Natural number;
    Move move;
    Position after;
    /// Where the disk rests, clears its peg, arrives over the other, and rests again.
    std::array<Point, 4> route;
};

/// The moves that `skip` and `take` choose. The caller has checked that they are few.
struct MoveRange {
    MoveRange(const PegLayout& layout, const Plan& plan, const DrawOptions& options);

    /// "Start", or "After move 12".
    std::string opening;
    Position start;
    std::vector<AnimatedMove> steps;
};

/// When things happen in an animation, in seconds.
struct Timing {
    static constexpr double opening = 1;
    static constexpr double ending = 2;

    /// Throws InputError if the rate is out of range.
    Timing(std::size_t moves, const DrawOptions& options);
    /// The shares of a move's time at which its disk passes each point of the route.
    static std::array<double, 4> passes(const AnimatedMove& step);

    double per_move;
    double total;
};

/// The line under an animation: "3 of 15", and the move in words.
struct StatusLine {
    static constexpr double height = 34;

    StatusLine(const PegLayout& layout, const MoveRange& range, const Plan& plan);
    /// Line 0 is for the opening, and line k for the k-th step.
    void paint(Canvas& canvas, std::size_t line) const;

    std::vector<std::array<std::string, 2>> lines;
    /// Of the pegs and the line together.
    Size size;
    Point layout_origin;
};

}  // namespace hanoi::draw
