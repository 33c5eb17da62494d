#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hanoi::os {

/// Throws std::system_error for `errno`: "cannot <action> <name>: <reason>".
[[noreturn]] void fail_to(std::string_view action, const std::string& name);
/// A whole path in quotes, safe to print.
std::string path_name(const std::string& path);

/// Tells files apart: it is the same for every path, link and descriptor that leads to one file.
struct FileId {
    std::uint64_t device = 0;  // 0 if the system does not say, as Wine for a redirected stream.
    std::uint64_t number = 0;

    bool operator==(const FileId& other) const {
        return number == other.number &&
               (device == other.device || device == 0 || other.device == 0);
    }
};

/// An open file, pipe or device. Every failure throws std::system_error and names the file.
class File {
public:
    enum class Mode : std::uint8_t {
        read,
        write,           // It must exist, and is not emptied.
        append,          // It is created if need be.
        update,          // For reading and writing. It is created if need be.
        create,          // For reading and writing. It must not exist.
        create_private,  // Likewise, and no other user may open it.
        folder,          // Only to `sync` it.
    };

    /// With `write` and `append`, a path that names an open descriptor, such as /dev/stderr, gives
    /// that descriptor. Messages call the file `name`, or else by its path.
    File(std::string path, Mode mode, std::optional<std::string> name = std::nullopt);
    static File standard_input();
    static File standard_output();
    File(File&& other) noexcept;
    File& operator=(File&&) = delete;
    ~File();

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    /// Nothing for a pipe or a device.
    [[nodiscard]] std::optional<FileId> id() const;
    [[nodiscard]] bool is_terminal() const;
    [[nodiscard]] std::uint64_t size() const;
    /// How much more this process may write to the disk that holds the file, if that is known.
    [[nodiscard]] std::optional<std::uint64_t> free_bytes() const;

    /// Reads what comes next. Returns how much it read, which is 0 only at the end.
    [[nodiscard]] std::size_t read(std::span<char> buffer) const;
    /// Fills the buffer, unless the file ends first. Returns how much it read.
    [[nodiscard]] std::size_t read(std::span<char> buffer, std::uint64_t offset) const;
    void write(std::string_view bytes) const { write({&bytes, 1}); }
    void write(std::span<const std::string_view> pieces) const;
    void write(std::string_view bytes, std::uint64_t offset) const;
    /// Like `write`, but a pipe may be given the pages themselves. The pieces must lie in memory
    /// from `map_pages`, and never change afterwards.
    void lend(std::span<const std::string_view> pieces);
    void resize(std::uint64_t bytes) const;
    /// Starts to put the contents on the disk, so that a later `sync` has less to wait for.
    void start_sync() const;
    /// Returns once the contents are on the disk.
    void sync() const;
    /// Takes the file's lock until it is closed, or returns false if another holds it.
    [[nodiscard]] bool try_lock() const;
    /// Takes the owner and permissions of `old`. Says whether this file can then replace it with
    /// nothing lost: no hard link, owner, access control list or other attribute.
    [[nodiscard]] bool take_attributes_of(const File& old) const;

private:
    File(int borrowed, std::string name);
    /// Returns whether splicing is still worth trying.
    bool send(std::span<const std::string_view> pieces, bool splice) const;

    std::string path_;
    std::string name_;
    int fd_;
    bool owned_ = true;
    std::optional<bool> can_splice_;
};

}  // namespace hanoi::os
