#include "terminal/pegs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "notation/notation.hpp"

namespace hanoi::cli::terminal {
namespace {

int rounded(double value) { return static_cast<int>(std::lround(value)); }

/// Each peg's disks from bottom to top, as "64-9 4 1".
std::vector<std::string> disk_lists(const Position& position, int room) {
    std::vector<std::string> lists = text_pegs(position, Labels(position.pegs()), {room + 3, 0});
    for (std::string& list : lists) list.erase(0, list.find(' ') + 1);
    return lists;
}

/// Empty where the goal has no disk.
std::vector<std::string> goal_notes(const Scene& scene, int room) {
    std::vector<std::string> notes(scene.position.pegs());
    if (scene.puzzle == nullptr) return notes;
    const std::vector<int> towers = tower_goals(*scene.puzzle);
    for (const int peg : towers) notes[peg] = room >= 4 ? "goal" : "*";
    if (!towers.empty()) return notes;
    const Stacks stacks = scene.puzzle->goal().stacks();
    const std::vector<std::string> lists = disk_lists(scene.puzzle->goal(), room - 6);
    for (std::size_t peg = 0; peg < notes.size(); ++peg) {
        if (stacks[peg].empty()) continue;
        notes[peg] = (std::ssize(lists[peg]) + 6 <= room ? "goal: " : "") + lists[peg];
    }
    return notes;
}

const char* hint_mark(const Appearance& appearance, const Scene& scene, int peg) {
    if (scene.hint && scene.hint->from == peg) return appearance.either("↑", "^");
    if (scene.hint && scene.hint->to == peg) return appearance.either("↓", "v");
    return " ";
}

Style label_style(const Scene& scene, int peg) {
    return {no_colour, no_colour, true, scene.cursor == peg};
}

/// Fits the pegs and disks into an area of the canvas, and draws them.
class Picture {
public:
    Picture(Canvas& canvas, const Area& area, const Scene& scene)
        : canvas_(canvas), appearance_(canvas.appearance()), area_(area), scene_(scene) {
        const int pegs = scene.position.pegs();
        const int room = area.height - rows_below();
        const int most_half = (area.width / pegs - 2) / 2;
        least_half_ = std::min(most_half, balls_                          ? 2
                                          : sizes_ <= 4 && most_half >= 9 ? 3
                                                                          : 2 + name_width() / 2);
        const int step = std::min((most_half - least_half_) / std::max(sizes_ - 1, 1), 3);
        const bool thick = appearance_.unicode && appearance_.colours >= 256 && step > 0;
        pitch_ = thick && 2 * tallest_ + 4 <= room ? 2 : 1;
        half_ = step > 0 ? least_half_ + step * std::max(sizes_ - 1, 0) : most_half;
        graded_ = step > 0;
        column_ = std::min(area.width / pegs, std::max(2 * half_ + 7, 21));
        left_ = area.x + (area.width - column_ * pegs) / 2;
        levels_ = std::min(tallest_, room - 2);
        const int above = (levels_ + 2) * pitch_;
        floor_ = area.y + (room - above) / 2 + above;
        sky_ = floor_ - above + pitch_ - 1;
    }

    [[nodiscard]] bool fits() const {
        return 2 * half_ + 1 >= name_width() && column_ >= 3 && levels_ >= std::min(tallest_, 3);
    }

