#include "hanoi/draw.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/json_writer.hpp"
#include "base/numbers.hpp"
#include "base/os/terminal.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "commands/commands.hpp"
#include "commands/draw_worksheet.hpp"
#include "commands/generate.hpp"
#include "common.hpp"
#include "draw/draw.hpp"
#include "gif.hpp"
#include "hanoi/error.hpp"
#include "output.hpp"

namespace hanoi::cli {
namespace {

/// Everything that was asked for. Each kind writes its picture to `output`.
struct Request {
    const Arguments* arguments;
    Puzzle puzzle;
    DrawOptions options;
    SolveOptions solver;
    std::string format;
    Output* output;

    [[nodiscard]] Status write(std::string_view picture) const {
        output->write(picture);
        return Status::done;
    }
};

using Draw = std::string (*)(const Puzzle&, const Solution&, const DrawOptions&);

Solution solve_within(Picture picture, const Request& request) {
    return solve_for(picture, request.puzzle, request.options, request.solver);
}

Status from_solution(const Request& request, Picture kind, Draw picture) {
    const Solution solution = solve_within(kind, request);
    if (const Status status = report(solution, request.puzzle.variant()); status != Status::done)
        return status;
    return request.write(picture(request.puzzle, solution, request.options));
}

Status position(const Request& request) {
    const std::optional<Natural> move = read_natural(*request.arguments, "move");
    if (!move) return request.write(draw_position(request.puzzle.start(), request.options));
    const Solution solution = solve_within(Picture::position, request);
    if (const Status status = report(solution, request.puzzle.variant()); status != Status::done)
        return status;
    return request.write(draw_position(solution.plan.position_after(*move), request.options));
}

Status steps(const Request& request) { return from_solution(request, Picture::steps, draw_steps); }

Status animation(const Request& request) {
    if (request.format == "svg") {
        return from_solution(request, Picture::animation, draw_animation);
    }
    require_gif_encoder();
    const Solution solution = solve_within(Picture::gif, request);
    if (const Status status = report(solution, request.puzzle.variant()); status != Status::done)
        return status;
    const GifFrames animation = gif_frames(request.puzzle, solution, request.options);
    if (animation.relabelled) {
        note(
            "this GIF names the pegs by letters, since it can show only short labels in ASCII; "
            "an SVG shows any");
    }
    write_gif(animation, *request.output);
    return Status::done;
}

Status fractal(const Request& request) {
    return request.write(draw_fractal(request.puzzle, request.options));
}

Status tree(const Request& request) { return from_solution(request, Picture::tree, draw_tree); }

Status graph(const Request& request) {
    const bool dot = request.format == "dot";
    const Solution solution = solve_within(dot ? Picture::graph_dot : Picture::graph, request);
    // With no solution the graph is still drawn, since it shows why.
    if (const Status status = report(solution, request.puzzle.variant());
        status == Status::out_of_budget)
        return status;
    return request.write(
        (dot ? draw_graph_dot : draw_graph)(request.puzzle, solution, request.options));
}

Status flowchart(const Request& request) {
    return request.write(draw_flowchart(request.puzzle, request.options));
}

Status layers(const Request& request) {
    const Puzzle& puzzle = request.puzzle;
    if (!request.solver.budget.seconds) require_quick_to_explore(puzzle);
    const Exploration found = explore(puzzle.rules(), puzzle.start(), request.solver.budget);
    if (found.outcome == Outcome::done) {
        return request.write(draw_layers(puzzle, found, request.options));
    }
    note(fmt::format("{}; {}", what_ran_out(found.outcome),
                     what_to_try(found.outcome, puzzle.variant())));
    return Status::out_of_budget;
}

struct Kind {
    std::string name;
    Status (*draw)(const Request&);  // Null for the worksheet, which is not of one puzzle.
    std::vector<std::string> formats;
    std::vector<std::string> options;  // Of those that only some kinds take.
};

std::vector<Kind> all_kinds() {
    return {
        {"position", position, {"svg"}, {"move", "method"}},
        {"steps", steps, {"svg"}, {"skip", "take", "method"}},
        {"animation", animation, {"svg", "gif"}, {"skip", "take", "rate", "method"}},
        {"fractal", fractal, {"svg"}, {}},
        {"tree", tree, {"svg"}, {"method"}},
        {"graph", graph, {"svg", "dot"}, {"method"}},
        {"flowchart", flowchart, {"svg"}, {}},
        {"layers", layers, {"svg"}, {}},
        {"worksheet",
         nullptr,
         {"svg", "html"},
         {"count", "seed", "distance", "exclude", "key", "optimal-paths", "start-hierarchy",
          "goal-hierarchy", "search-depth", "counter-intuitive", "no-recolourings", "form"}},
    };
}

bool among(const std::vector<std::string>& names, const std::string& name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

std::vector<std::string> kind_names() {
    std::vector<std::string> names;
    for (const Kind& kind : all_kinds()) names.push_back(kind.name);
    return names;
}

Kind read_kind(const Arguments& arguments) {
    const std::vector<Kind> kinds = all_kinds();
    const std::vector<std::string> names = kind_names();
    const std::string typed = arguments.get("kind").value_or("");
    if (typed.empty() || all_digits(typed)) {
        throw InputError(fmt::format(
            "the kind of picture is missing: expected {}, as in 'hanoi draw steps 3 -o steps.svg'",
            listed(names)));
    }
    const Kind& chosen = kinds[choose(typed, names, "kind of picture")];
    for (const Kind& kind : kinds) {
        for (const std::string& option : kind.options) {
            if (!arguments.has(option) || among(chosen.options, option)) continue;
            throw InputError(fmt::format("--{} does not apply to 'draw {}'", option, chosen.name));
        }
    }
    return chosen;
}

/// --format, else the ending of the name of the file that this option gives, else SVG.
std::string read_format(const Arguments& arguments, const Kind& kind, const std::string& option) {
    const std::string path = arguments.get(option).value_or("");
    const std::size_t dot = path.find_last_of("./");
    const bool has_ending = dot != std::string::npos && path[dot] == '.';
    const std::string ending = has_ending ? path.substr(dot + 1) : "svg";
    std::string format = folded(arguments.get("format").value_or(ending));
    if (format == "htm") format = "html";
    if (format == "gv") format = "dot";
    if (among(kind.formats, format)) return format;
    throw InputError(fmt::format("'draw {}' writes {}, not {}: change {}", kind.name,
                                 listed(kind.formats), quote(format),
                                 arguments.has("format") ? "--format" : "the file's ending"));
}

Setup read_puzzle(Arguments arguments, const Kind& kind) {
    // The algorithms are the same for any number of disks, which only gives them an example.
    if (kind.name == "flowchart" && !arguments.has("puzzle") &&
        !read_description(arguments).known_disks()) {
        arguments.set("disks", "3");
    }
    const bool at_start =
        kind.name == "layers" || (kind.name == "position" && !arguments.has("move"));
    return at_start ? read_start_setup(arguments) : read_setup(arguments);
}

Status write_picture(const Arguments& arguments, const Kind& kind, const std::string& path,
                     const std::string& format) {
    const Setup setup = read_puzzle(arguments, kind);
    DrawOptions options{parse_theme(arguments.get("theme").value_or("auto")), setup.labels,
                        read_natural(arguments, "skip").value_or(0),
                        read_natural(arguments, "take"), std::nullopt};
    if (const auto rate = arguments.get("rate")) {
        options.rate = parse_positive(*rate, "--rate").approximately;
    }
    const SolveOptions solver = read_solve_options(arguments);
    Output output(path);
    const Puzzle puzzle = with_nearest_goal(setup.puzzle, solver);
    const Status status = kind.draw({&arguments, puzzle, options, solver, format, &output});
    if (status == Status::done) output.finish();
    return status;
}

Status run_draw(const Arguments& arguments) {
    const Kind kind = read_kind(arguments);
    const std::string format = read_format(arguments, kind, "output");
    const std::string path = arguments.get("output").value_or("-");
    const std::optional<std::string> key = arguments.get("key");
    if (arguments.has("json") || os::is_terminal(os::Stream::output)) {
        if (key == "-") throw InputError("the key needs a file: give --key key." + format);
        if (path == "-") {
            throw InputError(
                fmt::format("the picture needs a file: give -o {}.{}", kind.name, format));
        }
    }
    const Status status =
        kind.draw != nullptr
            ? write_picture(arguments, kind, path, format)
            : write_worksheet(arguments, path, format, read_format(arguments, kind, "key"));
    if (arguments.has("json")) {
        const bool done = status == Status::done;
        JsonFields fields{{"kind", kind.name},
                          {"format", format},
                          {"file", done ? JsonValue(path) : std::nullopt}};
        if (key) fields.emplace_back("key", done ? key : std::nullopt);
        print(JsonValue::object(fields).text() + '\n');
    }
    return status;
}

}  // namespace

Command draw_command() {
    return {"draw",
            "Draw a picture: the pegs, a solution, how it is found, or a worksheet.",
            "KIND [DISKS] -o FILE [options]",
            {"kind", "disks"},
            {{"position --from 3//2,1 -o pegs.svg", "the pegs"},
             {"steps 3 -o steps.svg", "a sheet, move by move"},
             {"animation 4 -o hanoi.gif", "or animated SVG"},
             {"fractal 4 -o fractal.svg", "the figure and its line"},
             {"tree 3 -o tree.svg", "the recursion tree"},
             {"graph 3 -o graph.svg", "all positions; also .dot"},
             {"flowchart -o chart.svg", "two algorithms"},
             {"layers 8 --pegs 4 -o bars.svg", "positions by distance"},
             {"worksheet 3..5 -o sheet.html", "puzzles to print, and a key"}},
            {{"Output",
              {output_option(),
               choice_option("format", "F", "{} (default: the file's ending)",
                             {"svg", "gif", "dot", "html"}),
               choice_option("theme", "T", "{} (the default: follows the viewer)",
                             {"light", "dark", "auto"}),
               {"move", "K", "position: the one after move K of the solution"},
               {"skip", "K", "steps, animation: leave out the first K moves"},
               {"take", "M", "steps, animation: show at most M moves"},
               {"rate", "R", "animation: 0.1 to 50 moves a second"},
               json_option()}},
             worksheet_options(),
             puzzle_options(),
             variant_options(),
             london_options(),
             rarely(solver_options())},
            run_draw,
            kind_names()};
}

}  // namespace hanoi::cli
