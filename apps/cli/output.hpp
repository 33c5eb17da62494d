#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "base/os/output_file.hpp"
#include "hanoi/write.hpp"

namespace hanoi::cli {

/// Output is refused. The message names the cause.
class OutputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Where a command's result goes: standard output, or a file that changes only on `finish`. Make it
/// after every `Input` and before the work, so that a bad path costs nothing.
class Output : public Sink {
public:
    /// No path, or "-", is standard output. Refuses a file that the command reads.
    explicit Output(const std::optional<std::string>& path = std::nullopt);

    /// The same refusal, for an `Input` that was made later.
    void refuse_if_read() const;
    /// Refuses a file that the disk or the process's limit has no room for.
    void require_room(const Natural& bytes) const;
    /// A terminal is shown control characters as escapes, since it would obey them.
    void write(std::string_view text) override;
    std::shared_ptr<char> allocate(std::size_t bytes) override;
    void lend(std::span<const std::string_view> pieces) override;
    void finish() { file_.commit(); }

private:
    os::OutputFile file_;
    bool terminal_ = file_.is_terminal();
};

/// Writes to standard output at once. Throws std::system_error.
void print(std::string_view text);
/// Writes "hanoi: ..." and a line end to standard error.
void note(std::string_view text);

}  // namespace hanoi::cli
