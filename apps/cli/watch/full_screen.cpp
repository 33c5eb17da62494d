// `watch` on a terminal.
#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "terminal/pegs.hpp"
#include "watch/watch.hpp"

namespace hanoi::cli {
namespace {

using namespace terminal;

constexpr double longest_flight = 0.8;
constexpr double step_flight = 0.36;
/// Faster than this, a disk's animation would have too few frames to be seen.
constexpr double fastest_flown = 12;
constexpr Key timeline_key = key::first_peg - 1;

std::string speed_text(double speed) {
    if (speed >= 100) return counted(static_cast<std::uint64_t>(speed), "move") + "/s";
    return fmt::format("{:.3g} move{}/s", speed, speed == 1 ? "" : "s");
}

/// The event loop of `watch` on a terminal: it plays the moves, reads keys and draws each frame.
class Viewer {
public:
    Viewer(const CaptionedSequence& sequence, const Playback& playback, Screen& screen)
        : sequence_(sequence),
          screen_(screen),
          last_(playback.last),
          speed_(playback.speed),
          playing_(!playback.paused && playback.first < playback.last) {
        go_to(playback.first);
    }

    void run() {
        due_ = seconds_now() + 0.6;  // A moment to take in the start.
        while (!quit_) {
            if (playing_) advance();
            const bool moving = playing_ || !animation_.over(seconds_now());
            draw();
            handle(screen_.wait(moving ? frame_seconds : idle_seconds));
        }
    }

private:
    void go_to(const Natural& number) {
        number_ = number;
        position_ = sequence_.plan.position_after(number);
        animation_ = {};
        error_.clear();
    }

    void forward(double seconds) {
        if (number_ == length_) return;
        go_to(number_ + 1);
        animation_ = DiskAnimation::of(sequence_.plan.move(number_), seconds_now(), seconds);
    }

    void back() {
        if (number_ == 0) return;
        const Move move = backwards(sequence_.plan.move(number_));
        go_to(number_ - 1);
        animation_ = DiskAnimation::of(move, seconds_now(), step_flight);
    }

    void advance() {
        const double now = seconds_now();
        if (now < due_) return;
        const Natural& stop = number_ < last_ ? last_ : length_;
        if (speed_ <= fastest_flown) {
            forward(std::min(0.85 / speed_, longest_flight));
            due_ = std::max(due_, now - frame_seconds) + 1 / speed_;
        } else {
            due_ = std::max(due_, now - 1);  // Time spent suspended is not made up.
            const auto moves = 1 + static_cast<std::uint64_t>((now - due_) * speed_);
            due_ += static_cast<double>(moves) / speed_;
            go_to(std::min(number_ + moves, stop));
        }
        playing_ = number_ < stop;
    }

    void set_speed(double speed) {
        speed_ = std::clamp(speed, slowest, fastest);
        due_ = std::min(due_, seconds_now() + 1 / speed_);
    }

    void handle(const Event& event) {
        if (event.kind == Event::Kind::stop) quit_ = true;
        if (event.kind != Event::Kind::key && event.kind != Event::Kind::press) return;
        if (event.key == timeline_key) {
            const int cell = std::clamp(event.x - timeline_.x, 0, timeline_.width - 1);
            pause_at(length_ * cell / std::max(timeline_.width - 1, 1));
        } else if (typed_) {
            type(event.key);
        } else {
            obey(event.key);
        }
    }

    void pause_at(const Natural& number) {
        playing_ = false;
        go_to(number);
    }

    void obey(Key pressed) {
        if (pressed == ' ' || pressed == 'p') {
            if (!playing_ && number_ == length_) go_to(0);
            playing_ = !playing_ && length_ > 0;
            due_ = seconds_now();
        } else if (pressed == key::right || pressed == '.') {
            playing_ = false;
            forward(step_flight);
        } else if (pressed == key::left || pressed == ',') {
            playing_ = false;
            back();
        } else if (pressed == '+' || pressed == '=' || pressed == key::up) {
            set_speed(speed_ * 2);
        } else if (pressed == '-' || pressed == key::down) {
            set_speed(speed_ / 2);
        } else if (pressed == key::home || pressed == key::end) {
            pause_at(pressed == key::home ? 0 : length_);
        } else if (pressed == 'j' || pressed == 'g' || (pressed >= '0' && pressed <= '9')) {
            playing_ = false;
            typed_ = pressed <= '9' ? std::string(1, static_cast<char>(pressed)) : "";
        } else if (pressed == 'q' || pressed == key::end_of_input) {
            quit_ = true;
        }
    }

