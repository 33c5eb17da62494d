#include "planning/pddl_syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "planning/object_names.hpp"
#include "planning/token_reader.hpp"

namespace hanoi::planning {
namespace {

constexpr std::size_t deepest_list = 64;
constexpr std::size_t most_predicates = 64;

/// Splits PDDL into brackets and words, with one token of lookahead.
class ListTokenizer final : public TokenReader {
public:
    explicit ListTokenizer(std::string_view text) : text_(text) { advance(); }

    std::string_view word() {
        if (token_ == "(" || token_ == ")") refuse("a name");
        return take();
    }

    /// Passes the bracket that closes the present list.
    void leave() {
        for (const std::size_t depth = open_.size(); open_.size() >= depth;) take();
    }

private:
    [[noreturn]] void refuse(std::string_view expected) const override {
        require_more();
        reject(line_, fmt::format("expected {}, but found {}", expected, quote(token_)));
    }

    void require_more() const {
        if (!token_.empty()) return;
        reject(open_.empty() ? line_ : open_.back(), "the file ends before this '(' is closed");
    }

    std::string_view take() override {
        require_more();
        const std::string_view token = token_;
        if (token == "(") open_.push_back(line_);
        if (token == ")") open_.pop_back();
        if (open_.size() > deepest_list) {
            reject(line_, fmt::format("PDDL is nested past the limit of {}", deepest_list));
        }
        advance();
        return token;
    }

    void advance() {
        while (text_.starts_with(';') || blank_size(text_) > 0) {
            line_ += text_[0] == '\n' ? 1 : 0;
            text_.remove_prefix(text_[0] == ';' ? std::min(text_.find('\n'), text_.size())
                                                : blank_size(text_));
        }
        const auto ends_word = [&](std::size_t at) {
            const char c = text_[at];
            return c == '(' || c == ')' || c == ';' || blank_size(text_.substr(at)) > 0;
        };
        std::size_t size = 0;
        while (size < text_.size() && !ends_word(size)) ++size;
        token_ = text_.substr(0, std::max<std::size_t>(size, 1));
        text_.remove_prefix(token_.size());
    }

    std::string_view text_;
    std::vector<std::uint32_t> open_;  // The line of each open bracket.
};

/// Parses a PDDL problem into its objects and facts, without deciding what they mean.
class ProblemParser {
public:
    explicit ProblemParser(std::string_view text) : lists_(text) {}

    Problem run() {
        std::uint32_t problem_line = 0;
        bool domain = false;
        while (!lists_.peek().empty()) {
            const std::uint32_t line = lists_.line();
            lists_.expect("(");
            const std::string head = folded(lists_.word());
            if (head == "in-package") {
                lists_.leave();
                continue;
            }
            if (head != "define") {
                reject(line, "expected a PDDL problem, (define (problem ...) ...), but found " +
                                 quote('(' + head));
            }
            lists_.expect("(");
            const bool is_problem = folded(lists_.word()) == "problem";
            lists_.leave();
            if (!is_problem) {
                domain = true;
                lists_.leave();
                continue;
            }
            if (problem_line > 0) reject(line, "a second problem starts here: keep one a file");
            problem_line = line;
            while (!lists_.accept(")")) read_section();
        }
        if (problem_line == 0) {
            throw InputError(domain ? "this is a PDDL domain: give the file of the problem"
                                    : "the file holds only comments");
        }
        if (problem_.init_line == 0) reject(problem_line, "the problem has no :init");
        if (problem_.goal_line == 0) reject(problem_line, "the problem has no :goal");
        return std::move(problem_);
    }

private:
    void read_section() {
        const std::uint32_t line = lists_.line();
        lists_.expect("(");
        const std::string name = folded(lists_.word());
        if (name == ":objects") {
            read_objects();
        } else if (name == ":init" || name == ":goal") {
            const bool goal = name == ":goal";
            std::uint32_t& seen = goal ? problem_.goal_line : problem_.init_line;
            if (seen > 0) reject(line, "the problem has a second " + name);
            seen = line;
            while (!lists_.accept(")")) read_fact(goal);
        } else if (name == ":metric" && folded(lists_.peek()) != "minimize") {
            reject(line, "the metric must be to minimize, since solutions are shortest ones");
        } else if (name == ":domain" || name == ":requirements" || name == ":metric" ||
                   name == ":length") {
            lists_.leave();
        } else {
            reject(line, quote(name) + " is no section of a Tower of Hanoi problem");
        }
    }

