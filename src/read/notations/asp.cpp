#include "read/notations/asp.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/unicode.hpp"
#include "planning/object_names.hpp"

namespace hanoi::read {
namespace {

struct Atom {
    Span span;
    std::array<int, 3> numbers{};  // The time, the place and the disk, once `arrange` has run.
};

/// The atoms of a solver's last model.
struct Model {
    std::vector<Atom> atoms;
    std::optional<Span> broken;
    bool cut = false;
    bool alone = true;
    bool others = false;
};

/// If "put(" and a digit end with the bracket at `open`, where they start.
std::optional<std::size_t> put_before(std::string_view text, std::size_t open) {
    const std::string_view name =
        text.substr(0, open > 0 && text[open - 1] == ' ' ? open - 1 : open);
    const std::size_t size = name.size();
    if (size < 3 || (name[size - 1] | 0x20) != 't' || folded(name.substr(size - 3)) != "put")
        return std::nullopt;
    const char before = size > 3 ? name[size - 4] : ' ';
    const std::size_t first = text.find_first_not_of(" \t\n", open + 1);
    const bool number = first == std::string_view::npos || is_digit(text[first]);
    return number && before != '_' && ((before | 0x20) < 'a' || (before | 0x20) > 'z')
               ? std::optional(size - 3)
               : std::nullopt;
}

/// Adds the atom from `first` to the bracket after `open`, and returns where to go on.
std::size_t read_atom(std::string_view text, std::size_t first, std::size_t open, Model& model) {
    const std::size_t close = std::min(text.find_first_of("()", open + 1), text.size());
    model.cut = close == text.size();
    if (model.cut) return close;
    Atom atom{{static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(close + 1 - first)}};
    const std::vector<std::string_view> words = split(text.substr(open + 1, close - open - 1), ",");
    bool sound = text[close] == ')' && words.size() == 3;
    for (std::size_t i = 0; sound && i < 3; ++i)
        sound = (atom.numbers[i] = planning::small_number(words[i]).value_or(-1)) >= 0;
    if (sound) model.atoms.push_back(atom);
    if (!sound && !model.broken) model.broken = atom.span;
    return text[close] == ')' ? close + 1 : open + 1;
}

Model last_model(std::string_view text, std::size_t at) {
    Model model;
    std::size_t line = 0;  // The first atom of the present line.
    bool opened = false;
    const auto forget = [&](std::size_t count) {
        model.others |= count > 0;
        model.atoms.erase(model.atoms.begin(), model.atoms.begin() + count);
        model.broken.reset();
        line = 0;
    };
    const auto is_first = [](const Atom& atom) {
        return atom.numbers[2] == 1 || atom.numbers[0] == 0;
    };
    for (bool had_first = false; at <= text.size();) {
        const std::string_view rest = text.substr(at);
        const std::size_t open = at + (rest.size() > 4 && rest[3] == ' ' ? 4 : 3);
        if (rest.empty() || rest[0] == '\n') {
            // A line of several atoms that has the first time again is another model.
            const bool first = std::any_of(model.atoms.begin() + line, model.atoms.end(), is_first);
            if (first && std::exchange(had_first, true) && model.atoms.size() > line + 1)
                forget(line);
            line = model.atoms.size();
            opened |= rest.starts_with("\nAnswer") || rest.starts_with("\nANSWER") ||
                      rest.starts_with("\n{");
            ++at;
        } else if (rest[0] == '%') {
            at += rest.starts_with("%*") ? std::min(rest.find("*%"), rest.size() - 2) + 2
                                         : std::min(rest.find('\n'), rest.size());
        } else if (open < text.size() && text[open] == '(' && put_before(text, open) == at) {
            if (std::exchange(opened, false)) forget(model.atoms.size());
            at = read_atom(text, at, open, model);
        } else {
            opened |= rest.starts_with("\"Value\"");  // In clingo's JSON.
            const std::size_t blank = planning::blank_size(rest);
            model.alone &= blank > 0 || rest[0] == '.' || rest[0] == ',';
            at += std::max<std::size_t>(blank, 1);
        }
    }
    return model;
}

/// The competition's encodings have put(TIME,PLACE,DISK) or put(PLACE,DISK,TIME). In the right
/// order, each atom has a time of its own and puts a disk on a lower number.
void arrange(std::vector<Atom>& atoms) {
    const auto likeness = [&](int time, int place, int disk) {
        std::vector<int> times;
        std::size_t sound = 0;
        for (const auto& [span, numbers] : atoms) {
            times.push_back(numbers[time]);
            sound +=
                numbers[place] > 0 && numbers[disk] > std::max(numbers[place], min_pegs) ? 1 : 0;
        }
        std::sort(times.begin(), times.end());
        return sound + (std::unique(times.begin(), times.end()) - times.begin()) +
               (times[0] <= 1 ? 1 : 0);
    };
    if (likeness(0, 1, 2) <= likeness(2, 0, 1)) {
        for (auto& [span, numbers] : atoms) numbers = {numbers[2], numbers[0], numbers[1]};
    }
    std::stable_sort(atoms.begin(), atoms.end(),
                     [](auto& a, auto& b) { return a.numbers < b.numbers; });
    atoms.erase(std::unique(atoms.begin(), atoms.end(),
                            [](auto& a, auto& b) { return a.numbers == b.numbers; }),
                atoms.end());
}

}  // namespace

std::optional<Reading> read_answer_set(std::string_view text, Span part, const Context& context) {
    text = text.substr(0, part.end());
    std::size_t open = text.find('(', part.offset);
    while (open != std::string_view::npos && !put_before(text, open))
        open = text.find('(', open + 1);
    Model model = open == std::string_view::npos ? Model() : last_model(text, part.offset);
    std::vector<Atom>& atoms = model.atoms;
    if (atoms.empty() || context.variant() != nullptr) return std::nullopt;
    Reading reading;
    StepList& list = reading.list;
    list.extent = {atoms[0].span.offset, atoms.back().span.end() - atoms[0].span.offset};
    arrange(atoms);
    const int pegs = context.puzzle->pegs();
    for (const Atom& atom : atoms) {
        const int disks = atom.numbers[2] + 1 - planning::first_disk_number(pegs);
        list.disks = std::max({list.disks, disks <= max_disks ? disks : 0, 1});
    }
    const planning::Naming naming(planning::Language::asp, context.names, pegs,
                                  context.disks_known ? context.puzzle->disks() : list.disks);
    for (std::size_t i = 0; i < atoms.size(); ++i) {
        const auto [time, place, disk] = atoms[i].numbers;
        const bool gap = i > 0 && time > atoms[i - 1].numbers[0] + 1;
        const bool shared = i + 1 < atoms.size() && atoms[i + 1].numbers[0] == time;
        if (shared) model.broken = atoms[i].span;
        if (shared || (gap && model.broken)) break;
        if (gap) list.gaps.push_back(i);
        const auto target =
            naming.find(std::to_string(place)).value_or(planning::Object{0, max_pegs});
        Step& step = list.steps.emplace_back();
        step.disk = naming.find(std::to_string(disk)).value_or(planning::Object{}).disk;
        if (target.disk == 0) step.to = Place::at(target.peg);
        step.to.disk = target.disk > 0 ? static_cast<std::int16_t>(target.disk) : Place::none;
        list.spans.push_back(atoms[i].span);
    }
    list.end = model.broken ? End::unreadable : (model.cut ? End::truncated : End::complete);
    list.unreadable = model.broken.value_or(Span{});
    list.notation = Notation::asp;
    list.labels = context.labels;
    reading.alone = model.alone;
    reading.other_lists = model.others;
    return reading;
}

}  // namespace hanoi::read
