#include "read/steps.hpp"

#include <algorithm>
#include <unordered_map>

#include "read/names.hpp"
#include "read/play.hpp"

namespace hanoi::read {
namespace {

Notation notation_of(const Item& move, const Step& step, bool bracketed) {
    if (step.to.peg == Place::leftwards || step.to.peg == Place::rightwards)
        return Notation::directions;
    if (move.is(Syntax::table)) return Notation::csv;
    if (!move.wordless || move.is(Syntax::pddl)) return Notation::text;
    if (move.is(Syntax::tuple) || move.is(Syntax::fields))
        return bracketed ? Notation::json : Notation::jsonl;
    if (move.is(Syntax::repeated) && move.slots > 2) return Notation::csv;
    return move.names_disk ? Notation::text : Notation::pairs;
}

/// Walks from before a list's first step to after its last.
class StepCollector {
public:
    using When = Doubt::When;
    using Why = Doubt::Why;

    StepCollector(std::string_view text, const Page& page, const List& list, const Context& context)
        : text_(text),
          page_(page),
          items_(page.items),
          list_(list),
          names_(items_, list.moves, context),
          model_(items_[list.moves[list.moves.size() > 2 && items_[list.moves[1]].form() ==
                                                                items_[list.moves[2]].form()
                                       ? 1
                                       : 0]]) {
        const auto [first, last] = std::minmax_element(list.moves.begin(), list.moves.end());
        result_.extent = {items_[*first].span.offset,
                          items_[*last].span.end() - items_[*first].span.offset};
        result_.notation =
            notation_of(model_, names_.step_of(model_, items_), items_[*first].opens);
        result_.guessed = model_.guessed;
        names_.describe(result_);
        const bool word = model_.is(Syntax::pair) && model_.span.size == 2 && !model_.is_numbered();
        if (word && context.disks_known && context.puzzle->disks() == 2 &&
            context.notation == Notation::automatic && list.moves.size() > 1 &&
            !items_[list.moves[1]].same_line)
            doubt(Why::word_of_two, When::always, items_[*first]);
        spaced_ = !list.numbered && list.moves.size() > 1 &&
                  std::none_of(list.moves.begin() + 1, list.moves.end(), [&](std::uint32_t i) {
                      return !items_[i].after_blank && items_[i - 1].heading == 0;
                  });
        int prose = 0;
        for (std::uint32_t i = 0; i < items_.size(); ++i) {
            const Item& item = items_[i];
            if (i + 1 >= list.first && i <= list.end && !item.is_move()) ++shapes_[item.shape];
            prose += item.tagged && item.prose && item.heading == 0 && !item.count ? 1 : 0;
            strict_ &= !item.tagged || !item.is_move() || (i >= list.first && i < list.end);
        }
        strict_ &= model_.tagged && prose < 2;
    }

    StepList run() {
        result_.steps.reserve(list_.moves.size());
        result_.spans.reserve(list_.moves.size());
        // Numbered text with a move here and there may be no list at all.
        const auto unread =
            std::find_if(list_.entries.begin(), list_.entries.end(),
                         [&](const Entry& entry) { return items_[entry.item].is(Type::text); });
        if (unread != list_.entries.end() && 2 * list_.moves.size() <= list_.entries.size())
            doubt(Why::unread_step, When::if_it_fails, items_[unread->item]);
        pass_lead();
        std::uint32_t after = list_.first;
        for (const Entry& entry : list_.entries) {
            pass_between(after, entry);
            add(entry);
            if (result_.end != End::complete) return std::move(result_);
            after = entry.item + 1;
            previous_ = &entry;
        }
        pass_tail(after);
        return std::move(result_);
    }

private:
    void doubt(Why why, When when, const Item& item) {
        constexpr std::size_t most = 1000;
        if (result_.doubts.size() < most ||
            (when == When::always && result_.doubts.size() < 2 * most))
            result_.doubts.push_back({why, when, item.span, result_.steps.size()});
    }

    void stop(End end, const Item& item) {
        if (result_.end != End::complete) return;
        result_.end = end;
        result_.unreadable = item.span;
        const std::uint32_t first = std::min(result_.extent.offset, item.span.offset);
        result_.extent = {first, std::max(result_.extent.end(), item.span.end()) - first};
    }

    /// In a bracketed list or a plan, whatever stands among the steps is one.
    void unreadable(const Item& item) {
        if (strict_ || items_[list_.first].opens || model_.is(Syntax::pddl))
            return stop(End::unreadable, item);
        doubt(Why::unread_line, When::always, item);
    }

