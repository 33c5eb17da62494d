// The table that drives parsing, help and suggestions.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::cli {

enum class Status : int { done = 0, negative = 1, bad_input = 2, out_of_budget = 3 };

struct Option {
    std::string name;
    std::string value;  // Its placeholder in the help; empty for a flag.
    std::string help;
    char letter = '\0';
    std::vector<std::string> choices = {};  // For a shell to complete.
};

/// An option whose value is one of some words. `{}` in the help stands for their list.
Option choice_option(std::string name, std::string value, std::string help,
                     std::vector<std::string> choices);

struct OptionGroup {
    std::string title;
    std::vector<Option> options;
    /// Few users of this command need them, so its help only lists their names.
    bool rare = false;
};

/// The group, to be listed by name only.
inline OptionGroup rarely(OptionGroup group) {
    group.rare = true;
    return group;
}

/// What was typed, as text, by option name. Positional arguments are filed under their names too.
class Arguments {
public:
    [[nodiscard]] bool has(const std::string& name) const { return values_.contains(name); }
    [[nodiscard]] std::optional<std::string> get(const std::string& name) const {
        return has(name) ? std::optional(values_.at(name)) : std::nullopt;
    }
    /// Throws InputError if the option already has another value.
    void set(const std::string& name, const std::string& value);
    /// The values of a last positional argument whose name ends in "...", which takes any number.
    [[nodiscard]] std::vector<std::string> list(const std::string& name) const {
        return lists_.contains(name) ? lists_.at(name) : std::vector<std::string>();
    }
    void append(const std::string& name, const std::string& value) {
        lists_[name].push_back(value);
    }
    /// A copy in which the option has this value instead.
    [[nodiscard]] Arguments with(const std::string& name, const std::string& value) const {
        Arguments changed = *this;
        changed.values_[name] = value;
        return changed;
    }

private:
    std::map<std::string, std::vector<std::string>> lists_;
    std::map<std::string, std::string> values_;
};

struct Example {
    std::string arguments;
    std::string effect;
};

struct Command {
    std::string name;
    std::string summary;
    std::string usage;  // What follows the name.
    std::vector<std::string> positionals;
    std::vector<Example> examples;
    std::vector<OptionGroup> groups;
    Status (*run)(const Arguments&) = nullptr;
    std::vector<std::string> choices = {};  // Of the first positional argument, if it is a word.
};

/// The commands that one kind of user needs.
struct CommandGroup {
    std::string title;
    std::vector<Command> commands;
};

/// In the order of the help. Each program defines its own groups.
std::vector<CommandGroup> command_groups();
std::vector<Command> all_commands();

/// `argv[0]` is the command's name. Throws InputError.
Arguments parse_arguments(const Command& command, int argc, char** argv);

/// Runs a command line, reports any error, and returns the exit status. Without arguments it runs
/// `bare`, or shows the help if that is null.
int run_program(int argc, char** argv, Status (*bare)());

std::string general_help();
/// With `all`, the rare options are explained too.
std::string command_help(const Command& command, bool all);

}  // namespace hanoi::cli
