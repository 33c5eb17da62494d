#include "input.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/words.hpp"
#include "hanoi/error.hpp"

namespace hanoi::cli {
namespace {

std::vector<std::pair<os::FileId, std::string>> files_read;

}  // namespace

Input::Input(const std::string& path)
    : file_(path == "-" ? os::File::standard_input()
                        : os::File(path, os::File::Mode::read, quote(path))) {
    if (const auto id = file_.id()) files_read.emplace_back(*id, name());
}

std::string Input::read_all() {
    constexpr std::size_t limit = 256 << 20;
    const auto require_within_limit = [&](std::uint64_t size) {
        if (size > limit) throw InputError(name() + " is larger than the limit of 256 MiB");
    };
    require_within_limit(file_.size());
    std::string bytes;
    std::array<char, 1 << 16> buffer{};
    while (const std::size_t size = read(buffer)) {
        require_within_limit(bytes.size() + size);
        bytes.append(buffer.data(), size);
    }
    return bytes;
}

std::optional<std::string> read_line() {
    static std::string unread;
    while (true) {
        const std::size_t end = std::min(unread.find('\n'), unread.size());
        if (end > 1 << 20) throw InputError("a line is past the limit of 1 MiB");
        if (end == unread.size()) {
            std::array<char, 1 << 12> buffer{};
            unread.append(buffer.data(), os::File::standard_input().read(buffer));
            if (unread.empty()) return std::nullopt;
            if (end < unread.size()) continue;
        }
        std::string line = unread.substr(0, end);
        unread.erase(0, end + 1);
        return line;
    }
}

void refuse_inputs(const os::OutputFile& output) {
    for (const auto& [id, name] : files_read) output.refuse_input(id, name);
}

}  // namespace hanoi::cli
