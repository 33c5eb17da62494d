#include <fmt/format.h>

#include "describe.hpp"

namespace hanoi::cli {
namespace {

std::vector<Option> options_of(const Command& command) {
    std::vector<Option> options;
    for (const OptionGroup& group : command.groups) {
        options.insert(options.end(), group.options.begin(), group.options.end());
    }
    options.push_back({"help", "", "show examples and options", 'h'});
    options.push_back({"help-all", "", "explain the rare options too"});
    return options;
}

std::string spaced(const std::vector<std::string>& words) {
    return fmt::format("{}", fmt::join(words, " "));
}

bool takes_file(const Command& command) {
    return command.usage.find("FILE]") != std::string::npos ||
           command.usage.ends_with("COMMAND...");
}

std::string zsh_quoted(std::string_view text) {
    return fmt::format("\"{}\"", escaped(text, "\"$`\\"));
}

std::string fish_quoted(std::string_view text) { return fmt::format("'{}'", escaped(text, "'\\")); }

}  // namespace

std::string bash_completions(const std::vector<Command>& commands) {
    std::vector<std::string> names;
    std::string values;
    std::string words;
    for (const Command& command : commands) {
        names.push_back(command.name);
        std::vector<std::string> options;
        for (const Option& option : options_of(command)) {
            options.push_back("--" + option.name);
            if (option.value.empty()) continue;
            std::string pattern = fmt::format("'{} --{}'", command.name, option.name);
            if (option.letter != '\0') {
                pattern += fmt::format(" | '{} -{}'", command.name, option.letter);
            }
            values += fmt::format("        {}) {} ;;\n", pattern,
                                  option.value == "FILE" ? "files=-f"
                                  : option.value == "DIR"
                                      ? "files=-d"
                                      : fmt::format("words='{}'", spaced(option.choices)));
        }
        values += fmt::format("        '{0} {0}') options=1 words='{1}'{2} ;;\n", command.name,
                              spaced(command.choices), takes_file(command) ? " files=-f" : "");
        words += fmt::format("            {}) words='{}' ;;\n", command.name, spaced(options));
        if (takes_file(command)) {
            values += fmt::format("        '{} '*) options=1 files=-f ;;\n", command.name);
        }
    }
    return fmt::format(R"(_hanoi() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
    local words='' files='' options=''
    # Bash splits --name=value into three words.
    if [[ $previous == = ]]; then previous=${{COMP_WORDS[COMP_CWORD - 2]}}; fi
    if [[ $current == = ]]; then current=''; fi
    case "${{COMP_WORDS[1]}} $previous" in
{}        *) options=1 ;;
    esac
    if ((COMP_CWORD == 1)); then
        words='{} --help --version'
    elif [[ $options && $current == -* ]]; then
        files=''
        case ${{COMP_WORDS[1]}} in
{}        esac
    fi
    if [[ $files ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen "$files" -- "$current")
    else
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    fi
}}
complete -F _hanoi hanoi
)",
                       values, spaced(names), words);
}

std::string zsh_completions(const std::vector<Command>& commands) {
    std::string summaries;
    std::string cases;
    for (const Command& command : commands) {
        summaries += fmt::format("    {}\n", zsh_quoted(command.name + ':' + command.summary));
        cases += fmt::format("    {}) _arguments", command.name);
        for (const Option& option : options_of(command)) {
            const bool flag = option.value.empty();
            std::string rest = fmt::format("[{}]", escaped(option.help, "[]:"));
            if (!flag) {
                rest += fmt::format(":{}:{}", option.value,
                                    option.value == "FILE"  ? "_files"
                                    : option.value == "DIR" ? "_files -/"
                                    : option.choices.empty()
                                        ? " "
                                        : fmt::format("({})", spaced(option.choices)));
            }
            cases += " \\\n        " + zsh_quoted("--" + option.name + (flag ? "" : "=") + rest);
            if (option.letter != '\0') {
                cases += " \\\n        " + zsh_quoted(std::string{'-', option.letter} + rest);
            }
        }
        if (!command.choices.empty()) {
            cases += fmt::format(" '1:{}:({})'", command.positionals[0], spaced(command.choices));
        }
        cases += takes_file(command) ? " '*:file:_files' ;;\n" : " '*:disks: ' ;;\n";
    }
    return fmt::format(R"(#compdef hanoi
local -a summaries=(
{})
if ((CURRENT == 2)); then
    _describe command summaries
    return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                       summaries, cases);
}

std::string fish_completions(const std::vector<Command>& commands) {
    std::string text = "complete -c hanoi -f\n";
    for (const Command& command : commands) {
        text += fmt::format("complete -c hanoi -n __fish_use_subcommand -a {} -d {}\n",
                            command.name, fish_quoted(command.summary));
        const std::string prefix =
            fmt::format("complete -c hanoi -n '__fish_seen_subcommand_from {}'", command.name);
        if (takes_file(command)) text += prefix + " -F\n";
        if (!command.choices.empty()) {
            text += fmt::format("{} -a '{}'\n", prefix, spaced(command.choices));
        }
        for (const Option& option : options_of(command)) {
            text += fmt::format("{} -l {} -d {}", prefix, option.name, fish_quoted(option.help));
            if (option.letter != '\0') text += fmt::format(" -s {}", option.letter);
            if (option.value == "FILE" || option.value == "DIR") {
                text += " -r -F";
            } else if (!option.value.empty()) {
                text += fmt::format(" -x -a '{}'", spaced(option.choices));
            }
            text += '\n';
        }
    }
    return text;
}

}  // namespace hanoi::cli
