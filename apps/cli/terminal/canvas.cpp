#include "terminal/canvas.hpp"

#include <algorithm>
#include <array>
#include <cwchar>

#include "base/unicode.hpp"

namespace hanoi::cli::terminal {
namespace {

struct Glyph {
    wchar_t code;
    int width;
};

Glyph glyph_of(std::string_view text, const Appearance& appearance) {
    const Character character = first_character(text);
    const auto code = static_cast<wchar_t>(character.code);
    const bool shown = character.valid && !is_control(code) && (appearance.unicode || code < 0x80);
    const int width = shown ? wcwidth(code) : -1;
    return width < 0 ? Glyph{L'?', 1} : Glyph{code, width};
}

}  // namespace

Style Appearance::disk(int number) const {
    // Light enough for black digits, and strong enough for a white background.
    constexpr std::array<Colour, 9> of_256{203, 215, 221, 149, 79, 74, 111, 141, 211};
    constexpr std::array<Colour, 5> of_8{1, 3, 2, 6, 5};
    const auto index = static_cast<std::size_t>(number - 1);
    return {pick(16, 0), pick(of_256[index % of_256.size()], of_8[index % of_8.size()])};
}

Style Appearance::painted(std::uint32_t shade) const {
    // The 256 colours hold a cube of six levels, at 0, 95, 135, 175, 215 and 255.
    int of_256 = 0;
    int of_8 = 0;
    for (const int shift : {16, 8, 0}) {
        const int part = static_cast<int>(shade >> shift & 0xFFU);
        of_256 = 6 * of_256 + std::max(part - 35, 0) / 40;
        of_8 = of_8 >> 1 | (part > 175 ? 4 : 0);
    }
    return {pick(16, 0),
            pick(static_cast<Colour>(16 + of_256), static_cast<Colour>(of_8 == 0 ? 7 : of_8))};
}

int Canvas::measure(std::string_view text) const {
    int width = 0;
    for (const std::string_view character : characters(text)) {
        width += glyph_of(character, appearance_).width;
    }
    return width;
}

std::string Canvas::shortened(std::string_view text, int room) const {
    if (measure(text) <= room) return std::string(text);
    const std::string_view ellipsis = room > 3 ? appearance_.either("…", "...") : "";
    room -= measure(ellipsis);
    std::string kept;
    for (const std::string_view character : characters(text)) {
        room -= glyph_of(character, appearance_).width;
        if (room < 0) break;
        kept += character;
    }
    return kept.append(ellipsis);
}

Cell* Canvas::find(int x, int y) {
    const bool inside = x >= 0 && x < width_ && y >= 0 && y < height_;
    return inside ? &cells_[y * width_ + x] : nullptr;
}

int Canvas::write(int x, int y, std::string_view text, Style style) {
    Cell* last = nullptr;
    for (const std::string_view character : characters(text)) {
        const Glyph glyph = glyph_of(character, appearance_);
        if (glyph.width == 0) {
            if (last != nullptr) last->glyph += glyph.code;
            continue;
        }
        last = x + glyph.width <= width_ ? find(x, y) : nullptr;
        if (last != nullptr) {
            *last = {std::wstring(1, glyph.code), style};
            if (glyph.width == 2) *find(x + 1, y) = {L"", style};
        }
        x += glyph.width;
    }
    return x;
}

void Canvas::centre(int x, int y, std::string_view text, Style style) {
    write(x - measure(text) / 2, y, text, style);
}

void Canvas::repeat(int x, int y, int count, std::string_view glyph, Style style) {
    for (int i = 0; i < count; ++i) write(x + i, y, glyph, style);
}

void Canvas::paint(int x, int half_row, int count, Colour colour) {
    for (int i = 0; i < count && half_row >= 0; ++i) {
        Cell* cell = find(x + i, half_row / 2);
        if (cell == nullptr) continue;
        (half_row % 2 == 0 ? cell->upper : cell->lower) = colour;
        if (cell->upper == cell->lower) {
            cell->glyph = L" ";
            cell->style = {no_colour, colour};
        } else if (cell->upper == no_colour) {
            cell->glyph = L"▄";
            cell->style = {cell->lower};
        } else {
            cell->glyph = L"▀";
            cell->style = {cell->upper, cell->lower};
        }
    }
}

std::optional<Key> Canvas::key_at(int x, int y) const {
    const auto hit = std::find_if(buttons_.begin(), buttons_.end(), [&](const Button& button) {
        const Area& area = button.area;
        return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
    });
    return hit == buttons_.end() ? std::nullopt : std::optional(hit->key);
}

}  // namespace hanoi::cli::terminal
