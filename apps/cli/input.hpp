#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/os/output_file.hpp"

namespace hanoi::cli {

/// A file, or standard input for "-". No `Output` made later may write to the same file.
/// Failures throw std::system_error.
class Input {
public:
    explicit Input(const std::string& path);

    /// Returns how many bytes it read: 0 only at the end.
    std::size_t read(std::span<char> buffer) { return file_.read(buffer); }
    /// All that is left. More than 256 MiB is refused with InputError.
    std::string read_all();
    /// The path in quotes, or "standard input".
    [[nodiscard]] const std::string& name() const { return file_.name(); }

private:
    os::File file_;
};

/// The next line of standard input, without its newline; nothing at the end. A line of more than
/// 1 MiB is refused with InputError.
std::optional<std::string> read_line();

/// Throws InputError if this command has read the file that `output` would change.
void refuse_inputs(const os::OutputFile& output);

}  // namespace hanoi::cli
