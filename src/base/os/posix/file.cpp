#include "base/os/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/uio.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <map>
#include <utility>
#include <vector>

#include "base/os/paths.hpp"

namespace hanoi::os {
namespace {

int duplicate_for_writing(int fd) {
    const int flags = fcntl(fd, F_GETFL);
    if (flags >= 0 && (flags & O_ACCMODE) != O_RDONLY) return fcntl(fd, F_DUPFD_CLOEXEC, 0);
    errno = EBADF;
    return -1;
}

int open_path(const std::string& path, File::Mode mode) {
    using Mode = File::Mode;
    if (mode == Mode::write || mode == Mode::append) {
        const Destination destination = destination_of(path);
        if (destination.own_descriptor) return duplicate_for_writing(*destination.own_descriptor);
        // Another process's position in its file cannot be shared, so add to the end.
        if (destination.is_descriptor) mode = Mode::append;
    }
    constexpr std::array flags{O_RDONLY,
                               O_WRONLY,
                               O_WRONLY | O_CREAT | O_APPEND,
                               O_RDWR | O_CREAT,
                               O_RDWR | O_CREAT | O_EXCL,
                               O_RDWR | O_CREAT | O_EXCL,
                               O_RDONLY | O_DIRECTORY};
    return open(path.c_str(), flags.at(static_cast<std::size_t>(mode)) | O_CLOEXEC,
                mode == Mode::create_private ? 0600 : 0666);
}

struct stat status_of(int fd, const std::string& name) {
    struct stat status{};
    if (fstat(fd, &status) != 0) fail_to("use", name);
    return status;
}

/// Access control lists are among them.
std::map<std::string, std::string> extended_attributes([[maybe_unused]] int fd) {
    std::map<std::string, std::string> attributes;
#ifdef __linux__
    constexpr std::size_t longest = 64 << 10;
    std::string names(longest, '\0');
    names.resize(std::max<ssize_t>(flistxattr(fd, names.data(), longest), 0));
    for (std::size_t at = 0; at < names.size(); at = names.find('\0', at) + 1) {
        std::string& value = attributes[&names[at]] = std::string(longest, '\0');
        value.resize(std::max<ssize_t>(fgetxattr(fd, &names[at], value.data(), longest), 0));
    }
#endif
    return attributes;
}

ssize_t transfer(int fd, std::span<iovec> pieces, [[maybe_unused]] bool splice) {
#ifdef __linux__
    if (splice) return vmsplice(fd, pieces.data(), pieces.size(), 0);
#endif
    return writev(fd, pieces.data(), static_cast<int>(pieces.size()));
}

/// Says whether to splice, and enlarges the pipe: less for copying, so that it stays in cache.
bool prepare_pipe([[maybe_unused]] int fd) {
#ifdef __linux__
    if (fcntl(fd, F_GETPIPE_SZ) < 0) return false;
    const bool splice = std::getenv("HANOI_NO_VMSPLICE") == nullptr;
    fcntl(fd, F_SETPIPE_SZ, splice ? 1 << 20 : 256 << 10);
    return splice;
#else
    return false;
#endif
}

/// After a failed call: whether to repeat it. Waits for a descriptor that does not block.
bool should_retry(int fd, short event) {
    if (errno != EAGAIN) return errno == EINTR;
    pollfd ready{fd, event, 0};
    poll(&ready, 1, -1);
    return true;
}

}  // namespace

File::File(std::string path, Mode mode, std::optional<std::string> name)
    : path_(std::move(path)),
      name_(name ? std::move(*name) : path_name(path_)),
      fd_(open_path(path_, mode)) {
    if (fd_ < 0) {
        fail_to(mode == Mode::read ? "read" : mode == Mode::folder ? "open" : "write", name_);
    }
}

File::File(int borrowed, std::string name) : name_(std::move(name)), fd_(borrowed), owned_(false) {}

File File::standard_input() { return {STDIN_FILENO, "standard input"}; }
File File::standard_output() { return {STDOUT_FILENO, "standard output"}; }

File::File(File&& other) noexcept
    : path_(std::move(other.path_)),
      name_(std::move(other.name_)),
      fd_(other.fd_),
      owned_(std::exchange(other.owned_, false)) {}

File::~File() {
    if (owned_) close(fd_);
}

std::optional<FileId> File::id() const {
    const struct stat status = status_of(fd_, name_);
    if (!S_ISREG(status.st_mode)) return std::nullopt;
    return FileId{static_cast<std::uint64_t>(status.st_dev), status.st_ino};
}

bool File::is_terminal() const { return isatty(fd_) != 0; }

std::uint64_t File::size() const { return status_of(fd_, name_).st_size; }

std::optional<std::uint64_t> File::free_bytes() const {
    struct statvfs disk{};
    if (fstatvfs(fd_, &disk) != 0 || disk.f_blocks == 0) return std::nullopt;
    return std::uint64_t{geteuid() == 0 ? disk.f_bfree : disk.f_bavail} * disk.f_frsize;
}

std::size_t File::read(std::span<char> buffer) const {
    while (true) {
        const ssize_t size = ::read(fd_, buffer.data(), buffer.size());
        if (size >= 0) return size;
        if (!should_retry(fd_, POLLIN)) fail_to("read", name_);
    }
}

std::size_t File::read(std::span<char> buffer, std::uint64_t offset) const {
    std::size_t size = 0;
    while (size < buffer.size()) {
        const ssize_t got =
            pread(fd_, &buffer[size], buffer.size() - size, static_cast<off_t>(offset + size));
        if (got < 0 && errno == EINTR) continue;
        if (got < 0) fail_to("read", name_);
        if (got == 0) break;
        size += got;
    }
    return size;
}

void File::write(std::span<const std::string_view> pieces) const { send(pieces, false); }

void File::write(std::string_view bytes, std::uint64_t offset) const {
    while (!bytes.empty()) {
        const ssize_t written = pwrite(fd_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) fail_to("write", name_);
        bytes.remove_prefix(written);
        offset += written;
    }
}

void File::lend(std::span<const std::string_view> pieces) {
    can_splice_ = send(pieces, can_splice_ ? *can_splice_ : prepare_pipe(fd_));
}

bool File::send(std::span<const std::string_view> pieces, bool splice) const {
    std::vector<iovec> vectors;
    for (const std::string_view piece : pieces) {
        if (!piece.empty()) vectors.push_back({const_cast<char*>(piece.data()), piece.size()});
    }
    std::span<iovec> rest = vectors;
    while (!rest.empty()) {
        const ssize_t sent = transfer(fd_, rest, splice);
        if (sent < 0 && !should_retry(fd_, POLLOUT)) {
            if (!splice) fail_to("write", name_);
            splice = false;  // Some sandboxes forbid it; writev will report any other cause.
        }
        for (auto left = static_cast<std::size_t>(std::max<ssize_t>(sent, 0)); left > 0;) {
            const std::size_t step = std::min(left, rest[0].iov_len);
            rest[0] = {static_cast<char*>(rest[0].iov_base) + step, rest[0].iov_len - step};
            if (rest[0].iov_len == 0) rest = rest.subspan(1);
            left -= step;
        }
    }
    return splice;
}

void File::resize(std::uint64_t bytes) const {
    if (ftruncate(fd_, static_cast<off_t>(bytes)) != 0) fail_to("write", name_);
}

void File::start_sync() const {
#ifdef __linux__
    sync_file_range(fd_, 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

void File::sync() const {
    if (fsync(fd_) != 0 && errno != EINVAL) fail_to("write", name_);
}

bool File::try_lock() const {
    if (flock(fd_, LOCK_EX | LOCK_NB) == 0) return true;
    if (errno != EWOULDBLOCK) fail_to("lock", name_);
    return false;
}

bool File::take_attributes_of(const File& old) const {
    const struct stat wanted = status_of(old.fd_, old.name_);
    return wanted.st_nlink == 1 && fchown(fd_, wanted.st_uid, wanted.st_gid) == 0 &&
           fchmod(fd_, wanted.st_mode & 0777U) == 0 &&
           extended_attributes(fd_) == extended_attributes(old.fd_);
}

}  // namespace hanoi::os