    void type(Key pressed) {
        if (pressed == key::backspace) {
            if (!typed_->empty()) typed_->pop_back();
        } else if (pressed == key::enter || pressed == key::escape || pressed == 'q') {
            if (pressed == key::enter && !typed_->empty()) jump(*typed_);
            typed_.reset();
            quit_ = pressed == 'q';
        } else if (pressed >= ' ' && pressed <= '~') {
            *typed_ += static_cast<char>(pressed);
        }
    }

    void jump(const std::string& text) {
        try {
            go_to(moves_done(sequence_, parse_natural(text)));
        } catch (const InputError& error) {
            error_ = fmt::format("Cannot jump: {}.", error.what());
        }
    }

    [[nodiscard]] Message message() const {
        if (typed_) return {"Jump to move (such as 500 or 2^40): " + *typed_ + '_', Tone::advice};
        if (!error_.empty()) return {error_, Tone::bad};
        if (number_ == length_ && animation_.over(seconds_now())) return sequence_.ending;
        return {number_ == 0 ? ""
                             : to_text(sequence_.plan.move(number_), sequence_.labels,
                                       sequence_.puzzle.variant())};
    }

    void draw_timeline(Canvas& canvas, const Area& area) {
        const Appearance& appearance = canvas.appearance();
        timeline_ = area;
        const auto done = static_cast<int>(
            length_ == 0 ? area.width : (number_ * area.width / length_).saturated());
        canvas.repeat(area.x, area.y, area.width, appearance.either("─", "-"), appearance.quiet());
        canvas.repeat(area.x, area.y, done, appearance.either("━", "#"), appearance.accent());
        canvas.add_button(area, timeline_key);
    }

    void draw() {
        Canvas canvas = screen_.blank();
        const Appearance& appearance = canvas.appearance();
        Area area = draw_frame(canvas, {progress_text(sequence_, number_),
                                        (playing_ ? "" : "paused, ") + speed_text(speed_),
                                        sequence_.title,
                                        message(),
                                        {{"space", playing_ ? "pause" : "play ", ' '},
                                         {appearance.either("←", ","), "back", key::left},
                                         {appearance.either("→", "."), "step", key::right},
                                         {"+", "faster", '+'},
                                         {"-", "slower", '-'},
                                         {"j", "jump", 'j'},
                                         {"q", "quit", 'q'}}});
        if (area.height >= 12) {
            draw_timeline(canvas, {area.x + 1, area.y++, area.width - 2, 1});
            --area.height;
        }
        const int panel =
            area.width >= 62 && area.height >= 5 ? std::clamp(area.width * 2 / 5, 30, 44) : 0;
        int panel_height = area.height;
        if (has_counter_ && area.height >= 5) {
            // Under the pegs if it fits there, and else under the panel too.
            const bool narrow = 2 * sequence_.puzzle.disks() + 12 <= area.width - panel;
            area.height -= 2;
            if (!narrow) panel_height = area.height;
            draw_counter(canvas,
                         {area.x, area.y + area.height, area.width - (narrow ? panel : 0), 2},
                         sequence_, number_);
        }
        area.width -= panel;
        if (panel > 0) {
            draw_side_panel(canvas, {area.x + area.width, area.y, panel, panel_height}, sequence_,
                            number_);
        }
        draw_pegs(canvas, area,
                  {position_, sequence_.labels, animation_.at(seconds_now()), &sequence_.puzzle});
        screen_.show(std::move(canvas));
    }

    const CaptionedSequence& sequence_;
    Screen& screen_;
    const Natural& length_ = sequence_.plan.length();
    bool has_counter_ = length_ > 0 && sequence_.counter(0);
    Natural last_;
    double speed_;
    bool playing_;
    Natural number_;  // Of the moves that are made, the one in flight included.
    Position position_;
    DiskAnimation animation_;
    double due_ = 0;  // When the next move starts.
    Area timeline_;
    std::optional<std::string> typed_;  // The number to jump to, while it is asked for.
    std::string error_;
    bool quit_ = false;
};

}  // namespace

void watch_on_screen(const CaptionedSequence& sequence, const Playback& playback, Screen& screen) {
    Viewer(sequence, playback, screen).run();
}

}  // namespace hanoi::cli
