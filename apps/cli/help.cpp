#include <fmt/format.h>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "command.hpp"

namespace hanoi::cli {
namespace {

/// A term, and its explanation wrapped in a column to the right.
std::string row(std::string_view term, std::string_view text, std::size_t column) {
    constexpr std::size_t width = 80;
    std::string done;
    std::string line = fmt::format("  {} ", term);
    bool empty = true;
    for (const std::string_view word : split(text, " ")) {
        if (empty ? line.size() >= column : line.size() + 1 + word.size() > width) {
            done += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
            line.clear();
        }
        line = fmt::format("{:{}} {}", line, column - 1, word);
        empty = false;
    }
    return done + line + '\n';
}

std::string example_rows(const Command& command) {
    std::string text;
    for (const Example& example : command.examples)
        text +=
            row(fmt::format("hanoi {} {}", command.name, example.arguments), example.effect, 44);
    return text;
}

std::string option_rows(const OptionGroup& group) {
    std::string text = fmt::format("\n{}:\n", group.title);
    for (const Option& option : group.options) {
        const std::string letter = option.letter != '\0' ? fmt::format("-{}, ", option.letter) : "";
        text += row(fmt::format("{}--{} {}", letter, option.name, option.value), option.help, 26);
    }
    return text;
}

}  // namespace

Option choice_option(std::string name, std::string value, std::string help,
                     std::vector<std::string> choices) {
    help.replace(help.find("{}"), 2, listed(choices));
    return {std::move(name), std::move(value), std::move(help), '\0', std::move(choices)};
}

std::vector<Command> all_commands() {
    std::vector<Command> commands;
    for (CommandGroup& group : command_groups()) {
        for (Command& command : group.commands) commands.push_back(std::move(command));
    }
    return commands;
}

std::string general_help() {
    std::string text =
        "hanoi: the Tower of Hanoi, for any pegs, rules, start and goal\n\n"
        "Usage: hanoi COMMAND [options]\n";
    for (const CommandGroup& group : command_groups()) {
        text += fmt::format("\n{}:\n", group.title);
        for (const Command& command : group.commands)
            text += row(command.name, command.summary, 12);
    }
    return text +
           "\n'hanoi COMMAND --help' gives a command's examples and options.\n"
           "'hanoi --version' gives the version.\n";
}

std::string command_help(const Command& command, bool all) {
    std::string text = fmt::format("{}\n\nExamples:\n{}\nUsage: hanoi {} {}\n", command.summary,
                                   example_rows(command), command.name, command.usage);
    std::string rare;
    for (const OptionGroup& group : command.groups) {
        if (all || !group.rare) {
            text += option_rows(group);
            continue;
        }
        std::string names;
        for (const Option& option : group.options) names += " --" + option.name;
        rare += row(group.title, trimmed(names), 26);
    }
    if (rare.empty()) return text;
    return text + fmt::format("\nMore options, which 'hanoi {} --help-all' explains:\n{}",
                              command.name, rare);
}

}  // namespace hanoi::cli
