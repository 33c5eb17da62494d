#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/encoding.hpp"
#include "hanoi/check.hpp"

namespace hanoi::rows {

/// Reads text that is held in memory, and that outlives the result.
inline Checker::Source source_of(std::string_view text) {
    return [text](std::span<char> buffer) mutable {
        const std::size_t size = text.copy(buffer.data(), buffer.size());
        text.remove_prefix(size);
        return size;
    };
}

/// A batch's text, read a piece at a time, and the line that has been reached. The text may hold a
/// `bad_byte`, since only a reader knows how much that spoils.
class Input {
public:
    Input(Checker::Source source, std::string_view encoding,
          std::string_view advice = name_encoding)
        : source_(std::move(source)), decoder_(encoding, advice), advice_(advice) {}

    /// Text that is read but not consumed. `more` invalidates it.
    [[nodiscard]] std::string_view ahead() const { return std::string_view(text_).substr(used_); }
    /// Reads on, which may add nothing to `ahead`; false at the end.
    bool more() {
        if (ended_) return false;
        const std::size_t size = source_(bytes_);
        ended_ = size == 0;
        const bool at_start = used_ == 0 && line_ == 1 && text_.size() < least_judged;
        text_.erase(0, used_);
        used_ = 0;
        decoder_.add_leniently(std::string_view(bytes_).substr(0, size), ended_, text_);
        // Damage after the first line spoils only its own row.
        if (at_start) {
            refuse_binary(ahead().substr(0, std::max(ahead().find('\n'), least_judged)), advice_);
        }
        return true;
    }
    /// Whether any text is left, reading if need be.
    bool any() {
        while (ahead().empty()) {
            if (!more()) return false;
        }
        return true;
    }
    void consume(std::size_t bytes) {
        const std::string_view text = ahead().substr(0, bytes);
        // Lines are long, so searching is several times as fast as counting.
        for (std::size_t at = 0; (at = text.find('\n', at) + 1) != 0;) ++line_;
        used_ += text.size();
    }
    /// The line that `ahead` starts on, from 1.
    [[nodiscard]] std::uint64_t line() const { return line_; }
    [[nodiscard]] const Decoder& decoder() const { return decoder_; }

private:
    static constexpr std::size_t piece_bytes = 1 << 20;
    static constexpr std::size_t least_judged = 16;

    Checker::Source source_;
    Decoder decoder_;
    std::string_view advice_;
    std::string bytes_ = std::string(piece_bytes, '\0');
    bool ended_ = false;
    std::string text_;
    std::size_t used_ = 0;
    std::uint64_t line_ = 1;
};

}  // namespace hanoi::rows