    void draw() {
        Stacks stacks = scene_.position.stacks();
        const LiftedDisk& hand = scene_.hand;
        if (hand.disk != 0) std::erase(stacks[scene_.position.peg_of(hand.disk)], hand.disk);
        const std::vector<std::string> notes = goal_notes(scene_, column_ - 1);
        for (int peg = 0; peg < std::ssize(stacks); ++peg) {
            draw_stand(peg, notes[peg]);
            draw_stack(stacks[peg], centre(peg));
        }
        if (hand.disk == 0) return;
        const auto below = static_cast<int>(stacks[rounded(hand.peg)].size());
        const int rest = row(std::min(below, levels_ - 1));
        draw_disk(hand.disk, centre(hand.peg), rounded(rest + (sky_ - rest) * hand.lift));
    }

private:
    /// The base, the labels, and the goal where the window can spare a row.
    [[nodiscard]] int rows_below() const { return shows_goal() ? 3 : 2; }
    [[nodiscard]] bool shows_goal() const {
        return scene_.puzzle != nullptr && area_.height >= 5 + std::min(tallest_, 5);
    }
    [[nodiscard]] int name_width() const {
        return disks_ == 0 ? 1 : static_cast<int>(piece_name(disks_, variant_).size());
    }
    [[nodiscard]] int size_of(int disk) const { return piece_size(disk, variant_); }
    [[nodiscard]] int centre(double peg) const {
        return left_ + column_ / 2 + rounded(peg * column_);
    }
    [[nodiscard]] int row(int level) const { return floor_ - 1 - level * pitch_; }

    /// Where not every disk can have a width of its own, the small ones, which move most, get most.
    [[nodiscard]] int half_of(int disk) const {
        if (sizes_ == 1) return half_;
        const int size = size_of(disk);
        const double share =
            graded_ ? (size - 1.0) / (sizes_ - 1) : std::log(size) / std::log(sizes_);
        const int least = graded_ ? least_half_ : std::min(half_, 1);
        return std::max(least + rounded(share * (half_ - least)),
                        static_cast<int>(piece_name(disk, variant_).size()) / 2);
    }

    void draw_stand(int peg, const std::string& note) {
        const int x = centre(peg);
        const int left = left_ + peg * column_;
        // A short peg ends with the last piece that it holds.
        const bool limited = variant_ != nullptr && variant_->has_short_pegs();
        const int top = row(std::min(levels_on(scene_.position, peg), levels_) - 1);
        if (pitch_ == 2) {
            for (int half_row = limited ? 2 * top - 1 : 2 * sky_ + 4; half_row <= 2 * floor_;
                 ++half_row) {
                canvas_.paint(x, half_row, 1, appearance_.wood().foreground);
            }
            canvas_.paint(left, 2 * floor_ + 1, column_, appearance_.wood().foreground);
        } else {
            for (int y = limited ? top : sky_ + 1; y < floor_; ++y) {
                canvas_.write(x, y, appearance_.either("┃", "|"), appearance_.wood());
            }
            canvas_.repeat(left, floor_, column_, appearance_.either("▀", "-"), appearance_.wood());
        }
        const std::string label = canvas_.shortened(scene_.labels[peg], std::max(column_ - 4, 1));
        canvas_.centre(x, floor_ + 1, ' ' + label + ' ', label_style(scene_, peg));
        const std::string_view mark = hint_mark(appearance_, scene_, peg);
        const int after = x + (canvas_.measure(label) + 1) / 2 + (column_ > 4 ? 1 : 0);
        if (mark != " ") canvas_.write(after, floor_ + 1, mark, appearance_.accent());
        if (shows_goal()) {
            canvas_.centre(x, floor_ + 2, canvas_.shortened(note, column_ - 1),
                           appearance_.quiet());
        }
        canvas_.add_button({left, area_.y, column_, area_.height}, key::first_peg + peg);
    }

    void draw_stack(const std::vector<int>& stack, int x) {
        const auto size = static_cast<int>(stack.size());
        const int merged = size > levels_ ? size - levels_ + 1 : 0;
        if (merged > 0) {
            const int last = stack[merged - 1];
            const bool run = variant_ == nullptr && stack[0] - last == merged - 1;
            std::string text = fmt::format("{}-{}", stack[0], last);
            if (!run || std::ssize(text) > 2 * half_ + 1) text = fmt::format("+{}", merged);
            const Style slab{
                appearance_.colours >= 256 ? appearance_.disk(1).foreground : no_colour,
                appearance_.wood().foreground};
            draw_bar(text, half_of(stack[0]), slab, x, row(0));
        }
        for (int i = merged; i < size; ++i) {
            draw_disk(stack[i], x, row(merged > 0 ? i - merged + 1 : i));
        }
    }