    /// Whether the text ends with this item, in the middle of its line.
    [[nodiscard]] bool is_cut_off(const Item& item) const {
        const std::size_t next = text_.find_first_not_of(" \t\n*", item.span.end());
        return next == std::string_view::npos && !text_.substr(0, item.span.end()).ends_with('.');
    }

    void add(const Entry& entry) {
        if (result_.end != End::complete) return;
        const Item& item = items_[entry.item];
        if (entry.after_gap) result_.gaps.push_back(result_.steps.size());
        // A remark may announce the next move.
        const bool announces = entry.why == Why::second_move && entry.when != When::always &&
                               &entry != &list_.entries.back() &&
                               agree(page_.steps[entry.evidence], page_.steps[(&entry + 1)->item]);
        if (entry.doubted && !announces) doubt(entry.why, entry.when, items_[entry.evidence]);
        if (!item.is_move()) return add_unread(entry);
        if (item.is(Syntax::tuple) && model_.is(Syntax::tuple) && item.slots != model_.slots)
            return unreadable(item);
        if (item.is(Syntax::pddl) && (item.slots > 2) != (model_.slots > 2))
            return unreadable(item);
        if (item.second_disk) doubt(Why::second_disk, When::always, item);
        // Numbers and tags vouch for a step. Elsewhere one in another form may be a remark.
        const bool odd =
            entry.numbered
                ? (item.wordy || item.led) && item.form() != model_.form() && !model_.wordy
                : item.form() != model_.form() || (item.trailed && !model_.trailed);
        if (odd && !strict_) doubt(Why::step_or_remark, When::if_it_fails_here, item);
        result_.steps.push_back(names_.step_of(item, items_));
        result_.spans.push_back(item.span);
    }

    /// A numbered step without a move. Before and after the moves, plain text is no step.
    void add_unread(const Entry& entry) {
        const Item& item = items_[entry.item];
        const bool outside = result_.steps.empty() || result_.steps.size() == list_.moves.size();
        if (item.is(Type::ellipsis) || (item.is(Type::outline) && !strict_))
            return stop(End::elided, item);
        if (&entry == &list_.entries.back() && is_cut_off(item) &&
            (!item.prose || item.is(Type::broken)))
            return stop(End::truncated, item);
        if (strict_ && !(item.is(Type::text) && item.prose)) return stop(End::unreadable, item);
        doubt(Why::unread_step, outside && item.is(Type::text) ? When::if_it_fails : When::always,
              item);
    }

    /// Whether a line that is no move has the parts of one. A list without words gives no other
    /// sign of a step than its values.
    [[nodiscard]] bool looks_like_step(std::uint32_t i) const {
        const Item& item = items_[i];
        const bool inside = i > list_.first && i < list_.end;
        if (item.is_move() && item.wordy)
            return item.syntax == model_.syntax &&
                   (inside || (!item.same_line && item.names_source >= model_.names_source &&
                               item.names_disk >= model_.names_disk));
        if (item.is_move()) return item.syntax == model_.syntax || !(item.led && item.wordless);
        if (item.is(Type::broken)) return item.syntax == model_.syntax || !item.is(Syntax::tuple);
        if (!item.is(Type::text) || !(model_.is(Syntax::pair) || model_.is(Syntax::repeated)))
            return false;
        const std::span<const Slot> slots = items_.slots_of(item);
        const auto pegs = std::count_if(slots.begin(), slots.end(),
                                        [&](auto& slot) { return names_.is_peg(slot); });
        if (item.wordless && model_.wordless)
            return inside && text_.substr(item.span.offset, item.span.size).find_first_of("|[(=") ==
                                 std::string_view::npos;
        return (pegs == 2 || (pegs == 3 && names_.is_peg({1}))) && !item.count &&
               (inside || slots.size() == model_.slots);
    }

    /// Whether lines of an item's shape keep coming, as those of a trace or a drawing do.
    [[nodiscard]] bool recurs(const Item& item) const {
        const auto found = shapes_.find(item.shape);
        return !item.is_move() && item.is(Syntax::repeated) && found != shapes_.end() &&
               found->second >= 2 && 4 * found->second >= list_.moves.size();
    }

