#include "mark/class/sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "mark/class/file_pattern.hpp"

namespace hanoi {
namespace {

bool is_compiled(SourceLanguage language) { return language <= SourceLanguage::java; }

bool is_name_character(char c) {
    return is_digit(c) || c == '_' || (c & 0x80) != 0 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

/// For C, C++ and Java.
std::string words_of(std::string_view text) {
    std::string words = " ";
    for (std::size_t at = 0; at < text.size();) {
        const auto skip_past = [&](std::string_view end) {
            at = std::min(text.find(end, at + 2), text.size()) + end.size();
        };
        const char c = text[at];
        if (text.substr(at, 2) == "//") {
            skip_past("\n");
        } else if (text.substr(at, 2) == "/*") {
            skip_past("*/");
        } else if (c == '"' || c == '\'') {
            for (++at; at < text.size() && text[at] != c && text[at] != '\n';)
                at += text[at] == '\\' ? 2 : 1;
            ++at;
        } else {
            const std::size_t begin = at++;
            while (is_name_character(c) && at < text.size() && is_name_character(text[at])) ++at;
            if (static_cast<unsigned char>(c) > ' ')
                words.append(text, begin, at - begin).append(" ");
        }
    }
    return words;
}

/// Whether a line of `user` imports, requires or includes the file `used`.
bool imports(const Source& user, const Source& used) {
    const std::string_view name =
        is_compiled(user.language) ? base_name(used.file.name) : stem_of(used.file.name);
    const std::vector<std::string_view> lines = split(user.text, "\n");
    return &user != &used && std::any_of(lines.begin(), lines.end(), [&](std::string_view line) {
        const bool loads = line.starts_with("import ") || line.starts_with("from ") ||
                           line.starts_with("#include") || line.starts_with("} from") ||
                           line.find("require(") != std::string_view::npos;
        const std::vector<std::string_view> parts =
            split(line, is_compiled(user.language) ? " /\"<>" : " ./,;'\"()");
        return loads && std::count(parts.begin(), parts.end(), name) > 0;
    });
}

/// Tests, and what a project's template or tools bring along.
bool is_beside_the_program(const std::string& name) {
    constexpr std::array patterns{"test",     "tests",       "__tests__",   "test_*",
                                  "*_test.*", "*_tests.*",   "tests.*",     "*.test.*",
                                  "*.spec.*", "*Test.java",  "*Tests.java", "conftest.py",
                                  "setup.py", "__init__.py", "*.config.*",  "cmake-build-*"};
    const std::vector<std::string_view> parts = split(name, "/");
    return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) {
        return std::any_of(patterns.begin(), patterns.end(),
                           [&](const char* pattern) { return name_matches(pattern, part); });
    });
}

/// Unless that would leave nothing.
template <class Test>
void keep_those(std::vector<const Source*>& sources, const Test& test) {
    if (std::any_of(sources.begin(), sources.end(), test))
        std::erase_if(sources, [&](const Source* source) { return !test(source); });
}

std::string file_list(const CopiedFiles& files, std::string_view conjunction) {
    constexpr std::size_t most = 6;
    std::vector<std::string> names;
    for (const CopiedFile& file : files) {
        if (names.size() < most) names.push_back(quote(file.name));
    }
    if (files.size() > most) names.push_back(fmt::format("{} more", files.size() - most));
    return listed(names, conjunction);
}

[[noreturn]] void refuse_without_source(const CopiedFiles& files) {
    if (files.empty()) throw NoProgram("No program was found: no file was handed in.");
    const bool packed = std::any_of(files.begin(), files.end(),
                                    [](const CopiedFile& file) { return is_packed(file.name); });
    throw NoProgram(
        fmt::format(
            "No program in C, C++, Java, Python or JavaScript was found among {}.{}",
            file_list(files, "and"),
            packed ? " An archive must be unpacked first, and a notebook saved as a script." : ""),
        packed);
}

}  // namespace

bool Source::has_main() const {
    return words.find(language == SourceLanguage::java ? " void main (" : " main (") !=
           std::string::npos;
}

std::optional<SourceLanguage> language_of(std::string_view name) {
    using enum SourceLanguage;
    static const std::map<std::string, SourceLanguage> endings{
        {".c", c},           {".cpp", cpp},       {".cc", cpp},
        {".cxx", cpp},       {".c++", cpp},       {".java", java},
        {".py", python},     {".js", javascript}, {".mjs", javascript},
        {".cjs", javascript}};
    const auto found = endings.find(ending_of(name));
    return found == endings.end() ? std::nullopt : std::optional(found->second);
}

bool is_packed(std::string_view name) {
    const std::string ending = ending_of(name);
    return ending == ".zip" || ending == ".gz" || ending == ".rar" || ending == ".7z" ||
           ending == ".ipynb";
}

NoProgram too_much_work() {
    return NoProgram(fmt::format("It was not run, because it has more than {}.", copy_limit), true);
}

Sources find_sources(const CopiedFiles& files, const std::string& preferred) {
    std::vector<Source> all;
    for (const CopiedFile& file : files) {
        const std::optional<SourceLanguage> language = language_of(file.name);
        if (!language) continue;
        Source& source = all.emplace_back(Source{file, *language, read_file(file.path), {}});
        if (is_compiled(*language)) source.words = words_of(source.text);
    }
    if (all.empty()) refuse_without_source(files);
    std::vector<const Source*> own;
    own.reserve(all.size());
    for (const Source& source : all) own.push_back(&source);
    keep_those(own, [](const Source* one) { return !trimmed(one->text).empty(); });
    keep_those(own, [](const Source* one) { return !is_beside_the_program(one->file.name); });
    const auto is_imported = [&](const Source* one) {
        return std::any_of(own.begin(), own.end(), [&](const Source* user) {
            return is_compiled(user->language) == is_compiled(one->language) &&
                   imports(*user, *one);
        });
    };
    std::vector<const Source*> mains = own;
    keep_those(mains,
               [](const Source* one) { return !is_compiled(one->language) || one->has_main(); });
    keep_those(mains, [&](const Source* one) {
        return name_matches(preferred, base_name(one->file.name));
    });
    keep_those(mains, [&](const Source* one) { return !is_imported(one); });
    const Source& main = *mains[0];

    // Copies of one file leave nothing to choose.
    if (std::any_of(mains.begin(), mains.end(),
                    [&](const Source* one) { return one->text != main.text; })) {
        CopiedFiles candidates;
        for (const Source* one : mains) candidates.push_back(one->file);
        throw NoProgram(
            fmt::format(
                "Several files could be the program: {}. None was run; --program can name the one.",
                file_list(candidates, "or")),
            true);
    }
    Sources sources{main, {}, {}};
    for (const Source& source : all) sources.all_text += source.text + '\n';
    for (const Source* one : own) {
        if (one != mains[0] && is_compiled(main.language) && one->language == main.language &&
            !one->has_main() && !is_imported(one))
            sources.helpers.push_back(*one);
    }
    return sources;
}

}  // namespace hanoi
