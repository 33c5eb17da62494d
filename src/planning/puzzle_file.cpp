// Which language a puzzle file is in.
#include <algorithm>

#include "base/encoding.hpp"
#include "base/unicode.hpp"
#include "hanoi/error.hpp"
#include "planning/object_table.hpp"

namespace hanoi {
namespace {

/// Blanks the lines of Markdown's code fences, so that the others keep their numbers.
void blank_fences(std::string& text) {
    for (std::size_t at = text.find("```"); at != std::string::npos;
         at = text.find("```", at + 1)) {
        if (at > 0 && text[at - 1] != '\n') continue;
        const std::size_t size = std::min(text.find('\n', at), text.size()) - at;
        text.replace(at, size, size, ' ');
    }
}

}  // namespace

Description Description::from_file(std::string_view bytes) {
    std::string text = decode(bytes);
    blank_fences(text);
    std::string_view rest = text;
    while (const std::size_t size = planning::blank_size(rest)) rest.remove_prefix(size);
    if (rest.empty()) throw InputError("it is empty: expected JSON, a PDDL problem or ASP facts");
    if (rest.starts_with('(') || rest.starts_with(';')) return planning::read_pddl_problem(text);
    const std::size_t mark = rest.find_first_of("({[/\"");
    const bool atom = mark != std::string_view::npos && rest[mark] == '(';
    // A title above a problem is then refused as PDDL, and not as a fact.
    if (atom && !rest.starts_with('%') && folded(rest.substr(mark, 7)) == "(define") {
        return planning::read_pddl_problem(text);
    }
    if (rest.starts_with('%') || atom) return planning::read_asp_facts(text);
    return from_json(text);
}

}  // namespace hanoi
