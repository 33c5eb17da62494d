#include "read/markup.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/unicode.hpp"

namespace hanoi::read {
namespace {

struct PlainForm {
    std::u32string_view characters;
    char plain;
};

constexpr std::array<PlainForm, 8> plain_forms{{
    {U"→↦⇒⇨⮕⟶⟷⟸⟹⟺⟻⟼", Symbol::arrow},
    {U"←⟵⇐", Symbol::back_arrow},
    {U"…⋮⋯", Symbol::ellipsis},
    {U"‐‑‒–—―−∅", '-'},
    {U"│┃║", '|'},
    {U"‘’", '\''},
    {U"、", ','},
    {U"。", '.'},
}};

/// Any other character is an ornament, and reads as a space.
char plain_form(char32_t code) {
    for (const PlainForm& form : plain_forms) {
        if (form.characters.find(code) != std::string::npos) return form.plain;
    }
    return within(code, U'➔', U'➾') ? char{Symbol::arrow} : ' ';
}

bool is_listed(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

std::size_t end_of_run(std::string_view text, std::size_t at, std::string_view characters) {
    return std::min(text.find_first_not_of(characters, at), text.size());
}

std::string_view letters_at(std::string_view text, std::size_t first) {
    std::size_t end = first;
    while (end < text.size() && is_lower(text[end] | 0x20)) ++end;
    return text.substr(first, end - first);
}

char latex_command(std::string_view name) {
    if (name.ends_with("ightarrow")) return name[0] == 'x' ? Symbol::labelled_arrow : Symbol::arrow;
    if (is_listed(name, {"to", "mapsto", "implies", "rarr"})) return Symbol::arrow;
    if (is_listed(name, {"leftarrow", "gets"})) return Symbol::back_arrow;
    if (name.ends_with("dots")) return Symbol::ellipsis;
    return name == "boxed" ? Symbol::boxed : Symbol::nothing;
}

Symbol latex_at(std::string_view text) {
    if (text.starts_with("\\\\")) return {2, ';'};
    if (text.starts_with("\\|")) return {2, '/'};
    // Markdown escapes a list's brackets with the signs that LaTeX has for a formula.
    if (text.starts_with("\\]")) return {2, ']'};
    if (text.starts_with("\\[\\[") ||
        (text.starts_with("\\[") && text.substr(2, 2).find_first_of("0123456789") == 0))
        return {2, '['};
    if (unsigned code = 0; text.starts_with("\\u") && text.size() >= 6 &&
                           std::from_chars(&text[2], &text[2] + 4, code, 16).ptr == &text[2] + 4)
        return {6, plain_form(code)};  // As JSON writes an arrow.
    const std::string_view name = letters_at(text, 1);
    // A line break, as a quoted string writes it.
    if (name == "n" || (name.starts_with('n') && is_upper(name[1]))) return {2, '\n'};
    if (name.empty()) return {text.substr(1, 1).find_first_of("()[],;:! ") == 0 ? 2U : 1U, ' '};
    std::size_t end = 1 + name.size();
    while (is_listed(name, {"begin", "end"}) && text.substr(end).starts_with('{')) {
        end = std::min(text.find_first_of("}\n", end), text.size() - 1) + 1;
    }
    const bool group = text.substr(end).starts_with('{');
    return {end + group, latex_command(name), true, group};
}

Symbol html_at(std::string_view text) {
    if (text.starts_with("<-") || text.starts_with("<=")) {
        return {end_of_run(text, 2, "-"), Symbol::back_arrow};
    }
    if (text.starts_with("<|")) {  // A chat template's token.
        const std::size_t end = text.substr(0, 33).find("|>");
        if (end != std::string::npos) return {end + 2, '\n'};
    }
    const bool closing = text.starts_with("</");
    const std::string name = folded(letters_at(text, 1 + closing));
    const std::size_t end = text.substr(0, 200).find_first_of("<>\n", 1);
    if (name.empty() || end == std::string::npos || text[end] != '>') return {1U + closing, '<'};
    if (is_listed(name, {"br", "tr", "li", "p", "div", "ul", "ol", "pre", "table"}))
        return {end + 1, '\n'};
    if (closing && is_listed(name, {"td", "th"})) return {end + 1, '|'};
    if (closing && name == "move") return {end + 1, '}'};
    const bool style = is_listed(name, {"b", "i", "u", "em", "strong", "span", "code", "sub"});
    if (closing || style || is_listed(name, {"td", "th", "thead", "tbody"})) return {end + 1};
    return {1, ' '};  // The tag names a field, so its name is kept: <from>A</from>.
}

/// Text between two pairs of tildes is deleted.
Symbol struck_out_at(std::string_view text) {
    const std::size_t end = text.substr(0, 200).find_first_of("~\n", 2);
    const bool closed = text.starts_with("~~") && end != std::string::npos && text[end] == '~';
    return {closed ? end + 1 : 1};
}

Symbol entity_at(std::string_view text) {
    if (text.starts_with("&gt;")) return {4, Symbol::arrow};
    if (text.starts_with("&rarr;")) return {6, Symbol::arrow};
    if (text.starts_with("&nbsp;") || text.starts_with("&emsp;")) return {6, ' '};
    return {1, '&', true};
}

}  // namespace

Symbol symbol_at(std::string_view text, char32_t code, std::size_t size) {
    if (code >= 0x80) return {size, plain_form(code)};
    if (text[0] == '\\') return latex_at(text);
    if (text.starts_with("/n") && text.size() > 2 && is_upper(text[2]))
        return {2, '\n'};  // A typo.
    if (text[0] == '<') return html_at(text);
    if (text[0] == '&') return entity_at(text);
    if (text[0] == '\x1b') return {std::min(end_of_run(text, 1, "[0123456789;") + 1, text.size())};
    if (text[0] == '~') return struck_out_at(text);
    if (text.starts_with("...")) return {end_of_run(text, 3, "."), Symbol::ellipsis};
    return {size, code < '\t' ? ' ' : static_cast<char>(code)};
}

}  // namespace hanoi::read