    /// Types are passed over: the facts show what is a disk.
    void read_objects() {
        while (!lists_.accept(")")) {
            if (!lists_.peek().starts_with('-')) {
                const int object = read_object();
                problem_.declared[object] = true;
            } else if (lists_.word() == "-") {
                lists_.accept("(") ? lists_.leave() : static_cast<void>(lists_.word());
            }
        }
    }

    int read_object() {
        const std::uint32_t line = lists_.line();
        const std::string_view name = lists_.word();
        const auto [entry, fresh] =
            objects_.try_emplace(folded(name), static_cast<int>(objects_.size()));
        if (!fresh) return entry->second;
        if (printable(name) != name || name.find_first_of("?:,") != std::string_view::npos) {
            reject(line, quote(name) + " cannot be the name of an object");
        }
        if (std::ssize(objects_) > max_disks + max_pegs) {
            reject(line, fmt::format("the objects are past the limit of {} disks and {} pegs",
                                     max_disks, max_pegs));
        }
        problem_.objects.emplace_back(name);
        problem_.declared.push_back(false);
        return entry->second;
    }

    void read_fact(bool goal) {
        const std::uint32_t line = lists_.line();
        lists_.expect("(");
        const std::string name = folded(lists_.word());
        if (name == "and") {
            while (!lists_.accept(")")) read_fact(goal);
            return;
        }
        if (name.starts_with(':')) reject(line, "a ')' is missing before " + quote(name));
        if (!goal && name == "not") return lists_.leave();  // What is not said is false anyway.
        if (!goal && name == "=") return read_cost(line);
        constexpr std::array connectives{"not", "or", "imply", "exists", "forall", "preference"};
        if (std::find(connectives.begin(), connectives.end(), name) != connectives.end()) {
            reject(line, quote(name) + " is not read: plain facts must fix every disk");
        }
        std::array<int, 2> objects{};
        int arity = 0;
        for (; !lists_.accept(")"); ++arity) {
            if (lists_.peek() == "(") reject(line, "a ')' is missing after " + quote('(' + name));
            objects[std::min(arity, 1)] = read_object();
        }
        if (arity != 1 && arity != 2) {
            reject(line, fmt::format("{} with {} is no fact of the Tower of Hanoi: the problem "
                                     "models something else",
                                     quote(name), counted(arity, "object")));
        }
        (goal ? problem_.goal : problem_.init)
            .push_back({predicate(name, arity, line), objects[0], objects[arity - 1], line});
    }

    void read_cost(std::uint32_t line) {
        if (!lists_.accept("(") || folded(lists_.word()) != "total-cost") {
            reject(line,
                   "the problem has a number other than total-cost, so it models more than "
                   "the Tower of Hanoi");
        }
        lists_.leave();
        lists_.leave();
    }

    int predicate(const std::string& name, int arity, std::uint32_t line) {
        std::vector<Predicate>& known = problem_.predicates;
        for (int i = 0; i < std::ssize(known); ++i) {
            if (known[i].name != name) continue;
            if (known[i].arity == arity) return i;
            reject(line, fmt::format("{} has {} here, but {} on line {}", quote(name),
                                     counted(arity, "object"), known[i].arity, known[i].line));
        }
        if (known.size() == most_predicates) {
            reject(line, fmt::format("the predicates are past the limit of {}", most_predicates));
        }
        known.push_back({name, arity, line});
        return static_cast<int>(known.size()) - 1;
    }

    ListTokenizer lists_;
    Problem problem_;
    std::unordered_map<std::string, int> objects_;
};

}  // namespace

Problem parse_problem(std::string_view text) { return ProblemParser(text).run(); }

}  // namespace hanoi::planning
