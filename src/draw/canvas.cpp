#include "draw/canvas.hpp"

#include <array>

#include "base/unicode.hpp"
#include "base/words.hpp"

namespace hanoi {

Theme parse_theme(std::string_view text) {
    return static_cast<Theme>(choose(text, {"auto", "light", "dark"}, "theme"));
}

namespace draw {
namespace {

struct Shades {
    std::uint32_t light;
    std::uint32_t dark;
};

// In the order of the enumeration.
constexpr std::array<Shades, static_cast<int>(Colour::first_disk)> shades{{
    {0xffffff, 0x161b24},
    {0xf3f5f8, 0x212936},
    {0xd5dae2, 0x3a4556},
    {0x8b95a5, 0x74819a},
    {0x566173, 0xa8b3c4},
    {0x1b2433, 0xeef2f7},
    {0xc2410c, 0xffa35c},
    {0xffecdc, 0x4a3020},
    {0x3f7fcf, 0x6aa9f4},
    {0x1b2433, 0x1b2433},
}};

// All light enough for a dark number.
constexpr std::array<std::uint32_t, disk_colours> disk_shades{
    0xff9b8a, 0xffc069, 0xf3e476, 0x9fdb8c, 0x72d6cd, 0x85bdff, 0xb7a6fb, 0xf2a5d6};

double ems(char32_t code) {
    if (code >= 0x2190) return code >= 0x1F000 ? 1.3 : 1;
    if (code >= 0x80) return 0.8;
    const auto among = [&](std::string_view set) {
        return set.find(static_cast<char>(code)) != std::string_view::npos;
    };
    if (among(" .,:;'!|ijl")) return 0.32;
    if (among("()[]-/\\frtIJ")) return 0.41;
    if (among("mwMW@%")) return 0.98;
    return (code >= 'A' && code <= 'Z') || among("#&+<=>^~") ? 0.76 : 0.63;
}

}  // namespace

std::uint32_t rgb(Colour colour, Theme theme) {
    const auto index = static_cast<std::size_t>(colour);
    if (index >= shades.size() + disk_colours)
        return named_colours.at(index - shades.size() - disk_colours).shade;
    if (index >= shades.size()) return disk_shades.at(index - shades.size());
    return theme == Theme::dark ? shades[index].dark : shades[index].light;
}

double text_width(std::string_view text, double size) {
    double width = 0;
    for (const std::string_view character : characters(text)) {
        width += ems(first_character(character).code);
    }
    return width * size;
}

}  // namespace draw
}  // namespace hanoi
