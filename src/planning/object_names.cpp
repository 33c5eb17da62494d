#include "planning/object_names.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "hanoi/error.hpp"

namespace hanoi::planning {

Naming::Naming(Language language, const PlannerNames* own, int pegs, int disks)
    : language_(language), own_(own), pegs_(pegs), disks_(disks) {
    if (own != nullptr && (own->language != language || std::ssize(own->pegs) != pegs ||
                           std::ssize(own->disks) != disks)) {
        own_ = nullptr;
    }
}

std::string Naming::operator()(Object object) const {
    const bool is_peg = object.disk == 0;
    if (is_own()) return is_peg ? own_->pegs[object.peg] : own_->disks[object.disk - 1];
    if (language_ == Language::pddl) {
        return is_peg ? fmt::format("peg{}", object.peg + 1) : fmt::format("d{}", object.disk);
    }
    return std::to_string(is_peg ? object.peg + 1
                                 : first_disk_number(pegs_) + disks_ - object.disk);
}

std::optional<Object> Naming::find(std::string_view name) const {
    if (is_own()) {
        const auto found = own_->objects.find(folded(name));
        return found == own_->objects.end() ? std::nullopt : std::optional(found->second);
    }
    int peg = 0;
    int disk = 0;
    if (language_ == Language::asp) {
        peg = small_number(name).value_or(0);
        disk = first_disk_number(pegs_) + disks_ - peg;
    } else if (name.starts_with('d') || name.starts_with('D')) {
        disk = small_number(name.substr(1)).value_or(0);
    } else if (name.starts_with("peg") || folded(name.substr(0, 3)) == "peg") {
        peg = small_number(name.substr(3)).value_or(0);
    }
    if (peg >= 1 && peg <= pegs_) return Object{0, peg - 1};
    if (disk >= 1 && disk <= disks_) return Object{disk, 0};
    return std::nullopt;
}

std::optional<int> small_number(std::string_view text) {
    if (text.empty() || text.size() > 9) return std::nullopt;
    int number = 0;
    for (const char c : text) {
        if (!is_digit(c)) return std::nullopt;
        number = number * 10 + (c - '0');
    }
    return number;
}

std::size_t blank_size(std::string_view text) {
    if (text.empty()) return 0;
    const auto first = static_cast<unsigned char>(text[0]);
    if (text.starts_with("\x1b[")) {
        const std::size_t end = text.substr(0, 32).find_first_not_of("0123456789;", 2);
        return end != std::string_view::npos && text[end] == 'm' ? end + 1 : 0;
    }
    // DOS editors end a file with 0x1A.
    if (first < 0x80) return first == ' ' || (first >= '\t' && first <= '\r') || first == 0x1A;
    const Character character = first_character(text);
    const char32_t code = character.code;
    const bool blank =
        code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x3000;
    return character.valid && blank ? character.bytes : 0;
}

void reject(std::uint32_t line, std::string_view why) {
    throw InputError(fmt::format("line {}: {}", line, why));
}

}  // namespace hanoi::planning
