#include "base/os/output_file.hpp"

#include <algorithm>
#include <system_error>

#include "base/os/machine.hpp"
#include "base/os/paths.hpp"
#include "base/os/signals.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"

namespace hanoi::os {
namespace {

void copy_range(const File& from, const File& to, std::uint64_t start, std::uint64_t end) {
    std::string buffer(1 << 20, '\0');
    for (std::uint64_t at = start; at < end; at += buffer.size()) {
        buffer.resize(std::min<std::uint64_t>(buffer.size(), end - at));
        to.write({buffer.data(), from.read(buffer, at)}, at);
    }
}

}  // namespace

OutputFile::OutputFile() : target_(File::standard_output()) {}

OutputFile::OutputFile(const std::string& path) {
    const Destination destination = destination_of(path);
    const PathKind kind = kind_of(path);
    path_ = destination.path;
    if (kind == PathKind::absent && !destination.is_descriptor) {
        create_draft(folder_of(path_), quote(path));
        return;
    }
    target_.emplace(path, File::Mode::write, quote(path));
    if (kind != PathKind::regular_file || destination.is_descriptor) return;
    try {
        create_draft(folder_of(path_), name());
        if (draft_->take_attributes_of(*target_)) return;
    } catch (const std::system_error&) {  // A file may be writable where its folder is not.
        remove_draft_name();
        const std::string folder = temporary_folder();
        create_draft(folder, name() + " by way of " + quote(folder));
    }
    remove_draft_name();
}

OutputFile::~OutputFile() { remove_draft_name(); }

void OutputFile::create_draft(const std::string& folder, const std::string& name) {
    const HeldSignals held;
    draft_.emplace(folder + ".hanoi-" + random_name(),
                   target_ ? File::Mode::create_private : File::Mode::create, name);
    will_rename_ = true;
    remove_on_signal(draft_->path().c_str());
}

void OutputFile::remove_draft_name() {
    if (!will_rename_) return;
    remove_file(draft_->path());
    remove_on_signal(nullptr);
    will_rename_ = false;
}

void OutputFile::refuse_input(const FileId& file, const std::string& input) const {
    if (!target_ || target_->id() != file) return;
    throw InputError("cannot write " + name() + ": it is the same file as the input, " + input +
                     "; name another");
}

std::optional<std::uint64_t> OutputFile::room() const {
    const std::optional<std::uint64_t> free = draft_ ? draft_->free_bytes() : std::nullopt;
    if (!free) return std::nullopt;
    const std::uint64_t for_draft = std::min(*free, file_size_limit());
    if (will_rename_) return for_draft;
    // The target grows while the draft still exists.
    const std::uint64_t for_target = target_->size() + target_->free_bytes().value_or(*free);
    const bool one_disk = target_->id().value().device == draft_->id().value().device;
    return std::min(for_draft, one_disk ? for_target / 2 : for_target);
}

void OutputFile::write(std::string_view text) {
    (draft_ ? *draft_ : *target_).write(text);
    count_written(text.size());
}

void OutputFile::lend(std::span<const std::string_view> pieces) {
    (draft_ ? *draft_ : *target_).lend(pieces);
    for (const std::string_view piece : pieces) count_written(piece.size());
}

// The disk then works while the rest is written.
void OutputFile::count_written(std::uint64_t bytes) {
    unsynced_ += bytes;
    if (!will_rename_ || unsynced_ < 8 << 20) return;
    draft_->start_sync();
    unsynced_ = 0;
}

void OutputFile::commit() {
    if (will_rename_) {
        rename_draft();
    } else if (draft_) {
        copy_draft();
    }
}

void OutputFile::rename_draft() {
    draft_->sync();
    const bool existed = target_.has_value();
    target_.reset();  // Windows replaces no file that is open.
    try {
        rename_file(draft_->path(), path_);
    } catch (const std::system_error& error) {
        // It may be open in another program there, or mounted on its own, as in a container.
        if (!existed || error.code() != std::errc::device_or_resource_busy) throw;
        target_.emplace(path_, File::Mode::write, draft_->name());
        return copy_draft();
    }
    remove_on_signal(nullptr);
    will_rename_ = false;
    try {
        File(folder_of(path_), File::Mode::folder).sync();
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
        // A folder that may not be read cannot be synced. The file is whole under either name.
    }
}

// The part past the old end goes first. A full disk then shows before any old byte has changed.
void OutputFile::copy_draft() const {
    const HeldSignals held;
    const std::uint64_t old_size = target_->size();
    const std::uint64_t new_size = draft_->size();
    try {
        copy_range(*draft_, *target_, old_size, new_size);
        target_->sync();
    } catch (const std::system_error&) {
        target_->resize(old_size);
        throw;
    }
    copy_range(*draft_, *target_, 0, std::min(old_size, new_size));
    target_->resize(new_size);
    target_->sync();
}

}  // namespace hanoi::os
