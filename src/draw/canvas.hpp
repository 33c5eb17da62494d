// What vector and raster pictures share: geometry, colours and type. The y axis points down.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>

#include "hanoi/draw.hpp"
#include "notation/colours.hpp"

namespace hanoi::draw {

struct Point {
    double x = 0;
    double y = 0;
};

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline Point between(Point a, Point b, double share) { return a + (b - a) * share; }

struct Size {
    double width = 0;
    double height = 0;
};

struct Box {
    Point centre;
    Size size;
    double radius = 0;  // Of the corners.
};

/// A colour by its job; the theme gives it a value.
enum class Colour : std::uint8_t {
    paper,
    panel,
    faint,
    stand,
    muted,
    ink,
    accent,
    tint,  // A fill that goes with the accent.
    bar,
    disk_ink,
    first_disk,  // The colours of disks and then of letters follow, the same in every theme.
};

inline constexpr int disk_colours = 8;
inline constexpr int colour_count =
    static_cast<int>(Colour::first_disk) + disk_colours + static_cast<int>(named_colours.size());

inline Colour disk_colour(int disk) {
    return static_cast<Colour>(static_cast<int>(Colour::first_disk) + (disk - 1) % disk_colours);
}
/// A piece is painted by its letter, or else by its size.
inline Colour piece_colour(int piece, const Variant* variant) {
    const std::optional<std::size_t> paint = paint_of(variant, piece);
    if (!paint) return disk_colour(piece_size(piece, variant));
    return static_cast<Colour>(static_cast<std::size_t>(Colour::first_disk) + disk_colours +
                               *paint);
}

/// 0xRRGGBB
std::uint32_t rgb(Colour colour, Theme theme);

struct Pen {
    Colour colour = Colour::ink;
    double width = 1;
    bool dashed = false;
};

enum class Align : std::uint8_t { left, centre, right };

struct Font {
    double size = 14;
    Colour colour = Colour::ink;
    Align align = Align::centre;
    bool bold = false;
};

/// The viewer chooses the typeface, so this is an estimate that allows for a wide one.
double text_width(std::string_view text, double size);

/// A surface for boxes and text. The pegs are painted through it, so that SVG and GIF share that
/// code.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual void box(const Box& box, Colour fill, const std::optional<Pen>& outline) = 0;
    /// `at` is half way up the capitals.
    virtual void text(Point at, std::string_view text, const Font& font) = 0;
};

}  // namespace hanoi::draw
