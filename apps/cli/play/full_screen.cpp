// The game by keyboard and mouse. A move takes effect at once, and its animation follows.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "play/session.hpp"
#include "terminal/frame.hpp"
#include "terminal/pegs.hpp"

namespace hanoi::cli {
namespace {

using namespace terminal;

constexpr double move_seconds = 0.36;

enum class Order { undo, redo, hint, finish, restart, goal, quit };

/// The keys of one command. A letter that names a peg picks that peg, so each command also has a
/// second key.
struct Binding {
    Order order;
    const char* effect;
    char letter;
    Key spare;
    const char* spare_name;
};

constexpr std::array<Binding, 7> bindings{{
    {Order::undo, "undo", 'u', key::backspace, "bksp"},
    {Order::redo, "redo", 'r', '>', ">"},
    {Order::hint, "hint", 'h', '?', "?"},
    {Order::finish, "finish", 'f', '!', "!"},
    {Order::restart, "restart", 'n', key::home, "home"},
    {Order::goal, "goal", 'g', '\t', "tab"},
    {Order::quit, "quit", 'q', key::end_of_input, "^D"},
}};

/// The event loop of `play` on a terminal: it reads keys and clicks, and draws each frame.
class ScreenPlayer {
public:
    ScreenPlayer(Session& session, Screen& screen, std::string title)
        : session_(session), screen_(screen), title_(std::move(title)) {}

    void run() {
        const std::string goal = goal_pegs_text(game_.puzzle(), labels_);
        const std::string_view noun = piece_noun(variant_);
        message_ = {
            fmt::format("{0}. Click a peg or type its name to lift a {1}, then another to drop it.",
                        goal.empty() ? fmt::format("Move the {}s to their goals", noun)
                                     : fmt::format("Move every {} to {}", noun, goal),
                        noun)};
        while (!quit_) {
            if (finishing_ && animation_.over(seconds_now())) finish_a_move();
            const bool moving = finishing_ || !animation_.over(seconds_now());
            draw();
            handle(screen_.wait(moving ? frame_seconds : idle_seconds));
        }
    }

private:
    [[nodiscard]] std::optional<int> peg_named(Key pressed) const {
        if (pressed >= key::left) return std::nullopt;
        std::string name;
        append_utf8(name, pressed);
        if (const auto peg = labels_.find(name)) return peg;
        // A peg whose label is a word is picked by its initial. Any peg is also picked by its
        // number from the left, unless some label is itself a number.
        std::vector<int> initials;
        bool numbered = false;
        for (int peg = 0; peg < labels_.pegs(); ++peg) {
            if (folded(labels_[peg]).starts_with(folded(name))) initials.push_back(peg);
            numbered = numbered || all_digits(labels_[peg]);
        }
        if (initials.size() == 1) return initials[0];
        const int place = static_cast<int>(pressed) - '1';
        const bool placed = !numbered && place >= 0 && place < std::min(labels_.pegs(), 9);
        return placed ? std::optional(place) : std::nullopt;
    }

    void handle(const Event& event) {
        const bool on_peg = event.key >= key::first_peg;
        const int peg = static_cast<int>(event.key - key::first_peg);
        if (event.kind == Event::Kind::stop) quit_ = true;
        if (event.kind == Event::Kind::release && on_peg && held_ && *held_ != peg) pick(peg);
        if (event.kind != Event::Kind::key && event.kind != Event::Kind::press) return;

        const std::optional<int> named = on_peg ? peg : peg_named(event.key);
        const auto binding = std::find_if(bindings.begin(), bindings.end(), [&](const Binding& b) {
            return b.spare == event.key || (!named && static_cast<Key>(b.letter) == event.key);
        });
        const bool ordered = binding != bindings.end();
        if ((finishing_ || showing_goal_) && !(ordered && binding->order == Order::quit)) {
            finishing_ = showing_goal_ = false;
            message_ = {};
        } else if (ordered) {
            obey(binding->order);
        } else if (named) {
            pick(*named);
        } else {
            steer(event.key);
        }
    }

    void steer(Key pressed) {
        const int pegs = labels_.pegs();
        if (pressed == key::left || pressed == key::right) {
            cursor_ = (cursor_ + (pressed == key::left ? pegs - 1 : 1)) % pegs;
            if (held_) fly_to(cursor_, false);
        } else if (pressed == ' ' || pressed == key::enter ||
                   pressed == (held_ ? key::down : key::up)) {
            pick(cursor_);
        } else if (pressed == key::escape && held_) {
            pick(*held_);
        }
    }

    void fly_to(int peg, bool drop) {
        const double now = seconds_now();
        animation_ = DiskAnimation(animation_.at(now), peg, drop, now, move_seconds);
    }

    void pick(int peg) {
        cursor_ = peg;
        const int disk = game_.board().top(peg);
        if (!held_ && disk == 0) {
            message_ = {fmt::format("Peg {} is empty.", labels_[peg]), Tone::bad};
        } else if (!held_) {
            held_ = peg;
            animation_ = DiskAnimation({disk, static_cast<double>(peg), 0}, peg, false,
                                       seconds_now(), move_seconds);
            std::string lifted = piece_text(disk, variant_);
            lifted[0] = static_cast<char>(std::toupper(lifted[0]));
            if (!hint_) message_ = {fmt::format("{} is lifted from {}.", lifted, labels_[peg])};
        } else {
            drop(peg);
        }
    }

