// One frame, as a grid of cells. Whatever falls outside the grid is left out.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::cli::terminal {

/// An index into the terminal's palette.
using Colour = short;
inline constexpr Colour no_colour = -1;

struct Style {
    Colour foreground = no_colour;
    Colour background = no_colour;
    bool bold = false;
    bool reverse = false;
};

/// What the terminal can show, and the styles that follow from that.
struct Appearance {
    bool unicode = false;
    int colours = 0;

    [[nodiscard]] const char* either(const char* fancy, const char* ascii) const {
        return unicode ? fancy : ascii;
    }
    [[nodiscard]] Style disk(int number) const;
    /// Black on the nearest colour to 0xRRGGBB.
    [[nodiscard]] Style painted(std::uint32_t shade) const;
    [[nodiscard]] Style wood() const { return {pick(244, no_colour)}; }
    [[nodiscard]] Style quiet() const { return {pick(245, no_colour)}; }
    [[nodiscard]] Style accent() const { return {pick(32, 6), no_colour, true}; }
    [[nodiscard]] Style good() const { return {pick(35, 2), no_colour, true}; }
    [[nodiscard]] Style bad() const { return {pick(167, 1), no_colour, true}; }

private:
    [[nodiscard]] Colour pick(Colour of_256, Colour of_8) const {
        if (colours < 8) return no_colour;
        return colours >= 256 ? of_256 : of_8;
    }
};

inline constexpr Style strong{no_colour, no_colour, true};

struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// A character, or one of the constants below, which lie past the end of Unicode.
using Key = char32_t;
namespace key {
inline constexpr Key enter = '\n', escape = 27, backspace = 127, end_of_input = 4;
inline constexpr Key left = 0x110000, right = left + 1, up = left + 2, down = left + 3,
                     home = left + 4, end = left + 5;
/// What a click on a peg stands for: this, plus the peg's index.
inline constexpr Key first_peg = 0x120000;
}  // namespace key

struct Cell {
    /// A character and its combining marks. Empty for the right half of a wide one.
    std::wstring glyph = L" ";
    Style style;
    Colour upper = no_colour;  // As painted by `Canvas::paint`.
    Colour lower = no_colour;
};

/// A grid of character cells. Each frame is drawn on one, and then `Screen` shows it.
class Canvas {
public:
    Canvas() = default;
    Canvas(int width, int height, Appearance appearance)
        : width_(width), height_(height), appearance_(appearance), cells_(width * height) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] const Appearance& appearance() const { return appearance_; }
    [[nodiscard]] const Cell& at(int x, int y) const { return cells_[y * width_ + x]; }

    /// In cells. A character that the terminal cannot show is drawn as one question mark.
    [[nodiscard]] int measure(std::string_view text) const;
    /// `text`, with an ellipsis in place of its end if it is wider than `room`.
    [[nodiscard]] std::string shortened(std::string_view text, int room) const;

    /// Returns the column after the text.
    int write(int x, int y, std::string_view text, Style style = {});
    void centre(int x, int y, std::string_view text, Style style = {});
    void repeat(int x, int y, int count, std::string_view glyph, Style style = {});
    /// Colours half cells, which are about square: row y has the halves 2y and 2y + 1.
    void paint(int x, int half_row, int count, Colour colour);

    /// Makes a click in `area` stand for `key`.
    void add_button(const Area& area, Key key) { buttons_.push_back({area, key}); }
    [[nodiscard]] std::optional<Key> key_at(int x, int y) const;

private:
    struct Button {
        Area area;
        Key key;
    };

    Cell* find(int x, int y);

    int width_ = 0;
    int height_ = 0;
    Appearance appearance_;
    std::vector<Cell> cells_;
    std::vector<Button> buttons_;
};

}  // namespace hanoi::cli::terminal
