#include "read/steps.hpp"

#include <algorithm>
#include <unordered_map>

#include "read/peg_and_disk_names.hpp"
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

/// Walks from the line above a list to the line below it.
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
          model_(list.model(items_)),
          last_(items_[list.moves.back()]),
          is_entry_(items_.size() + 1) {
        const auto [first, last] = std::minmax_element(list.moves.begin(), list.moves.end());
        result_.extent = {items_[*first].span.offset,
                          items_[*last].span.end() - items_[*first].span.offset};
        result_.notation =
            notation_of(model_, names_.step_of(model_, items_), items_[*first].opens);
        result_.guessed = model_.guessed;
        result_.steps.reserve(list.moves.size());
        result_.spans.reserve(list.moves.size());
        names_.describe(result_);
        const bool word = model_.is(Syntax::pair) && model_.span.size == 2 && !model_.in_step &&
                          !items_[*last].same_line;
        if (word && context.disks_known && context.puzzle->disks() == 2 &&
            context.notation == Notation::automatic && *first < *last)
            doubt(Why::word_of_two, When::always, items_[*first]);
        few_trailed_ = 3 * std::count_if(list.moves.begin(), list.moves.end(),
                                         [&](auto i) { return items_[i].trailed; }) <=
                       std::ssize(list.moves);
        find_bounds();
    }

    StepList run() {
        // Numbered text with a move here and there may be no list at all.
        for (const Entry& entry : list_.entries) {
            if (2 * list_.moves.size() > list_.entries.size()) break;
            if (items_[entry.item].is(Type::text))
                doubt(Why::unread_step, When::if_it_fails, items_[entry.item]);
        }
        // Digits amid many other lines of marks and digits may be part of a drawing.
        const auto is_drawn = [](const Item& item) { return item.is(Type::text) && item.wordless; };
        if (model_.wordless && !items_[list_.first].opens &&
            std::count_if(items_.all.begin(), items_.all.end(), is_drawn) > std::ssize(list_.moves))
            doubt(Why::drawing, When::if_it_fails_here, items_[list_.first]);
        for (std::uint32_t i = above_; i < list_.first; ++i) pass(i);
        doubt_stray(-1, list_.first);
        for (const Entry& entry : list_.entries) {
            if (result_.end != End::complete) return std::move(result_);
            entry_ = &entry;
            add(entry);
            for (std::uint32_t i = entry.item + 1;
                 i < below_ && !is_entry_[i] && result_.end == End::complete; ++i) {
                if (items_[i].is_numbered() && items_[i].in_step) break;
                pass(i);
            }
        }
        doubt_stray(1, list_.end - 1);
        const std::string_view rest = text_.substr(items_[list_.end - 1].span.end());
        if (rest.starts_with(',') && rest.find_first_not_of(", \t\n") == std::string_view::npos)
            stop(End::truncated, items_[list_.end - 1]);
        return std::move(result_);
    }

