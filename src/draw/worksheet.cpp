// A worksheet is a column of blocks: a heading, the puzzles, and then the key. They are painted on
// one long picture, or divided among pages.

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "base/words.hpp"
#include "draw/captions.hpp"
#include "draw/limits.hpp"
#include "draw/peg_layout.hpp"
#include "draw/svg.hpp"
#include "hanoi/error.hpp"
#include "notation/piece_text.hpp"
#include "teach/phrases.hpp"

namespace hanoi {
namespace {

using namespace draw;

// With its margins, a page has the shape of the printable part of Letter paper.
constexpr Size sheet_page{700, 940};
constexpr double stand_width = 300;
constexpr double number_column = 36;
constexpr double blank_row_height = 27;
constexpr int most_blank_rows = 26;  // They fit a page under ten disks, and hold the most moves.
constexpr double sheet_line_height = 20;
constexpr Font sheet_font{14, Colour::ink, Align::left};
constexpr Font sheet_bold{14, Colour::ink, Align::left, true};
constexpr Font sheet_small{11, Colour::muted, Align::left};

/// A part of the sheet that is never divided between pages.
struct SheetBlock {
    std::string part;
    double height = 0;
    std::function<void(Svg&)> paint;
};

using SheetBlocks = std::vector<SheetBlock>;

SheetBlock title_block(const std::string& title, const std::string& name) {
    return {"title", 34, [=](Svg& svg) {
                svg.text({0, 10}, title, {20, Colour::ink, Align::left, true});
                svg.text({sheet_page.width, 12}, name, {12, Colour::muted, Align::right});
            }};
}

SheetBlock instructions_block(const Puzzle& puzzle, const ShortNames& names) {
    const Rules& rules = puzzle.rules();
    const std::vector<std::string> lines = wrapped(
        fmt::format("Get from the start to the goal in as few moves as you can. {} Write each move "
                    "as two pegs, such as {}. You may not need every blank. {}",
                    teach::rules_text(puzzle, names.names),
                    joined(names.names, {rules.arcs().at(0).from, rules.arcs().at(0).to}, "→"),
                    names.key),
        sheet_page.width, sheet_font.size);
    return {"instructions", 44 + sheet_line_height * std::ssize(lines), [=](Svg& svg) {
                svg.text({0, 10}, "Name", sheet_font);
                svg.text({480, 10}, "Date", sheet_font);
                svg.stroke(Path().through({{48, 18}, {460, 18}}).through({{520, 18}, {700, 18}}),
                           {Colour::stand});
                for (int i = 0; i < std::ssize(lines); ++i) {
                    svg.text({0, 42 + sheet_line_height * i}, lines[i], sheet_font);
                }
            }};
}

/// Fewer, and so wider, for pegs with long names.
int blanks_across(const Labels& labels) { return ShortNames(labels, 2).key.empty() ? 7 : 5; }

void paint_blanks(Svg& svg, double top, int rows, int blanks_in_row) {
    const double pitch = (sheet_page.width - number_column) / blanks_in_row;
    Path lines;
    svg.open("blanks", {number_column, top});
    for (int i = 0; i < rows * blanks_in_row; ++i) {
        const int row = i / blanks_in_row;
        const Point end{pitch * (i % blanks_in_row + 1), blank_row_height * (row + 1) - 6};
        svg.text(end - Point{pitch - 16, 4}, std::to_string(i + 1),
                 {sheet_small.size, Colour::muted, Align::right});
        lines.through({end - Point{pitch - 20, 0}, end - Point{6, 0}});
    }
    svg.stroke(lines, {Colour::stand});
    svg.close();
}

SheetBlock puzzle_block(std::size_t number, const Puzzle& puzzle, const Labels& labels, int rows) {
    const PegLayout layout(puzzle.start(), labels, PegLayout::Use::worksheet);
    const double scale = std::min(1.0, std::floor(100 * stand_width / layout.size().width) / 100);
    const double pegs_end = 26 + layout.size().height * scale;
    return {"puzzle", pegs_end + rows * blank_row_height + 16, [=](Svg& svg) {
                svg.stroke(Path().through({{0, 0}, {sheet_page.width, 0}}), {Colour::faint});
                svg.text({0, 18}, fmt::format("{}.", number), {16, Colour::ink, Align::left, true});
                const auto stand = [&](const char* part, const char* title, double left,
                                       const Position& position) {
                    svg.text({left, 17}, title, {12, Colour::muted, Align::left, true});
                    svg.open(part, {left + (stand_width - layout.size().width * scale) / 2, 28},
                             scale);
                    paint_position(svg, layout, position);
                    svg.close();
                };
                const double right = sheet_page.width - stand_width;
                stand("start", "Start", number_column, puzzle.start());
                stand("goal", "Goal", right, puzzle.goal());
                const double middle = 28 + (pegs_end - 60) / 2;
                svg.arrow({{number_column + stand_width + 16, middle}, {right - 16, middle}},
                          {Colour::muted, 1.5});
                paint_blanks(svg, pegs_end + 6, rows, blanks_across(labels));
            }};
}

SheetBlock answer_block(std::size_t number, const Solution& solution, const Labels& labels) {
    std::vector<std::string> moves;
    double pitch = 0;
    Cursor cursor(solution.plan);
    while (const std::optional<Move> move = cursor.next()) {
        moves.push_back(joined(labels, {move->from, move->to}, "→"));
        pitch = std::max(pitch, text_width(moves.back(), sheet_font.size) + 26);
    }
    // As on the sheet, unless the pegs' names are too wide for that.
    const double room = sheet_page.width - number_column;
    pitch = std::max(pitch, room / blanks_across(labels));
    const int columns = std::max(1, static_cast<int>(room / pitch + 0.01));
    const int rows = (static_cast<int>(moves.size()) + columns - 1) / columns;
    const std::string length = length_text(solution);
    return {"answer", 28 + rows * sheet_line_height, [=](Svg& svg) {
                svg.text({0, 10}, fmt::format("{}.", number), sheet_bold);
                svg.text({number_column, 10}, length, sheet_bold);
                for (int i = 0; i < std::ssize(moves); ++i) {
                    const int row = i / columns;
                    const Point at{number_column + pitch * (i % columns) + 16,
                                   10 + sheet_line_height * (row + 1)};
                    svg.text(at, std::to_string(i + 1),
                             {sheet_small.size, Colour::muted, Align::right});
                    svg.text(at + Point{6, 0}, moves[i], sheet_font);
                }
            }};
}

SheetBlock text_block(const std::string& text) {
    const std::vector<std::string> lines = wrapped(text, sheet_page.width, sheet_font.size);
    return {"note", 8 + sheet_line_height * std::ssize(lines), [=](Svg& svg) {
                for (int i = 0; i < std::ssize(lines); ++i) {
                    svg.text({0, 6 + sheet_line_height * i}, lines[i], sheet_font);
                }
            }};
}

SheetBlock cut_block() {
    return {"cut", 44, [](Svg& svg) {
                svg.stroke(Path().through({{0, 14}, {sheet_page.width - 60, 14}}),
                           {Colour::muted, 1, true});
                svg.text({sheet_page.width, 14}, "cut here",
                         {sheet_small.size, Colour::muted, Align::right});
            }};
}

void require_printable(const Worksheet& worksheet) {
    const std::vector<Puzzle>& puzzles = worksheet.puzzles;
    require_worksheet_fits(puzzles.size(), 0, min_pegs);
    if (worksheet.solutions.size() != puzzles.size()) {
        throw InputError("a worksheet needs one solution for each puzzle");
    }
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        require_worksheet_fits(puzzles.size(), puzzles[i].disks(), puzzles[i].pegs());
        require_plan(puzzles[i], worksheet.solutions[i]);
        if (puzzles[i].rules() != puzzles[0].rules() || puzzles[i].rules().arcs().empty()) {
            throw InputError("a worksheet's puzzles need the same rules, which must allow a move");
        }
        const auto limits = [](const Puzzle& puzzle) {
            return puzzle.variant() != nullptr && puzzle.variant()->has_short_pegs()
                       ? puzzle.variant()->capacities()
                       : std::vector<int>();
        };
        if (limits(puzzles[i]) != limits(puzzles.back()) && !limits(puzzles[i]).empty())
            throw InputError("a worksheet's puzzles need the same capacities: give them");
        const Natural& length = worksheet.solutions[i].plan.length();
        if (length <= worksheet_limit.moves) continue;
        throw InputError(fmt::format(
            "puzzle {} needs {}, and a worksheet has room for {}: use fewer disks, or --distance",
            i + 1, counted(length, "move"), worksheet_limit.moves));
    }
}

/// The sheet and the key, or the one that is wanted.
std::vector<SheetBlocks> parts_of(const Worksheet& worksheet, Worksheet::Parts parts,
                                  const DrawOptions& options) {
    require_printable(worksheet);
    const std::vector<Puzzle>& puzzles = worksheet.puzzles;
    const ShortNames names(labels_for(puzzles[0].pegs(), options), 6);
    SheetBlocks sheet{
        title_block(fmt::format("The {}", puzzle_name(puzzles[0].variant())), worksheet.name),
        instructions_block(puzzles.back(), names)};
    SheetBlocks key{
        title_block("Key", worksheet.name),
        text_block("Each answer is one solution. Others may be as short. " + names.key)};
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        // Puzzles of one size get the same room, so that it does not give a length away.
        std::uint64_t longest = 0;
        for (std::size_t other = 0; other < puzzles.size(); ++other) {
            if (puzzles[other].disks() != puzzles[i].disks()) continue;
            longest = std::max(longest, worksheet.solutions[other].plan.length().saturated());
        }
        const auto blanks = static_cast<int>(longest + longest / 8);
        const int rows = std::min(blanks / blanks_across(names.names) + 1, most_blank_rows);
        sheet.push_back(puzzle_block(i + 1, puzzles[i], names.names, rows));
        key.push_back(answer_block(i + 1, worksheet.solutions[i], names.names));
    }
    if (parts == Worksheet::Parts::both) return {sheet, key};
    return {parts == Worksheet::Parts::sheet ? sheet : key};
}