    void draw_disk(int disk, int x, int y) {
        const std::optional<std::size_t> paint = paint_of(variant_, disk);
        const Style style = paint ? appearance_.painted(named_colours.at(*paint).shade)
                                  : appearance_.disk(size_of(disk));
        draw_bar(piece_name(disk, variant_), balls_ && pitch_ == 1 ? 1 : half_of(disk), style, x,
                 y);
    }

    void draw_bar(const std::string& text, int half, const Style& style, int x, int y) {
        const bool coloured = style.background != no_colour;
        canvas_.repeat(x - half, y, 2 * half + 1, coloured ? " " : "=", style);
        if (pitch_ == 2) {
            const int edge = half - (balls_ ? 1 : 0);  // Without its corners, a ball is round.
            canvas_.paint(x - edge, 2 * y - 1, 2 * edge + 1, style.background);
            canvas_.paint(x - edge, 2 * y + 2, 2 * edge + 1, style.background);
        } else if (!coloured || !appearance_.unicode || balls_) {
            canvas_.write(x - half, y, balls_ ? "(" : "[", style);
            canvas_.write(x + half, y, balls_ ? ")" : "]", style);
        }
        canvas_.centre(x, y, text, style);
    }

    Canvas& canvas_;
    Appearance appearance_;
    Area area_;
    const Scene& scene_;
    const Variant* variant_ = scene_.position.variant();
    bool balls_ = variant_ != nullptr && variant_->has_balls();
    int disks_ = scene_.position.disks();
    int sizes_ = disks_ > 0 ? size_of(disks_) : 0;
    int tallest_ = most_levels(scene_.position);
    int pitch_ = 1;       // Rows a disk.
    int least_half_ = 0;  // Cells beside the centre, for the smallest disk and for the largest.
    int half_ = 0;
    bool graded_ = false;  // Every disk has a width of its own.
    int column_ = 0;       // Cells a peg.
    int left_ = 0;
    int levels_ = 0;  // Disks that a peg can show.
    int floor_ = 0;   // The base's row.
    int sky_ = 0;     // The row that disks travel along.
};

/// A line a peg, in several columns if the pegs outnumber the rows.
void draw_lists(Canvas& canvas, const Area& area, const Scene& scene) {
    if (area.height < 1) return;
    const int pegs = scene.position.pegs();
    const int width = area.width / ((pegs + area.height - 1) / area.height);
    const std::vector<std::string> lists = disk_lists(scene.position, width - 5);
    const std::vector<std::string> notes = goal_notes(scene, width);
    for (int peg = 0; peg < pegs; ++peg) {
        const Area line{area.x + peg / area.height * width, area.y + peg % area.height, width, 1};
        const std::string label = canvas.shortened(scene.labels[peg], std::max(width / 4, 1));
        int x = canvas.write(line.x, line.y, hint_mark(canvas.appearance(), scene, peg));
        x = canvas.write(x, line.y, label + ':', label_style(scene, peg)) + 1;
        const int room = std::max(line.x + width - x, 0);
        std::string list = lists[peg];
        if (std::ssize(list) > room && list == "empty") list = "-";
        if (std::ssize(list) > room) {  // The top matters most, and no number is shown in part.
            const std::size_t kept = list.find_first_of(" -", list.size() - std::max(room - 2, 1));
            list = ".." + list.substr(std::min(kept, list.size()));
        }
        const int end = canvas.write(x, line.y, list);
        const std::string note = "  (" + notes[peg] + ')';
        if (!notes[peg].empty() && end + std::ssize(note) <= line.x + width) {
            canvas.write(end, line.y, note, canvas.appearance().quiet());
        }
        canvas.add_button(line, key::first_peg + peg);
    }
}

}  // namespace

void draw_pegs(Canvas& canvas, const Area& area, const Scene& scene) {
    Picture picture(canvas, area, scene);
    if (picture.fits()) {
        picture.draw();
    } else {
        draw_lists(canvas, area, scene);
    }
}

}  // namespace hanoi::cli::terminal