    /// An item within or directly beside the list that is none of its steps.
    void pass(std::uint32_t i) {
        const Item& item = items_[i];
        const bool inside = i > list_.first && i < list_.end;
        const bool heading = item.heading != 0 && !item.is_move() &&
                             !(item.is(Type::broken) && item.heading == ':' && inside);
        if (heading || item.is(Type::position)) return;
        if (item.is(Type::ellipsis)) {
            if (i > list_.first) stop(End::elided, item);
        } else if (item.mention) {
            if (inside && item.is_move()) doubt(Why::step_or_remark, When::if_it_fails_here, item);
        } else if (recurs(item) && !strict_) {
            // If they are fewer than the moves, they may be steps in another wording.
            if (looks_like_step(i) &&
                (item.is(Type::broken) || shapes_.at(item.shape) + 1 < list_.moves.size()))
                doubt(Why::unread_line, When::if_it_fails, item);
        } else if (item.is(Type::outline) && !strict_) {
            if (inside) result_.gaps.push_back(result_.steps.size());
            const bool among = inside && !item.after_blank && !items_[i + 1].after_blank;
            if (!item.wordy && (item.second_disk || among))
                doubt(Why::step_or_remark, When::always, item);
        } else if ((item.is(Type::broken) || (item.wordless && !item.is_move())) &&
                   looks_like_step(i) && is_cut_off(item)) {
            stop(End::truncated, item);
        } else if (item.is(Type::broken) && item.syntax == model_.syntax &&
                   (item.is(Syntax::tuple) || item.is(Syntax::pddl) || item.is(Syntax::table))) {
            unreadable(item);
        } else if (strict_ && !item.count && !item.same_line && !item.is_move() &&
                   !item.is(Syntax::table) && !recurs(item)) {
            if (item.is(Type::text) && item.prose)
                return doubt(Why::unread_line, When::always, item);
            stop(End::unreadable, item);
        } else if (looks_like_step(i)) {
            doubt(item.is_move() ? Why::step_or_remark : Why::unread_line, When::always, item);
        }
    }

    /// Whether no more parts the item `i` from the one before it than parts two steps.
    [[nodiscard]] bool adjoins(std::uint32_t i) const {
        return items_[i].tagged == items_[i - 1].tagged &&
               (!items_[i].after_blank || spaced_ || strict_);
    }

    void pass_lead() {
        std::uint32_t i = list_.first;
        if (items_[i].opens && !strict_) return;
        while (i > 0 && adjoins(i) &&
               (i == list_.first || strict_ || items_[i].same_line || items_[i].is(Type::position)))
            --i;
        for (; i < list_.first; ++i) {
            if (!list_.numbered || strict_ ||
                !(items_[i].led || items_[i].wordy || items_[i].is_numbered()))
                pass(i);
        }
    }

    void pass_between(std::uint32_t first, const Entry& next) {
        const bool counted = next.numbered && previous_ != nullptr && previous_->numbered;
        for (std::uint32_t i = first; i < next.item; ++i) {
            if (counted && items_[i].is_numbered()) return;  // The steps stand in another order.
            claim(i);
            const bool remark = items_[i].same_line && items_[i].is_move();
            if (!remark && (counted ? next.after_gap && items_[i].is(Type::ellipsis)
                                    : !next.numbered || previous_ != nullptr))
                pass(i);
        }
    }

    void pass_tail(std::uint32_t i) {
        for (bool beside = true; i < items_.size() && (i < list_.end || (beside && adjoins(i)) ||
                                                       items_[i].is(Type::ellipsis));
             ++i) {
            claim(i);
            const Item& item = items_[i];
            const bool remark =
                i < list_.end && (previous_->numbered || item.is_move()) && !strict_;
            if (!(remark || (item.same_line && item.is_move()))) pass(i);
            beside = i < list_.end || strict_ || item.is(Type::position);
        }
        if (text_.substr(items_[list_.end - 1].span.end()).starts_with(',') &&
            text_.find_first_not_of(", \t\n", items_[list_.end - 1].span.end()) ==
                std::string_view::npos)
            stop(End::truncated, items_[list_.end - 1]);
    }

    /// Takes a position that stands beside the step before it.
    void claim(std::uint32_t i) {
        if (!items_[i].is(Type::position) || result_.steps.empty() ||
            result_.end != End::complete || i - previous_->item > 3)
            return;
        Stacks stacks = names_.stacks_of(items_[i], items_);
        if (!stacks.empty())
            result_.claims.push_back({result_.steps.size(), std::move(stacks), items_[i].span});
    }

    std::string_view text_;
    const Page& page_;
    const Items& items_;
    const List& list_;
    Names names_;
    const Item& model_;
    std::unordered_map<std::uint32_t, std::size_t> shapes_;  // Of the other lines in the list.
    /// The list has answer tags to itself, so every line there is a step.
    bool strict_ = true;
    bool spaced_ = false;  // Blank lines or headings part all its steps.
    const Entry* previous_ = nullptr;
    StepList result_;
};

}  // namespace

StepList steps_of(std::string_view text, const Page& page, const List& list,
                  const Context& context) {
    return StepCollector(text, page, list, context).run();
}

}  // namespace hanoi::read
