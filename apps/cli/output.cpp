#include "output.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "base/os/machine.hpp"
#include "base/os/terminal.hpp"
#include "base/words.hpp"
#include "input.hpp"
#include "progress.hpp"

namespace hanoi::cli {

Output::Output(const std::optional<std::string>& path)
    : file_(path && *path != "-" ? os::OutputFile(*path) : os::OutputFile()) {
    refuse_if_read();
}

void Output::refuse_if_read() const { refuse_inputs(file_); }

void Output::require_room(const Natural& bytes) const {
    const std::optional<std::uint64_t> room = file_.room();
    if (!room || bytes <= *room) return;
    throw OutputError(
        fmt::format("cannot write {}: it needs at least {}, and there is space for {}; write a "
                    "part with --take",
                    file_.name(), size_text(bytes), size_text(*room)));
}

void Output::write(std::string_view text) {
    clear_progress();
    if (!terminal_) return file_.write(text);
    std::string safe;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\n\t"), text.size());
        safe.append(printable(text.substr(0, end))).append(text.substr(end, 1));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    file_.write(safe);
}

std::shared_ptr<char> Output::allocate(std::size_t bytes) { return os::map_pages(bytes); }

void Output::lend(std::span<const std::string_view> pieces) {
    clear_progress();
    file_.lend(pieces);
}

void print(std::string_view text) {
    clear_progress();
    os::File::standard_output().write(text);
}

void note(std::string_view text) {
    clear_progress();
    os::write_error(fmt::format("hanoi: {}\n", text));
}

}  // namespace hanoi::cli
