// `File::fd_` holds the handle, of which only 32 bits count.
#include "base/os/file.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <utility>

#include "base/os/paths.hpp"
#include "base/os/windows/system.hpp"

namespace hanoi::os {
namespace {

HANDLE handle_of(int fd) { return LongToHandle(fd); }

/// One call moves no more, since a pipe or a network drive may refuse a larger piece.
DWORD piece_of(std::size_t bytes) { return std::min<std::size_t>(bytes, 16 << 20); }

OVERLAPPED at_offset(std::uint64_t offset) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
    return place;
}

bool is_closed_pipe(DWORD error) {
    return error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA ||
           error == ERROR_PIPE_NOT_CONNECTED;
}

int open_path(const std::string& path, File::Mode mode, const std::string& name) {
    using Mode = File::Mode;
    struct Opening {
        DWORD access;
        DWORD disposition;
        DWORD sharing = share_all;  // So that it can be renamed or removed while it is open.
        DWORD flags = FILE_ATTRIBUTE_NORMAL;
    };
    constexpr DWORD both = GENERIC_READ | GENERIC_WRITE;
    constexpr DWORD only_at_end = FILE_GENERIC_WRITE & ~FILE_WRITE_DATA;
    constexpr std::array<Opening, 7> openings{{
        {GENERIC_READ, OPEN_EXISTING},
        {GENERIC_WRITE | FILE_READ_ATTRIBUTES, OPEN_EXISTING},
        {only_at_end | GENERIC_READ, OPEN_ALWAYS},  // A lock needs the right to read.
        {both, OPEN_ALWAYS},
        {both, CREATE_NEW},
        {both, CREATE_NEW, FILE_SHARE_DELETE},
        {0, OPEN_EXISTING, share_all, FILE_FLAG_BACKUP_SEMANTICS},
    }};
    Opening how = openings.at(static_cast<std::size_t>(mode));
    if ((mode == Mode::write || mode == Mode::append) && kind_of(path) == PathKind::other) {
        how = {GENERIC_WRITE, OPEN_EXISTING};
    }
    const std::wstring whole = system_path(path);
    HANDLE handle = CreateFileW(whole.c_str(), how.access, how.sharing, nullptr, how.disposition,
                                how.flags, nullptr);
    if (handle != INVALID_HANDLE_VALUE) return HandleToLong(handle);

    const DWORD error = GetLastError();
    const char* action = mode == Mode::read ? "read" : mode == Mode::folder ? "open" : "write";
    const DWORD attributes = GetFileAttributesW(whole.c_str());
    if (mode != Mode::folder && attributes != INVALID_FILE_ATTRIBUTES &&
        (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        errno = EISDIR;  // Windows says only that access is denied.
        fail_to(action, name);
    }
    fail_with(error, action, name);
}

/// Nothing for a pipe or a device.
std::optional<BY_HANDLE_FILE_INFORMATION> information_of(HANDLE handle) {
    BY_HANDLE_FILE_INFORMATION information{};
    const bool known = GetFileType(handle) == FILE_TYPE_DISK &&
                       GetFileInformationByHandle(handle, &information) != 0;
    return known ? std::optional(information) : std::nullopt;
}

/// The owner and the access control list, as bytes.
std::optional<std::string> security_of(HANDLE handle) {
    constexpr SECURITY_INFORMATION parts =
        OWNER_SECURITY_INFORMATION | GROUP_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION;
    std::string bytes(1 << 16, '\0');
    DWORD size = 0;
    const bool known =
        GetKernelObjectSecurity(handle, parts, bytes.data(), bytes.size(), &size) != 0;
    return known ? std::optional(bytes) : std::nullopt;
}

/// Such as the mark that a browser puts on a download.
bool has_other_streams(HANDLE handle) {
    std::array<FILE_STREAM_INFO, 4> streams{};  // Room for the main one's entry and its name.
    if (GetFileInformationByHandleEx(handle, FileStreamInfo, streams.data(), sizeof streams) == 0) {
        return GetLastError() == ERROR_MORE_DATA;
    }
    return streams[0].NextEntryOffset != 0;
}

}  // namespace

File::File(std::string path, Mode mode, std::optional<std::string> name)
    : path_(std::move(path)),
      name_(name ? std::move(*name) : path_name(path_)),
      fd_(open_path(path_, mode, name_)) {}

File::File(int borrowed, std::string name) : name_(std::move(name)), fd_(borrowed), owned_(false) {}

File File::standard_input() {
    return {HandleToLong(GetStdHandle(STD_INPUT_HANDLE)), "standard input"};
}

File File::standard_output() {
    return {HandleToLong(GetStdHandle(STD_OUTPUT_HANDLE)), "standard output"};
}

File::File(File&& other) noexcept
    : path_(std::move(other.path_)),
      name_(std::move(other.name_)),
      fd_(other.fd_),
      owned_(std::exchange(other.owned_, false)) {}

File::~File() {
    if (owned_) CloseHandle(handle_of(fd_));
}

std::optional<FileId> File::id() const {
    if (GetFileType(handle_of(fd_)) != FILE_TYPE_DISK) return std::nullopt;
    if (FILE_ID_INFO id{};
        GetFileInformationByHandleEx(handle_of(fd_), FileIdInfo, &id, sizeof id)) {
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(id.FileId);
        return FileId{id.VolumeSerialNumber, halves[0] ^ std::rotl(halves[1], 32)};
    }
    // FAT has only the older and shorter numbers.
    const auto file = information_of(handle_of(fd_));
    if (!file) return std::nullopt;
    return FileId{file->dwVolumeSerialNumber,
                  std::uint64_t{file->nFileIndexHigh} << 32U | file->nFileIndexLow};
}

bool File::is_terminal() const {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(fd_), &mode) != 0;
}

