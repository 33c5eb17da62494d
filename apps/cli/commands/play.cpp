#include <fmt/format.h>

#include <random>

#include "base/os/terminal.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "commands/commands.hpp"
#include "common.hpp"
#include "hanoi/error.hpp"
#include "output.hpp"
#include "play/session.hpp"

namespace hanoi::cli {
namespace {

constexpr int default_play_disks = 3;

/// Nothing unless a random puzzle is asked for.
std::optional<std::uint64_t> random_seed(const Arguments& arguments) {
    if (const auto seed = read_seed(arguments)) return seed;
    if (!arguments.has("random") && !arguments.has("distance")) return std::nullopt;
    return std::random_device()() % 1'000'000;  // Short enough to pass on by word of mouth.
}

std::optional<Game> new_game(const Arguments& arguments, Description description,
                             std::optional<std::uint64_t> seed) {
    description.disks = description.known_disks().value_or(default_play_disks);
    if (!seed) return Game(description.puzzle(), description.peg_labels());
    GenerateOptions options = read_random_puzzle(arguments, description);
    options.seed = *seed;
    return Game::random(options, description.peg_labels());
}

Game resumed_game(const LogFile& file, const std::string& log, const Description& description) {
    try {
        return Game::resume(log, description);
    } catch (const InputError& error) {
        throw InputError(fmt::format("cannot resume from {}, which is left as it is: {}",
                                     quote(file.path()), error.what()));
    }
}

Status play(Session& session, const std::string& title, bool plain) {
    const auto screen =
        plain || !os::is_terminal(os::Stream::input) ? nullptr : terminal::Screen::open();
    if (!screen) return play_by_lines(session, title);
    play_on_screen(session, *screen, title);
    return Status::done;
}

Status run_play(const Arguments& arguments) {
    const Description description = read_description(arguments);
    if (arguments.has("log") && arguments.has("resume")) {
        throw InputError("give --log or --resume, not both: a resumed game goes on in its own log");
    }
    std::optional<LogFile> file;
    for (const char* option : {"log", "resume"}) {
        if (arguments.get(option) == "-") throw InputError("the log must be a file, not '-'");
        if (arguments.has(option)) file.emplace(*arguments.get(option));
    }
    const std::string log = file ? file->read() : "";
    const bool resuming = !trimmed(log).empty();
    if (arguments.has("resume") && !resuming) {
        throw InputError(
            fmt::format("there is no game to resume in {}: --log starts one", quote(file->path())));
    }

    // The command that started a game resumes it, even if that asked for any random puzzle.
    const auto seed = resuming ? read_seed(arguments) : random_seed(arguments);
    std::optional<Game> game;
    if (!resuming || seed) {
        game = new_game(arguments, description, seed);
        if (!game) {
            note("proving a random puzzle's minimum takes too long: use fewer disks or --distance");
            return Status::out_of_budget;
        }
    }
    if (resuming) {
        Game resumed = resumed_game(*file, log, description);
        if (game && game->puzzle() != resumed.puzzle()) {
            throw InputError(quote(file->path()) + " holds a game of another puzzle than this " +
                             "seed's: leave out --seed to resume it, or name another file");
        }
        game = std::move(resumed);
    }
    if (game->minimum().outcome == Outcome::no_solution)
        return report(game->minimum(), game->puzzle().variant());

    std::string title = puzzle_title(game->puzzle(), game->labels());
    if (seed) title += fmt::format(", seed {}", *seed);
    if (resuming) title += ", resumed";
    Session session(std::move(*game), file ? &*file : nullptr);
    const Status status = play(session, title, arguments.has("plain"));
    print(result_text(session.game()) + '\n');
    return status;
}

}  // namespace

Command play_command() {
    return {"play",
            "Play the game, by keyboard or mouse.",
            "[DISKS] [options]",
            {"disks"},
            {{"4", "move a tower of four disks"},
             {"5 --pegs 4 --seed 7", "a random start and goal, the same everywhere"},
             {"6 --log game.jsonl", "record the game; the same command resumes it"}},
            {{"The game",
              {{"random", "", "a random start and goal, where --from and --to give none"},
               {"seed", "S", "the random puzzle with this number"},
               {"distance", "D", "a random puzzle whose minimum is D moves"},
               {"log", "FILE", "record each move as it happens; resume the game there, if any"},
               {"resume", "FILE", "like --log, but the game must exist"},
               {"plain", "", "read moves line by line, even on a terminal"}}},
             puzzle_options(),
             variant_options()},
            run_play};
}

}  // namespace hanoi::cli