std::string title_of(const Worksheet& worksheet, Worksheet::Parts parts) {
    return fmt::format(
        "{}: {}", puzzle_name(worksheet.puzzles.empty() ? nullptr : worksheet.puzzles[0].variant()),
        parts == Worksheet::Parts::key ? "the key" : "puzzles");
}

std::string picture_of(const SheetBlocks& blocks, const std::string& title, Theme theme) {
    Svg svg(theme);
    double top = 0;
    for (const SheetBlock& block : blocks) {
        svg.open(block.part, {0, top});
        block.paint(svg);
        svg.close();
        top += block.height;
    }
    return svg.finish({sheet_page.width, top}, {title, {}, false});
}

std::vector<SheetBlocks> pages_of(const SheetBlocks& blocks) {
    std::vector<SheetBlocks> pages(1);
    double used = 0;
    for (const SheetBlock& block : blocks) {
        if (used + block.height > sheet_page.height) {
            pages.emplace_back();
            used = 0;
        }
        pages.back().push_back(block);
        used += block.height;
    }
    return pages;
}

}  // namespace

std::string draw_worksheet(const Worksheet& worksheet, Worksheet::Parts parts,
                           const DrawOptions& options) {
    SheetBlocks all;
    for (const SheetBlocks& part : parts_of(worksheet, parts, options)) {
        if (!all.empty()) all.push_back(cut_block());
        all.insert(all.end(), part.begin(), part.end());
    }
    return picture_of(all, title_of(worksheet, parts), options.theme);
}

std::string draw_worksheet_html(const Worksheet& worksheet, Worksheet::Parts parts,
                                const DrawOptions& options) {
    const Theme theme = options.theme == Theme::dark ? Theme::dark : Theme::light;
    std::string html = fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>{}</title>\n<style>\n@page{{margin:10mm}}\nbody{{margin:0}}\n"
        "svg{{display:block;width:187mm;max-width:100%;height:auto;margin:auto;break-inside:avoid}}"
        "\n"
        "svg+svg{{break-before:page}}\n"
        "@media screen{{body{{background:#d5dae2}}svg{{margin:1em auto}}}}\n"
        "</style>\n</head>\n<body>\n",
        title_of(worksheet, parts));
    for (const SheetBlocks& part : parts_of(worksheet, parts, options)) {
        for (const SheetBlocks& page : pages_of(part)) {
            html += picture_of(page, title_of(worksheet, parts), theme);
        }
    }
    return html + "</body>\n</html>\n";
}

}  // namespace hanoi
