#include "read/reader.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "hanoi/error.hpp"
#include "read/notations/asp.hpp"
#include "read/peg_and_disk_names.hpp"
#include "read/scanner.hpp"
#include "read/sections.hpp"
#include "read/steps.hpp"

namespace hanoi::read {
namespace {

/// An online judge's first line is the number of moves. Unless that form was asked for, a number
/// there may also be that of the disks, which a program has echoed.
std::optional<std::uint64_t> judges_count(std::string_view text, const Items& items,
                                          const List& list, const Context& context) {
    const Item& move = items[list.moves[0]];
    if (list.moves[0] != 1 || !move.is(Syntax::pair) ||
        items.slots_of(move)[0].kind != Kind::number)
        return std::nullopt;
    const std::string_view line = text.substr(items[0].span.offset, items[0].span.size);
    std::uint64_t count = 0;
    const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), count);
    const bool disks = context.notation != Notation::judge &&
                       (context.disks_known ? std::cmp_equal(count, context.puzzle->sizes())
                                            : count < 64 && list.moves.size() + 1 == 1ULL << count);
    return error == std::errc() && end == line.data() + line.size() && !disks ? std::optional(count)
                                                                              : std::nullopt;
}

/// The last count after a list and before the next, or else the one in the line above it. Counts
/// among the steps are those of its parts.
std::optional<std::uint64_t> count_stated_for(const Choice& choice, const Items& items) {
    const List& list = *choice.list;
    const auto next = std::upper_bound(choice.all.begin(), choice.all.end(), &list);
    const std::uint32_t end =
        next == choice.all.end() ? UINT32_MAX : items[(*next)->first].span.offset;
    std::optional<std::uint64_t> stated;
    for (const Count& count : items.counts) {
        const bool after =
            count.offset > items[list.moves.back()].span.offset && count.offset < end;
        const bool above = list.first > 0 && count.offset == items[list.first - 1].span.offset;
        if (!after && count.offset > items[list.first].span.offset && count.offset < end)
            stated = list.moves.size();
        if ((after || above) && stated != list.moves.size()) stated = count.moves;
    }
    return stated;
}

/// Accounts for the items that are no steps.
void add_skipped(const Items& items, Indexes steps, Reading& reading) {
    const StepList& list = reading.list;
    std::sort(steps.begin(), steps.end());
    reading.alone = true;
    auto next = steps.begin();
    for (const Item& item : items.all) {
        const bool step = next != steps.end() && &items.all[*next] == &item;
        next += step ? 1 : 0;
        const bool faulty = list.end != End::complete && item.span.offset == list.unreadable.offset;
        if (!step && !faulty &&
            (item.is_move() || item.is(Type::outline) ||
             (item.is(Type::remark) && !item.same_line)))
            reading.skipped.push_back(item.span);
        const bool count = list.notation == Notation::judge && &item == items.all.data();
        reading.alone &= step ? !item.wordy && (!item.led || item.opens)
                              : count || item.heading == '#' || item.heading == '|';
    }
}

/// Where there is no list, several lines that look like moves may be one that we cannot read.
void doubt_unread_lines(const Items& items, StepList& list) {
    if (items.drawn_lines >= 6)
        list.doubts.push_back({Doubt::Why::drawing, Doubt::When::always, items.drawing});
    const auto is_unread = [](const Item& item) {
        return (item.is(Type::broken) && !item.is_fact()) || item.is_move() ||
               (item.is(Type::text) && item.faint);
    };
    const auto unread = std::count_if(items.all.begin(), items.all.end(), is_unread);
    const auto outlines = std::count_if(items.all.begin(), items.all.end(),
                                        [](const Item& item) { return item.is(Type::outline); });
    const bool all =
        2 * unread >= std::ssize(items.all) && unread > 0 && !items[0].is(Syntax::tuple);
    if ((unread < 3 && !all) || 2 * outlines >= unread) return;
    list.doubts.push_back({Doubt::Why::unread_line, Doubt::When::always,
                           std::find_if(items.all.begin(), items.all.end(), is_unread)->span});
}

void read_list(std::string_view text, const Page& page, const Choice& choice,
               const Context& context, Reading& reading) {
    const List& list = *choice.list;
    reading.list = steps_of(text, page, list, context);
    reading.stated_count = count_stated_for(choice, page.items);
    if (const auto count = judges_count(text, page.items, list, context)) {
        reading.stated_count = count;
        if (context.notation == Notation::judge) reading.list.notation = Notation::judge;
    }
    if (choice.empty)
        reading.list.doubts.push_back({Doubt::Why::empty_list, Doubt::When::always, *choice.empty,
                                       reading.list.steps.size()});
    reading.marked = choice.marked;
    for (const List* rival : choice.rivals)
        reading.rivals.push_back(steps_of(text, page, *rival, context));
    for (const List* other : choice.all) {
        if (other == &list) continue;
        reading.other_lists = true;
        if (!context.disks_known)
            reading.list.disks =
                std::max(reading.list.disks, Names(page.items, other->moves, context).disks());
    }
}

