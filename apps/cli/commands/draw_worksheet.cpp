#include "commands/draw_worksheet.hpp"

#include "base/os/paths.hpp"
#include "commands/generate.hpp"
#include "common.hpp"
#include "draw/draw.hpp"
#include "hanoi/error.hpp"
#include "output.hpp"

namespace hanoi::cli {
namespace {

/// Three disks, and four puzzles of each size, unless both ends are given and so there is only one.
Arguments with_worksheet_defaults(Arguments arguments) {
    const Description given = read_described_range(arguments).description;
    if (!given.known_disks()) arguments.set("disks", "3");
    if (!arguments.has("count")) arguments.set("count", given.from && given.to ? "1" : "4");
    return arguments;
}

/// The same for any two paths to one file, which need not exist yet.
std::string full_name(const std::string& path) {
    if (path == "-") return path;
    const std::string file = os::destination_of(path).path;
    return os::real_path(os::folder_of(file)) + '/' + file.substr(file.find_last_of("/\\") + 1);
}

}  // namespace

OptionGroup worksheet_options() {
    return {"Worksheet (a start or goal that is not given is random)",
            {{"count", "C", "how many puzzles of each size (default 4)"},
             {"seed", "S", "the same seed gives the same puzzles (default: random)"},
             {"distance", "D", "the minimum number of moves that each must have"},
             {"exclude", "FILE", "use none of the puzzles in this file of rows"},
             {"key", "FILE", "write the key to this file, and leave it off the sheet"}}};
}

Status write_worksheet(const Arguments& arguments, const std::string& path,
                       const std::string& format, const std::string& key_format) {
    const Arguments complete = with_worksheet_defaults(arguments);
    const auto [description, disks] = read_described_range(complete);
    DrawOptions options;
    options.theme = parse_theme(arguments.get("theme").value_or("light"));
    options.labels = description.peg_labels();
    const std::vector<GenerateOptions> sizes = read_sizes(complete, description, disks);
    const std::optional<std::string> key = arguments.get("key");
    if (key) static_cast<void>(Output(key));  // A bad path is refused before the work.
    Output sheet(path);
    if (key && full_name(*key) == full_name(path)) {
        throw InputError("--key names the sheet's own file: name another, or leave it out");
    }
    Worksheet worksheet;
    const Outcome outcome = generate_worksheet(sizes, worksheet);
    if (outcome != Outcome::done) return give_up(outcome);
    const auto drawn = [&](Worksheet::Parts parts, const std::string& as) {
        return (as == "html" ? draw_worksheet_html : draw_worksheet)(worksheet, parts, options);
    };
    sheet.write(drawn(key ? Worksheet::Parts::sheet : Worksheet::Parts::both, format));
    sheet.finish();
    if (key) {
        Output answers(key);
        answers.write(drawn(Worksheet::Parts::key, key_format));
        answers.finish();
    }
    return Status::done;
}

}  // namespace hanoi::cli
