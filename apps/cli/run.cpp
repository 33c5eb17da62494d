#include <fmt/format.h>

#include <cstdio>

#include "base/os/signals.hpp"
#include "base/os/terminal.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "command.hpp"
#include "hanoi/error.hpp"
#include "output.hpp"

namespace hanoi::cli {
namespace {

Command find_command(std::string_view name) {
    std::vector<std::string> names;
    for (Command& command : all_commands()) {
        if (command.name == name) return std::move(command);
        names.push_back(command.name);
    }
    const std::string advice = all_digits(name)
                                   ? fmt::format(" (did you mean 'hanoi solve {}'?)", name)
                                   : suggestion(name, names);
    throw InputError(
        fmt::format("unknown command {}{}: expected {}", quote(name), advice, listed(names)));
}

Status show(std::string_view text) {
    print(text);
    return Status::done;
}

Status run(int argc, char** argv) {
    if (argc < 2) return show(general_help());
    const std::string_view first = argv[1];
    if (first == "--version") return show("hanoi " HANOI_VERSION "\n");
    if (first == "--help" || first == "-h" || first == "help") {
        return show(argc > 2 ? command_help(find_command(argv[2]), false) : general_help());
    }
    const Command command = find_command(first);
    const Arguments arguments = parse_arguments(command, argc - 1, argv + 1);
    const bool all = arguments.has("help-all");
    return all || arguments.has("help") ? show(command_help(command, all)) : command.run(arguments);
}

}  // namespace

int run_program(int argc, char** argv, Status (*bare)()) {
    os::reserve_standard_streams();
    os::set_output_signals();
    try {
        return static_cast<int>(argc < 2 && bare != nullptr ? bare() : run(argc, argv));
    } catch (const std::bad_alloc&) {
        std::fputs("hanoi: out of memory\n", stderr);
        return static_cast<int>(Status::out_of_budget);
    } catch (const std::exception& error) {
        note(error.what());
        return static_cast<int>(Status::bad_input);
    }
}

}  // namespace hanoi::cli
