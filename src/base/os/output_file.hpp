#pragma once

#include <optional>
#include <string>

#include "base/os/file.hpp"

namespace hanoi::os {

/// Output that never costs the user a file. A descriptor, pipe or device is written as the text
/// comes. A regular file changes only in `commit`, and until then the text goes to a temporary
/// file. Failures throw std::system_error, from the constructor wherever they can be foreseen.
class OutputFile {
public:
    /// Standard output.
    OutputFile();
    explicit OutputFile(const std::string& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    [[nodiscard]] const std::string& name() const { return (target_ ? *target_ : *draft_).name(); }
    /// Throws InputError if this would change a file that is read, under the name `input`.
    void refuse_input(const FileId& file, const std::string& input) const;
    [[nodiscard]] bool is_terminal() const { return !draft_ && target_->is_terminal(); }
    /// The most that can be written, if that is known.
    [[nodiscard]] std::optional<std::uint64_t> room() const;

    void write(std::string_view text);
    /// See File::lend.
    void lend(std::span<const std::string_view> pieces);
    /// Returns once a regular file is whole and on the disk.
    void commit();

private:
    void create_draft(const std::string& folder, const std::string& name);
    void remove_draft_name();
    void count_written(std::uint64_t bytes);
    void rename_draft();
    void copy_draft() const;

    std::string path_;            // With links followed.
    std::optional<File> target_;  // Unless the file is new.
    std::optional<File> draft_;  // The temporary file, unless the text goes straight to the target.
    bool will_rename_ = false;   // Otherwise the draft has no name, and is copied into the target.
    std::uint64_t unsynced_ = 0;
};

}  // namespace hanoi::os