bool is_reasoning(const Section& section) { return section.kind == Section::Kind::reasoning; }

/// Reads the answer's reasoning, or all that is not. `other` is given each list but the one that
/// counts.
Reading read_sections(std::string_view text, const std::vector<Section>& sections, bool reasoning,
                      const Context& context, Findings& findings,
                      const std::function<void(StepList)>& other = nullptr) {
    findings = {};
    std::optional<Span> tags;
    for (auto section = sections.rbegin(); section != sections.rend() && !tags; ++section) {
        if (is_reasoning(*section) != reasoning) continue;
        if (auto reading = read_answer_set(text, section->span, context))
            return std::move(*reading);
        if (section->kind == Section::Kind::answer) tags = section->span;
    }
    Items& items = findings.page.items;
    items.all.reserve(32);
    items.slots.reserve(96);
    for (const Section& section : sections) {
        const std::uint32_t first = items.size();
        if (is_reasoning(section) == reasoning)
            scan(text, section.span, context, findings.table, items);
        const bool tagged = tags && section.span.offset == tags->offset;
        for (std::uint32_t i = first; tagged && i < items.size(); ++i) items.all[i].tagged = true;
    }
    settle_columns(items, context);
    find_disk_numbers(items);
    read_lines(findings.page, context);
    find_sequences(findings.page);
    find_remarks(findings.page);
    const std::vector<List> lists = join_runs(find_runs(findings.page), findings.page, context);
    const Choice choice = choose_list(lists, findings.page, tags, context);

    Reading reading;
    Indexes positions;
    const std::size_t moves = choice.list != nullptr ? choice.list->moves.size() : 0;
    const bool tagged = moves > 0 && items[choice.list->first].tagged;
    if (moves < 3 && !choice.marked && !tagged)
        reading.list = positions_of(items, context, positions);
    if (moves > 0 && positions.size() <= 3 * moves + 2) {
        findings.moves = choice.list->moves;
        read_list(text, findings.page, choice, context, reading);
    } else if (positions.empty()) {
        reading.list.labels = context.labels;
        doubt_unread_lines(items, reading.list);
    }
    add_skipped(items, findings.moves.empty() ? positions : findings.moves, reading);
    for (const List* list : choice.all) {
        if (other && list->moves != findings.moves)
            other(steps_of(text, findings.page, *list, context));
    }
    return reading;
}

/// The share of the sections' text, or of their reasoning alone, that comes before an offset.
double share_before(std::uint32_t offset, const std::vector<Section>& sections,
                    bool only_reasoning) {
    double before = 0;
    double all = 0;
    for (const Section& section : sections) {
        if (only_reasoning && !is_reasoning(section)) continue;
        before += std::clamp(offset, section.span.offset, section.span.end()) - section.span.offset;
        all += section.span.size;
    }
    return before / std::max(all, 1.0);
}

}  // namespace

void read_each_list(std::string_view text, Context context, const ListHandler& handle) {
    constexpr std::size_t most_lists = 10'000;
    context.drafts = true;
    const std::vector<Section> sections = split_sections(text);
    std::vector<std::pair<Reading, bool>> found;  // With whether it is in the reasoning.
    for (const bool reasoning : {true, false}) {
        const auto add_other = [&](StepList list) {
            if (found.size() == most_lists)
                throw InputError("the reply is past the limit of 10,000 lists");
            found.emplace_back(Reading(), reasoning).first.list = std::move(list);
        };
        Findings findings;
        Reading chosen = read_sections(text, sections, reasoning, context, findings, add_other);
        chosen.rivals.clear();
        if (!chosen.list.empty()) found.emplace_back(std::move(chosen), reasoning);
    }
    std::sort(found.begin(), found.end(), [](const auto& a, const auto& b) {
        return a.first.list.extent.offset < b.first.list.extent.offset;
    });
    for (auto& [reading, reasoning] : found) {
        const std::uint32_t start = reading.list.extent.offset;
        handle(std::move(reading), share_before(start, sections, false),
               reasoning ? std::optional(share_before(start, sections, true)) : std::nullopt);
    }
}

Reading read_answer(std::string_view text, const Context& context, Findings* findings) {
    Findings own;
    const std::vector<Section> sections = split_sections(text);
    Reading reading =
        read_sections(text, sections, false, context, findings != nullptr ? *findings : own);
    if (!reading.list.empty() || !reading.list.doubts.empty()) return reading;
    Reading thought = read_sections(text, sections, true, context, own);
    if (thought.list.empty()) return reading;
    thought.only_in_reasoning = reading.only_in_reasoning = true;
    thought.alone = false;
    if (context.read_reasoning) return thought;
    reading.skipped.insert(reading.skipped.end(), thought.list.spans.begin(),
                           thought.list.spans.end());
    return reading;
}

}  // namespace hanoi::read