std::uint64_t File::size() const {
    if (GetFileType(handle_of(fd_)) != FILE_TYPE_DISK) return 0;
    LARGE_INTEGER size{};
    if (GetFileSizeEx(handle_of(fd_), &size) == 0) fail_with(GetLastError(), "use", name_);
    return size.QuadPart;
}

std::optional<std::uint64_t> File::free_bytes() const {
    ULARGE_INTEGER free{};
    const bool known = !path_.empty() && GetDiskFreeSpaceExW(system_path(folder_of(path_)).c_str(),
                                                             &free, nullptr, nullptr) != 0;
    return known ? std::optional(free.QuadPart) : std::nullopt;
}

std::size_t File::read(std::span<char> buffer) const {
    HANDLE handle = handle_of(fd_);
    if (is_console(handle)) return read_console(handle, buffer.data(), buffer.size());
    DWORD size = 0;
    while (ReadFile(handle, buffer.data(), piece_of(buffer.size()), &size, nullptr) != 0) {
        // An empty write to a pipe arrives as an empty read, which is not yet the end.
        if (size > 0 || buffer.empty()) return size;
        if (PeekNamedPipe(handle, nullptr, 0, nullptr, &size, nullptr) == 0) return 0;
    }
    const DWORD error = GetLastError();
    if (!is_closed_pipe(error) && error != ERROR_HANDLE_EOF) fail_with(error, "read", name_);
    return 0;
}

std::size_t File::read(std::span<char> buffer, std::uint64_t offset) const {
    std::size_t size = 0;
    while (size < buffer.size()) {
        OVERLAPPED place = at_offset(offset + size);
        const DWORD wanted = piece_of(buffer.size() - size);
        DWORD got = 0;
        if (ReadFile(handle_of(fd_), &buffer[size], wanted, &got, &place) == 0 &&
            GetLastError() != ERROR_HANDLE_EOF) {
            fail_with(GetLastError(), "read", name_);
        }
        if (got == 0) break;
        size += got;
    }
    return size;
}

void File::write(std::span<const std::string_view> pieces) const {
    HANDLE handle = handle_of(fd_);
    const bool console = is_console(handle);
    const auto put = [&](std::string_view bytes) {
        for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
            written = piece_of(bytes.size());
            if (console ? write_console(handle, bytes.substr(0, written))
                        : WriteFile(handle, bytes.data(), written, &written, nullptr) != 0) {
                continue;
            }
            const DWORD error = GetLastError();
            if (is_closed_pipe(error)) end_for_closed_pipe();
            fail_with(error, "write", name_);
        }
    };
    // Windows has no call that writes several pieces, so the short ones are joined.
    constexpr std::size_t long_piece = 32 << 10;
    std::string joined;
    for (const std::string_view piece : pieces) {
        if (piece.size() < long_piece) joined += piece;
        if (piece.size() < long_piece && joined.size() < 4 * long_piece) continue;
        put(joined);
        joined.clear();
        if (piece.size() >= long_piece) put(piece);
    }
    put(joined);
}

void File::write(std::string_view bytes, std::uint64_t offset) const {
    while (!bytes.empty()) {
        OVERLAPPED place = at_offset(offset);
        DWORD size = piece_of(bytes.size());
        if (WriteFile(handle_of(fd_), bytes.data(), size, &size, &place) == 0) {
            fail_with(GetLastError(), "write", name_);
        }
        bytes.remove_prefix(size);
        offset += size;
    }
}

// NOLINTNEXTLINE(readability-make-member-function-const): on Linux it learns about the pipe.
void File::lend(std::span<const std::string_view> pieces) { write(pieces); }

void File::resize(std::uint64_t bytes) const {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = static_cast<LONGLONG>(bytes);
    if (SetFileInformationByHandle(handle_of(fd_), FileEndOfFileInfo, &end, sizeof end) == 0) {
        fail_with(GetLastError(), "write", name_);
    }
}

void File::start_sync() const {}

// A folder cannot be flushed, and need not be: `rename_file` writes through to the disk.
void File::sync() const {
    const auto file = information_of(handle_of(fd_));
    if (!file || (file->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) return;
    if (FlushFileBuffers(handle_of(fd_)) == 0) fail_with(GetLastError(), "write", name_);
}

// Nobody else can read a locked byte, so the lock is on one that no file reaches.
bool File::try_lock() const {
    OVERLAPPED place = at_offset(std::uint64_t{1} << 62U);
    constexpr DWORD how = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
    if (LockFileEx(handle_of(fd_), how, 0, 1, 0, &place) != 0) return true;
    if (GetLastError() != ERROR_LOCK_VIOLATION) fail_with(GetLastError(), "lock", name_);
    return false;
}

// A new file inherits from its folder, as the old one usually did. So this only compares.
bool File::take_attributes_of(const File& old) const {
    const auto own = information_of(handle_of(fd_));
    const auto wanted = information_of(handle_of(old.fd_));
    constexpr DWORD lasting = ~DWORD{FILE_ATTRIBUTE_ARCHIVE | FILE_ATTRIBUTE_NORMAL};
    return own && wanted && wanted->nNumberOfLinks == 1 &&
           (own->dwFileAttributes & lasting) == (wanted->dwFileAttributes & lasting) &&
           security_of(handle_of(fd_)) == security_of(handle_of(old.fd_)) &&
           !has_other_streams(handle_of(old.fd_));
}

}  // namespace hanoi::os