private:
    /// A line is beside the list if no more parts it from the list than parts two steps.
    void find_bounds() {
        for (const Entry& entry : list_.entries) is_entry_[entry.item] = true;
        int prose = 0;
        for (std::uint32_t i = 0; model_.tagged && i < items_.size(); ++i) {
            const Item& item = items_[i];
            prose += item.tagged && item.prose && item.heading == 0 && !item.count ? 1 : 0;
            prose += item.tagged && item.is_move() && (i < list_.first || i >= list_.end) ? 2 : 0;
        }
        strict_ = model_.tagged && prose < 2;
        const bool spaced =
            !last_.is_numbered() && list_.moves.size() > 1 &&
            std::all_of(list_.moves.begin() + 1, list_.moves.end(), [&](std::uint32_t i) {
                return items_[i].after_blank || items_[i - 1].is(Type::text);
            });
        const auto adjoins = [&](std::uint32_t i) {
            return i > 0 && i < items_.size() && items_[i].tagged == items_[i - 1].tagged &&
                   (!items_[i].after_blank || spaced || strict_ || items_[i].is(Type::ellipsis));
        };
        const auto is_passed = [&](std::uint32_t i) {
            return strict_ || items_[i].same_line || items_[i].is(Type::position);
        };
        above_ = list_.first;
        below_ = list_.end;
        while (adjoins(above_) &&
               (above_ == list_.first ? strict_ || !items_[above_].opens : is_passed(above_)))
            --above_;
        while (adjoins(below_) && (below_ == list_.end || is_passed(below_ - 1))) ++below_;
        for (std::uint32_t i = above_; i < below_; ++i) {
            if (items_[i].is(Syntax::repeated) && !items_[i].is_move()) ++shapes_[items_[i].shape];
        }
    }

    void doubt(Why why, When when, const Item& item, std::size_t steps_back = 0) {
        std::vector<Doubt>& doubts = result_.doubts;
        if (doubts.empty() || doubts.back().when != When::always)
            doubts.push_back({why, when, item.span,
                              result_.steps.size() - std::min(steps_back, result_.steps.size())});
    }

    void stop(End end, const Item& item) {
        if (result_.end != End::complete) return;
        result_.end = end;
        result_.unreadable = item.span;
        const std::uint32_t first = std::min(result_.extent.offset, item.span.offset);
        result_.extent = {first, std::max(result_.extent.end(), item.span.end()) - first};
    }

    /// A step that cannot be read is the answer's fault only where nothing else may stand: in
    /// answer tags, a bracketed list or a plan. At the very end of the text, it was cut off.
    void unread(const Item& item, Why why, When when) {
        const bool last =
            text_.find_first_not_of(" \t\n*", item.span.end()) == std::string_view::npos;
        const bool prose = item.is(Type::text) && item.prose;
        const bool begun =
            item.is(Type::broken) ||
            (item.is(Type::text) && (item.wordless || ((item.in_step || strict_) && !prose)));
        if (last && begun && text_[item.span.end() - 1] != '.') return stop(End::truncated, item);
        const bool bracketed =
            item.syntax == model_.syntax && (items_[list_.first].opens || item.is(Syntax::pddl));
        if ((strict_ && !prose) || bracketed) return stop(End::unreadable, item);
        doubt(why, when, item);
    }

    void add(const Entry& entry) {
        const Item& item = items_[entry.item];
        if (entry.after_gap) result_.gaps.push_back(result_.steps.size());
        if (entry.doubt) doubt(entry.doubt->first, entry.doubt->second, item);
        if (item.is(Type::ellipsis) || (item.is(Type::outline) && !strict_))
            return stop(End::elided, item);
        if (!item.is_move()) {
            // Before and after the moves, numbered text is a step only if one is missing.
            const bool outside =
                result_.steps.empty() || result_.steps.size() == list_.moves.size();
            return unread(item, Why::unread_step,
                          outside && item.is(Type::text) ? When::if_it_fails : When::always);
        }
        const bool counted =
            item.syntax == model_.syntax && (item.is(Syntax::tuple) || item.is(Syntax::pddl));
        if (counted &&
            item.names_disk + item.names_source != model_.names_disk + model_.names_source)
            return unread(item, Why::unread_line, When::always);
        if (item.second_disk) doubt(Why::second_disk, When::always, item);
        // A move in another form may be a remark. Its number vouches for one that has no words
        // before it.
        const bool odd = item.form() != model_.form()
                             ? !item.in_step || (item.led && !model_.wordy)
                             : !item.in_step && item.trailed && few_trailed_;
        if (odd && !strict_ && !item.opens)
            doubt(Why::step_or_remark, When::if_it_fails_here, item);
        result_.steps.push_back(names_.step_of(item, items_));
        result_.spans.push_back(item.span);
    }

    /// If a list fails, a lone move a little before or after it may be one of its steps.
    void doubt_stray(int way, std::uint32_t i) {
        constexpr int farthest = 3;
        for (int k = 0; k < farthest && !model_.in_step && !strict_ && !model_.is(Syntax::tuple);
             ++k) {
            if (way > 0 && items_[i + 1].marked) return;
            if (way < 0 && (items_[i].marked || items_[i].opens)) return;
            const Item& item = items_[i += way];
            if (!item.is_move()) continue;
            if (item.syntax == model_.syntax && !items_[i + way].is_move() &&
                (item.wording() | 1) == (model_.wording() | 1) && !item.buried && !item.in_step &&
                item.tagged == model_.tagged)
                doubt(Why::step_or_remark,
                      item.form() == model_.form() ? When::if_it_fails : When::if_it_fails_here,
                      item);
            return;
        }
    }

    /// A remark may say its step's move again, or announce the next. A line that is nothing but
    /// another move is too like a step.
    void pass_remark(std::uint32_t i) {
        if (entry_ == nullptr || i >= list_.end) return;
        const Item& item = items_[i];
        const Item& step = items_[entry_->item];
        const bool alone = item.in_step && !item.same_line && item.heading == 0 &&
                           item.wording() == step.wording() &&
                           (!step.is_numbered() || !(item.led || item.trailed));
        if (agree(page_.steps[i], page_.steps[entry_->item]) && !(alone && strict_)) return;
        const bool announces = entry_ != &list_.entries.back() &&
                               agree(page_.steps[i], page_.steps[(entry_ + 1)->item]);
        if (announces && !alone) return;
        // The step's own move may be the wrong one, so a fault in that step counts too.
        const When when =
            item.wordy || !item.names_source ? When::if_it_fails_here : When::if_it_fails;
        doubt(Why::second_move, alone ? When::always : when, item, 1);
    }

    /// Whether a line has the parts of a step. Without words, its values are the only sign.
    [[nodiscard]] bool looks_like_step(const Item& item, bool inside) const {
        const bool own = item.syntax == model_.syntax;
        if (item.is_move() && !inside && (entry_ == nullptr ? model_.in_step : last_.is_numbered()))
            return !item.led && !item.wordy && !item.in_step;
        if (item.is_move() && item.wordy)
            return own && (inside || (!item.buried && item.names_disk >= model_.names_disk));
        if (item.is_move()) return own || !(item.led && item.wordless);
        if (item.is_fact() && entry_ == nullptr) return false;
        if (item.is(Type::broken)) return own || !item.is(Syntax::tuple);
        if (!model_.is(Syntax::pair) && !model_.is(Syntax::repeated)) return false;
        if (item.wordless && model_.wordless) return inside && !item.faint;
        const std::span<const Slot> slots = items_.slots_of(item);
        const auto pegs = std::count_if(slots.begin(), slots.end(),
                                        [&](auto& slot) { return names_.is_peg(slot); });
        return !item.count && (inside ? pegs == 2 || (pegs == 3 && names_.is_peg({1}))
                                      : pegs >= 2 && slots.size() == model_.slots);
    }

    /// An item within or directly beside the list that is none of its steps.
    void pass(std::uint32_t i) {
        const Item& item = items_[i];
        const bool inside = i > list_.first && i < list_.end;
        if (item.is(Type::position)) return claim(i);
        if (item.is(Type::remark)) return pass_remark(i);
        if (item.is(Type::ellipsis) && entry_ != nullptr &&
            (!item.in_step || entry_ == &list_.entries.back() || (entry_ + 1)->after_gap))
            return stop(End::elided, item);
        if (item.in_step || item.is(Type::ellipsis) || (item.heading != 0 && !item.is_move()))
            return;
        // Lines of one shape that keep coming are a trace or a drawing, or steps in another
        // wording.
        const std::size_t alike = shapes_.contains(item.shape) ? shapes_.at(item.shape) : 0;
        if (alike >= 2 && 4 * alike >= list_.moves.size()) {
            if (looks_like_step(item, inside) &&
                (item.is(Type::broken) || alike + 1 < list_.moves.size()))
                doubt(Why::unread_line, When::if_it_fails, item);
        } else if (item.is(Type::outline) && !strict_) {
            if (inside) result_.gaps.push_back(result_.steps.size());
            const bool among = inside && !item.after_blank && !items_[i + 1].after_blank;
            if (!item.wordy && !item.led && item.indent == model_.indent &&
                (item.second_disk || among))
                doubt(Why::step_or_remark, When::always, item);
        } else if (item.is_move()) {
            if (looks_like_step(item, inside)) doubt(Why::step_or_remark, When::always, item);
        } else if (looks_like_step(item, inside) || (strict_ && !item.count && !item.same_line)) {
            unread(item, Why::unread_line, When::always);
        }
    }

    /// Takes a position that stands beside the step before it.
    void claim(std::uint32_t i) {
        if (result_.steps.empty() || i - entry_->item > 3) return;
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
    const Item& last_;
    std::vector<bool> is_entry_;
    // The items from the line above the list to the line below it.
    std::uint32_t above_ = 0;
    std::uint32_t below_ = 0;
    std::unordered_map<std::uint32_t, std::size_t> shapes_;  // Of the text among those.
    /// The list has answer tags to itself, so every line there is a step.
    bool strict_ = false;
    bool few_trailed_ = false;
    const Entry* entry_ = nullptr;
    StepList result_;
};

}  // namespace

StepList steps_of(std::string_view text, const Page& page, const List& list,
                  const Context& context) {
    return StepCollector(text, page, list, context).run();
}

}  // namespace hanoi::read
