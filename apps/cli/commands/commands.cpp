#include "commands/commands.hpp"

namespace hanoi::cli {

std::vector<CommandGroup> command_groups() {
    return {
        {"To play and to learn",
         {play_command(), solve_command(), hint_command(), explain_command(), watch_command()}},
        {"To teach", {draw_command(), mark_command()}},
        {"To test language models and people",
         {generate_command(), check_command(), report_command()}},
        {"For research", {count_command(), at_command(), explore_command(), export_command()}},
    };
}

}  // namespace hanoi::cli
