#include "draw/peg_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "notation/piece_text.hpp"
#include "notation/text_pegs.hpp"

namespace hanoi::draw {
namespace {

constexpr double narrowest = 36;
constexpr double peg_gap = 16;
constexpr double base_height = 8;
constexpr double label_size = 16;
constexpr double ticker_size = 15;

}  // namespace

PegLayout::PegLayout(const Position& like, Labels labels, Use use)
    : like_(like), labels_(std::move(labels)) {
    const int levels = most_levels(like);
    const bool small = use == Use::panel || use == Use::worksheet;
    const Size tower = small ? Size{108, use == Use::panel ? 90.0 : 54.0} : Size{220, 260};
    const double each = std::floor(tower.height / std::max(levels, 1));
    thickness_ = has_balls() ? std::clamp(each, 22.0, 44.0) : std::clamp(each, 14.0, 22.0);
    // Sizes differ by 24 where there is room, and never by less than can be seen.
    const double sizes = like.disks() > 0 ? size_of(like.disks()) - 1 : 0;
    const double all_pegs = use == Use::worksheet ? 300 : 1000;
    const double room = std::min(tower.width, all_pegs / labels_.pegs() - peg_gap);
    widest_ = std::clamp(room, narrowest + 3 * sizes, narrowest + 24 * sizes);
    pitch_ = std::max(widest_, std::min(room, 84.0)) + peg_gap;
    for (int peg = 0; peg < labels_.pegs(); ++peg) {
        pitch_ = std::max(pitch_, 1.13 * text_width(labels_[peg], label_size) + peg_gap);
    }
    pitch_ = 2 * std::ceil(pitch_ / 2);
    peg_top_ = use == Use::still || use == Use::worksheet ? 0 : thickness_ + 8;
    floor_ = peg_top_ + std::max(levels, 2) * thickness_ + 14;
}

Size PegLayout::size() const { return {pitch_ * labels_.pegs(), floor_ + base_height + 26}; }

Point PegLayout::place(int peg, int level) const {
    return {(peg + 0.5) * pitch_, floor_ - (level + 0.5) * thickness_};
}

Point PegLayout::place(const Position& position, int disk) const {
    return place(position.peg_of(disk), position.level_of(disk));
}

Point PegLayout::above(int peg) const { return {place(peg, 0).x, peg_top_ - thickness_ / 2 - 5}; }

Box PegLayout::disk_box(int disk, Point centre) const {
    if (has_balls()) return {centre, {thickness_ - 1, thickness_ - 1}, (thickness_ - 1) / 2};
    const double width = narrowest + (widest_ - narrowest) * (size_of(disk) - 1) /
                                         std::max(size_of(like_.disks()) - 1, 1);
    return {centre, {width, thickness_ - 1}, thickness_ * 0.36};
}

void PegLayout::paint_pegs(Canvas& canvas) const {
    for (int peg = 0; peg < labels_.pegs(); ++peg) {
        const double x = place(peg, 0).x;
        const double foot = floor_ + base_height / 2;
        // A short peg shows too little above its last piece to seem to hold another.
        const bool limited = like_.variant() != nullptr && like_.variant()->has_short_pegs();
        const double top = limited ? floor_ - levels_on(like_, peg) * thickness_ - 5 : peg_top_;
        canvas.box({{x, (top + foot) / 2}, {6, foot - top}, 3}, Colour::stand, {});
        canvas.text({x, floor_ + base_height + 16}, labels_[peg],
                    {label_size, Colour::ink, Align::centre, true});
    }
    const double width = size().width;
    canvas.box({{width / 2, floor_ + base_height / 2}, {width, base_height}, 4}, Colour::stand, {});
}

void PegLayout::paint_disk(Canvas& canvas, int disk, Point centre, bool marked) const {
    canvas.box(disk_box(disk, centre), piece_colour(disk, like_.variant()),
               marked ? Pen{Colour::accent, 3} : Pen{Colour::disk_ink, 1});
    canvas.text(centre, piece_name(disk, like_.variant()),
                {has_balls() ? std::max(14.0, thickness_ * 0.45) : std::min(14.0, thickness_ - 3),
                 Colour::disk_ink, Align::centre, true});
}

void paint_position(Svg& svg, const PegLayout& layout, const Position& position, int marked) {
    layout.paint_pegs(svg);
    svg.open("disks");
    for (int disk = position.disks(); disk >= 1; --disk) {
        layout.paint_disk(svg, disk, layout.place(position, disk), disk == marked);
    }
    svg.close();
}

MoveRange::MoveRange(const PegLayout& layout, const Plan& plan, const DrawOptions& options)
    : opening(options.skip == 0 ? "Start" : "After move " + abridged(options.skip)) {
    Cursor cursor(plan, options.skip);
    start = plan.position_after(options.skip);
    Board board(Rules::classic(start.pegs()), start);
    while (!options.take || steps.size() < *options.take) {
        const std::optional<Move> move = cursor.next();
        if (!move) break;
        const Point source = layout.place(board.position(), move->disk);
        board.play(*move);
        steps.push_back({options.skip + (steps.size() + 1),
                         *move,
                         board.position(),
                         {source, layout.above(move->from), layout.above(move->to),
                          layout.place(board.position(), move->disk)}});
    }
}

Timing::Timing(std::size_t moves, const DrawOptions& options) {
    const auto count = static_cast<double>(moves);
    const double rate = options.rate.value_or(std::max(1.25, count / 60));
    if (std::isnan(rate) || rate < 0.1 || rate > 50) {
        throw InputError(fmt::format("the rate is {}: expected 0.1 to 50 moves a second", rate));
    }
    per_move = 1 / rate;
    total = opening + count * per_move + ending;
}

std::array<double, 4> Timing::passes(const AnimatedMove& step) {
    constexpr double in_flight = 0.85;  // The rest is a pause that parts one move from the next.
    std::array<double, 4> shares{};
    for (std::size_t i = 1; i < shares.size(); ++i) {
        // At one acceleration, time goes with the root of the distance.
        shares[i] = shares[i - 1] + std::sqrt(length(step.route[i] - step.route[i - 1]));
    }
    const double scale = in_flight / shares.back();
    for (double& share : shares) share *= scale;
    return shares;
}

StatusLine::StatusLine(const PegLayout& layout, const MoveRange& range, const Plan& plan)
    : size(layout.size()) {
    lines.push_back({range.opening, counted(plan.length(), "move")});
    for (const AnimatedMove& step : range.steps) {
        lines.push_back({to_text(step.move, layout.labels(), plan.start().variant()),
                         fmt::format("{} of {}", abridged(step.number), abridged(plan.length()))});
    }
    for (const auto& line : lines) {
        size.width = std::max(size.width, text_width(line[0] + line[1], ticker_size) + 24);
    }
    size.height += height;
    layout_origin = {std::round((size.width - layout.size().width) / 2), 0};
}

void StatusLine::paint(Canvas& canvas, std::size_t line) const {
    const double y = size.height - 8;
    canvas.text({0, y}, lines[line][0], {ticker_size, Colour::ink, Align::left});
    canvas.text({size.width, y}, lines[line][1], {ticker_size, Colour::muted, Align::right});
}

}  // namespace hanoi::draw