    void drop(int to) {
        const int from = *held_;
        held_.reset();
        message_ = {};
        hint_.reset();
        if (from != to) {
            const auto refusal = session_.act([&](Game& game) { return game.play(from, to); });
            if (refusal) {
                message_ = {refusal_text(*refusal), Tone::bad};
                to = from;
            }
        }
        fly_to(to, true);
    }

    void obey(Order order) {
        if (held_) drop(*held_);
        message_ = {};
        hint_.reset();
        switch (order) {
            case Order::undo: {
                const auto move = session_.act([](Game& game) { return game.undo(); });
                if (move)
                    animation_ = DiskAnimation::of(backwards(*move), seconds_now(), move_seconds);
                message_ = {move ? "Undone: " + move_words(*move, labels_, variant_) + '.'
                                 : "There is nothing to undo."};
                break;
            }
            case Order::redo: {
                const auto move = session_.act([](Game& game) { return game.redo(); });
                if (move) animation_ = DiskAnimation::of(*move, seconds_now(), move_seconds);
                message_ = {move ? "Redone: " + move_words(*move, labels_, variant_) + '.'
                                 : "There is nothing to redo."};
                break;
            }
            case Order::hint: {
                think();
                const Advice advice = session_.act([](Game& game) { return game.hint(); });
                hint_ = advice.move;
                message_ = {hint_text(advice, game_), advice.move ? Tone::advice : Tone::bad};
                break;
            }
            case Order::finish:
                think();
                finishing_ = true;
                break;
            case Order::restart:
                if (session_.act([](Game& game) { return game.restart(); })) {
                    message_ = {"Back at the start. Redo brings the moves back."};
                }
                animation_ = {};
                break;
            case Order::goal:
                showing_goal_ = true;
                break;
            case Order::quit:
                quit_ = true;
                break;
        }
    }

    /// With more than three pegs, the next step may be a short search.
    void think() {
        if (labels_.pegs() == 3 && variant_ == nullptr) return;
        message_ = {"Thinking..."};
        draw();
    }

    void finish_a_move() {
        const Advice advice = session_.act([](Game& game) { return game.assist(); });
        finishing_ = advice.move && !game_.won();
        if (!advice.move) {
            message_ = {hint_text(advice, game_), Tone::bad};
            return;
        }
        // Quick while the end is far, and slow enough to follow as it comes near.
        const double seconds = 3.0 / static_cast<double>(advice.remaining.saturated());
        animation_ =
            seconds < 4 * frame_seconds
                ? DiskAnimation()
                : DiskAnimation::of(*advice.move, seconds_now(), std::min(seconds, move_seconds));
        message_ = {fmt::format("Finishing for you: {} to go. Any key stops.",
                                counted(advice.remaining - 1, "move")),
                    Tone::advice};
    }

    [[nodiscard]] std::vector<KeyHelp> keys(const Appearance& appearance) const {
        std::vector<KeyHelp> keys{{appearance.either("←→ space", "arrows space"), "move"}};
        for (const Binding& binding : bindings) {
            if (binding.order == Order::goal && game_.puzzle().goal().tower_peg() &&
                (variant_ == nullptr || !variant_->has_colours()))
                continue;
            const bool taken = peg_named(binding.letter).has_value();
            keys.push_back({taken ? binding.spare_name : std::string(1, binding.letter),
                            binding.effect, binding.spare});
        }
        return keys;
    }

    void draw() {
        Canvas canvas = screen_.blank();
        const Puzzle& puzzle = game_.puzzle();
        const bool won = game_.won();
        const std::uint64_t time = won ? game_.tally().milliseconds : session_.milliseconds();
        Frame frame{score_text(game_), duration_text(time / 1000), title_, message_,
                    keys(canvas.appearance())};
        if (won && !held_) frame.message = {result_text(game_), Tone::good};
        if (showing_goal_) frame.message = {"This is the goal. Any key goes back.", Tone::advice};
        const Area area = draw_frame(canvas, frame);
        draw_pegs(canvas, area,
                  showing_goal_ ? Scene{puzzle.goal(), labels_, {}, &puzzle}
                                : Scene{game_.board().position(), labels_,
                                        animation_.at(seconds_now()), &puzzle, cursor_, hint_});
        screen_.show(std::move(canvas));
    }

    Session& session_;
    Screen& screen_;
    std::string title_;
    const Game& game_ = session_.game();
    const Labels& labels_ = game_.labels();
    const Variant* variant_ = game_.puzzle().variant();
    int cursor_ = game_.puzzle().disks() > 0 ? game_.board().position().peg_of(1) : 0;
    std::optional<int> held_;  // The peg whose top disk is lifted.
    DiskAnimation animation_;
    Message message_;
    std::optional<Move> hint_;
    bool finishing_ = false;
    bool showing_goal_ = false;
    bool quit_ = false;
};

}  // namespace

void play_on_screen(Session& session, Screen& screen, const std::string& title) {
    ScreenPlayer(session, screen, title).run();
}

}  // namespace hanoi::cli
