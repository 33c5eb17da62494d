// A list too long to hold: the shape that its head shows, applied to the rest.
#pragma once

#include <memory>
#include <span>
#include <unordered_map>

#include "read/peg_and_disk_names.hpp"
#include "read/reader.hpp"

namespace hanoi::read {

/// Reads on where `read_answer` has found that the head of a text is one regular list. A record is
/// the text of one step, up to a fixed character such as the line break. Each distinct record goes
/// through the scanner once, and a block of records that comes again is only compared.
class ListStream {
public:
    /// What stopped a call of `read`.
    enum class Stop : std::uint8_t {
        more,    // The piece is full, or the text has no further whole record.
        remark,  // Text that would not change the list.
        unread,  // A line that looks like a move, and cannot be read.
        unsure,  // Anything else: only a reading of the whole text could tell what it means.
    };

    /// Nothing unless the list runs to the end of `head`, which may be cut anywhere.
    static std::unique_ptr<ListStream> open(std::string_view head, const Context& context);

    /// The reading of the head, and how many bytes it covers.
    [[nodiscard]] const Reading& head() const { return head_; }
    [[nodiscard]] std::size_t head_size() const { return head_size_; }
    [[nodiscard]] std::optional<std::uint64_t> stated_count() const { return head_.stated_count; }

    /// The steps of some records at the front of a text, valid until the next call.
    struct Piece {
        std::span<const Step> steps;
        std::string_view text;
        Stop stop = Stop::more;
        std::string_view odd = {};  // The record after them that stopped the reading.
    };

    /// With `last`, the end of `text` also ends a record.
    Piece read(std::string_view text, bool last);
    /// The record of a piece's step.
    [[nodiscard]] std::string_view record(std::string_view text, std::size_t index) const;

private:
    struct Block {
        std::string text;
        std::vector<Step> steps;
    };

    ListStream(const Context& context, Findings findings, Reading head);
    Stop read_record(std::string_view record);
    Stop scan_record(std::string_view record, Step& step);

    const Context& context_;
    Findings findings_;
    Reading head_;
    std::size_t head_size_ = 0;
    Names names_;
    Item model_;
    std::uint64_t steps_read_;
    char terminator_ = '\n';
    std::string number_;  // In a numbered list: the next record, up to the end of its number.
    std::unordered_map<std::string, Step> known_;  // By a record's text after any number.
    std::string key_;
    std::vector<Block> blocks_;
    std::vector<Step> steps_;
};

}  // namespace hanoi::read
