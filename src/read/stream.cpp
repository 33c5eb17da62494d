#include "read/stream.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "read/scanner.hpp"
#include "read/sections.hpp"

namespace hanoi::read {
namespace {

constexpr std::size_t least_steps = 64;
constexpr std::size_t block_steps = 1024;
constexpr std::size_t most_blocks = 128;
constexpr std::size_t most_records = 1 << 15;
constexpr std::size_t longest_record = 128;

/// Adds 1 to the decimal number that `text` ends with.
void increment(std::string& text) {
    std::size_t at = text.size();
    while (at > 0 && text[at - 1] == '9') text[--at] = '0';
    if (at > 0 && is_digit(text[at - 1])) {
        ++text[at - 1];
    } else {
        text.insert(at, 1, '1');
    }
}

}  // namespace

ListStream::ListStream(const Context& context, Findings findings, Reading head)
    : context_(context),
      findings_(std::move(findings)),
      head_(std::move(head)),
      names_(findings_.page.items, findings_.moves, context),
      model_(findings_.page.items[findings_.moves.back()]),
      steps_read_(findings_.moves.size()) {}

std::unique_ptr<ListStream> ListStream::open(std::string_view head, const Context& context) {
    // The head is cut after its last whole record.
    const std::size_t line_end = head.rfind('\n');
    const bool lines = line_end != std::string_view::npos && head.size() - line_end < 1024;
    const std::size_t cut =
        lines ? line_end : std::min(head.find_last_of("]})"), head.find_last_of(",;"));
    if (cut == std::string_view::npos) return nullptr;
    const char terminator =
        head[head.find_last_of("]})", cut) == cut - 1 && !lines ? cut - 1 : cut];
    head = head.substr(0, head.rfind(terminator, cut) + 1);
    Findings findings;
    Reading reading = read_answer(head, context, &findings);
    const StepList& list = reading.list;
    const Indexes& moves = findings.moves;
    const Items& items = findings.page.items;
    if (moves.size() < least_steps || moves.back() + 1 != items.size() ||
        moves.back() - moves[0] + 1 != moves.size() || list.end == End::unreadable ||
        list.end == End::elided || !list.gaps.empty() || !list.doubts.empty() ||
        reading.other_lists || reading.only_in_reasoning || items.all.back().tagged) {
        return nullptr;
    }
    reading.list.end = End::complete;
    std::unique_ptr<ListStream> stream(
        new ListStream(context, std::move(findings), std::move(reading)));
    stream->head_size_ = head.size();
    stream->terminator_ = terminator;
    const Item& model = stream->model_;
    const std::size_t first = head.rfind(terminator, head.size() - 2) + 1;
    if (model.is_numbered()) {
        const std::string number = std::to_string(model.number);
        const std::size_t at = head.find(number, first);
        if (at == std::string_view::npos) return nullptr;
        stream->number_ = head.substr(first, at + number.size() - first);
        increment(stream->number_);
    }
    return stream;
}

ListStream::Piece ListStream::read(std::string_view text, bool last) {
    // Solutions repeat themselves in blocks of a power of two, and those differ at their ends.
    const std::size_t wanted = block_steps - steps_read_ % block_steps;
    for (const Block& block : blocks_) {
        const std::size_t size = block.text.size();
        if (wanted == block_steps && size <= text.size() &&
            text.substr(size - 32, 32) == std::string_view(block.text).substr(size - 32) &&
            text.starts_with(block.text)) {
            steps_read_ += block_steps;
            return {block.steps, text.substr(0, size)};
        }
    }
    steps_.clear();
    Piece piece;
    std::size_t at = 0;
    while (steps_.size() < wanted && at < text.size() && piece.stop == Stop::more) {
        const std::size_t end = text.find(terminator_, at);
        if (end == std::string_view::npos && !last) break;
        const std::string_view record = text.substr(at, std::min(end, text.size() - 1) + 1 - at);
        piece.stop = read_record(record);
        if (piece.stop == Stop::more) at += record.size();
        piece.odd = piece.stop == Stop::more ? std::string_view() : record;
    }
    piece.steps = steps_;
    piece.text = text.substr(0, at);
    steps_read_ += steps_.size();
    if (steps_.size() == block_steps && number_.empty() && blocks_.size() < most_blocks &&
        at <= block_steps * longest_record) {
        blocks_.push_back({std::string(piece.text), steps_});
    }
    return piece;
}

ListStream::Stop ListStream::read_record(std::string_view record) {
    const bool in_turn =
        number_.empty() || (record.starts_with(number_) && record.size() > number_.size() &&
                            !is_digit(record[number_.size()]));
    key_ = record.substr(in_turn ? number_.size() : 0);
    Step step;
    if (const auto known = known_.find(key_); known != known_.end() && in_turn) {
        step = known->second;
    } else if (const Stop stop = scan_record(record, step); stop != Stop::more || !in_turn) {
        return stop == Stop::more ? Stop::unsure : stop;
    } else if (record.size() <= longest_record) {
        if (known_.size() == most_records) known_.clear();
        known_.emplace(key_, step);
    }
    steps_.push_back(step);
    if (!number_.empty()) increment(number_);
    return Stop::more;
}

std::string_view ListStream::record(std::string_view text, std::size_t index) const {
    for (; index > 0; --index) text.remove_prefix(text.find(terminator_) + 1);
    return text.substr(0, text.find(terminator_) + (terminator_ == '\n' ? 0 : 1));
}

ListStream::Stop ListStream::scan_record(std::string_view record, Step& step) {
    const std::vector<Section> sections = split_sections(record);
    if (sections.size() != 1 || sections[0].span.size != record.size()) return Stop::unsure;
    Items items;
    Table table = findings_.table;
    scan(record, sections[0].span, context_, table, items);
    if (items.empty_list) return Stop::unsure;
    if (items.all.empty()) return Stop::remark;
    Item& item = items.all[0];
    item.in_step = model_.in_step;
    if (items.size() > 1 || item.opens || item.marked || item.phase == 1) return Stop::unsure;
    const bool whole = item.is_move() && item.form() == model_.form() && item.slots == model_.slots;
    const bool read = item.is_move() || (item.is(Syntax::repeated) && item.slots > 0);
    if ((whole || (read && item.shape == model_.shape)) && item.slots == model_.slots &&
        item.heading == 0 && !item.second_disk && item.wordy == model_.wordy &&
        item.trailed == model_.trailed) {
        const std::span<const Slot> roles = findings_.page.items.slots_of(model_);
        for (std::size_t i = 0; i < roles.size() && item.shape == model_.shape; ++i)
            items.slots[i].role = roles[i].role;
        item.names_source = model_.names_source;
        step = names_.step_of(item, items);
        return Stop::more;
    }
    if (!items.counts.empty()) head_.stated_count = items.counts.back().moves;
    head_.alone &= item.heading == '#';
    if (item.is_numbered()) return Stop::unsure;
    if (item.is(Type::broken) && item.is(Syntax::repeated) && number_.empty()) return Stop::unread;
    // A list without words gives no other sign of a step than its values.
    const bool bare = model_.is(Syntax::pair) || model_.is(Syntax::repeated);
    const bool plain = item.is(Type::text) && (!bare || (item.slots == 0 && !item.wordless));
    return plain ? Stop::remark : Stop::unsure;
}

}  // namespace hanoi::read
