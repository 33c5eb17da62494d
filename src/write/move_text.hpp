#pragma once

#include <algorithm>
#include <charconv>
#include <string>
#include <vector>

#include "hanoi/write.hpp"

namespace hanoi {

/// One move in one format: a fixed opening, the disk, and an ending that depends on the pegs.
/// JSON items open with their comma, and CSV rows lack their number.
class MoveText {
public:
    MoveText(Format format, const Labels& labels, const Variant* variant);

    [[nodiscard]] std::size_t shortest() const { return shortest_; }
    [[nodiscard]] std::size_t longest() const { return longest_; }

    /// Writes at most `longest()` bytes and returns their end.
    char* write(char* out, const Move& move) const {
        out = std::copy(opening_.begin(), opening_.end(), out);
        if (shows_disk_)
            out = variant_ != nullptr ? write_name(out, move.disk)
                                      : std::to_chars(out, out + disk_digits, move.disk).ptr;
        const std::string& ending = endings_[move.from * pegs_ + move.to];
        return std::copy(ending.begin(), ending.end(), out);
    }

private:
    static constexpr std::size_t disk_digits = 5;

    char* write_name(char* out, int piece) const;

    int pegs_;
    bool shows_disk_;
    const Variant* variant_;
    bool json_;
    std::string opening_;
    std::vector<std::string> endings_;
    std::size_t shortest_ = SIZE_MAX;
    std::size_t longest_ = 0;
};

}  // namespace hanoi
