#include "write/move_text.hpp"

#include <fmt/format.h>

#include "base/csv_cell.hpp"
#include "notation/piece_text.hpp"

namespace hanoi {
namespace {

/// What stands before and after the disk's number.
std::pair<std::string, std::string> around_disk(Format format, const Labels& labels,
                                                const Variant* variant, int from, int to) {
    switch (format) {
        case Format::text:
            return {fmt::format("Move {} ", piece_noun(variant)),
                    fmt::format(" from {} to {}\n", labels[from], labels[to])};
        case Format::pairs:
        case Format::judge:
            if (labels.chosen()) return {"", fmt::format("{} {}\n", labels[from], labels[to])};
            return {"", fmt::format("{} {}\n", from + 1, to + 1)};
        case Format::json:
            return {",[", fmt::format(",{},{}]", from, to)};
        case Format::jsonl:
            return {"[", fmt::format(",{},{}]\n", from, to)};
        case Format::csv:
            return {",", fmt::format(",{},{}\n", csv_cell(labels[from]), csv_cell(labels[to]))};
        default:
            return {"", "\n"};
    }
}

}  // namespace

MoveText::MoveText(Format format, const Labels& labels, const Variant* variant)
    : pegs_(labels.pegs()),
      shows_disk_(format != Format::pairs && format != Format::judge),
      variant_(variant),
      json_(format == Format::json || format == Format::jsonl) {
    const std::size_t longest_name =
        disk_digits + (variant != nullptr ? 3 : 0);  // A letter and quotes.
    for (int from = 0; from < pegs_; ++from) {
        for (int to = 0; to < pegs_; ++to) {
            std::tie(opening_, endings_.emplace_back()) =
                around_disk(format, labels, variant, from, to);
            const std::size_t fixed = opening_.size() + endings_.back().size();
            shortest_ = std::min(shortest_, fixed + (shows_disk_ ? 1 : 0));
            longest_ = std::max(longest_, fixed + (shows_disk_ ? longest_name : 0));
        }
    }
}

char* MoveText::write_name(char* out, int piece) const {
    const std::string name = json_ ? piece_json(piece, variant_) : variant_->name(piece);
    return std::copy(name.begin(), name.end(), out);
}

}  // namespace hanoi
