#include "read/sections.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace hanoi::read {
namespace {

struct Delimiters {
    Section::Kind kind;
    std::string_view open;
    std::string_view close;
};

constexpr Section::Kind reasoning = Section::Kind::reasoning;
constexpr std::array delimiters{
    Delimiters{reasoning, "<think>", "</think>"},
    Delimiters{reasoning, "<thinking>", "</thinking>"},
    Delimiters{reasoning, "<reasoning>", "</reasoning>"},
    Delimiters{reasoning, "<thought>", "</thought>"},
    Delimiters{reasoning, "<scratchpad>", "</scratchpad>"},
    Delimiters{reasoning, "<analysis>", "</analysis>"},
    Delimiters{reasoning, "<seed:think>", "</seed:think>"},
    Delimiters{reasoning, "<|begin_of_thought|>", "<|end_of_thought|>"},
    Delimiters{reasoning, "<|start_thinking|>", "<|end_thinking|>"},
    Delimiters{reasoning, "<|channel|>analysis", "<|channel|>final"},
    Delimiters{reasoning, "[think]", "[/think]"},
    Delimiters{reasoning, "◁think▷", "◁/think▷"},
    Delimiters{reasoning, "```thinking", "\n```"},
    Delimiters{reasoning, "thinking...\n", "...done thinking."},
    Delimiters{reasoning, "assistantanalysis", "assistantfinal"},
    Delimiters{Section::Kind::answer, "<answer>", "</answer>"},
    Delimiters{Section::Kind::answer, "<final_answer>", "</final_answer>"},
    Delimiters{Section::Kind::answer, "<final>", "</final>"},
    Delimiters{Section::Kind::answer, "<solution>", "</solution>"},
    Delimiters{Section::Kind::answer, "[answer]", "[/answer]"},
};

constexpr char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c; }

/// For each byte, the delimiters that may start with it, as bits.
constexpr std::array<std::uint32_t, 256> by_first_byte = [] {
    std::array<std::uint32_t, 256> bits{};
    for (std::size_t i = 0; i < delimiters.size(); ++i) {
        for (const char c : {delimiters[i].open[0], delimiters[i].close[0]}) {
            bits[static_cast<unsigned char>(c)] |= 1U << i;
        }
    }
    bits['T'] = bits['t'];
    return bits;
}();

bool spelled_at(std::string_view text, std::size_t at, std::string_view tag) {
    return text.size() - at >= tag.size() &&
           std::equal(tag.begin(), tag.end(), text.begin() + at,
                      [](char a, char b) { return a == lower_case(b); });
}

/// Follows the delimiters of a text from left to right.
class Splitter {
public:
    explicit Splitter(std::string_view text) : text_(text) {}

    std::vector<Section> run() {
        for (std::size_t at = 0; at < text_.size(); ++at) {
            std::uint32_t bits = by_first_byte[static_cast<unsigned char>(text_[at])];
            for (; bits != 0; bits &= bits - 1) {
                const Delimiters& pair = delimiters[std::countr_zero(bits)];
                if (spelled_at(text_, at, pair.open)) open(pair, at);
                if (spelled_at(text_, at, pair.close)) close(pair, at);
            }
        }
        // A tag that is never closed counts, unless a sentence only mentions it.
        if (open_ != nullptr && !in_sentence()) end_section(text_.size(), 0);
        add(Section::Kind::text, done_, text_.size());
        return std::move(sections_);
    }

private:
    bool in_sentence() const {
        const std::size_t body = opened_at_ + open_->open.size();
        return opened_at_ > 0 && text_[opened_at_ - 1] != '\n' && text_[opened_at_ - 1] != '>' &&
               body < text_.size() && text_[body] != '\n' && text_[body] != '<';
    }

    void add(Section::Kind kind, std::size_t first, std::size_t end) {
        if (first >= end && kind != Section::Kind::answer) return;
        sections_.push_back(
            {kind, {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end - first)}});
    }

    bool in_reasoning() const { return open_ != nullptr && open_->kind == reasoning; }

    void open(const Delimiters& pair, std::size_t at) {
        if (at < done_ || (in_reasoning() && !in_sentence())) return;
        open_ = &pair;
        opened_at_ = at;
    }

    void close(const Delimiters& pair, std::size_t at) {
        if (open_ == &pair) {
            const std::size_t body = opened_at_ + pair.open.size();
            if (at < body) return;
            // "between <answer> and </answer>"
            const std::string_view inside = text_.substr(body, at - body);
            const bool trivial =
                inside.size() <= 8 && inside.find_first_not_of(" .`and") == std::string::npos;
            if (!trivial || !in_sentence()) end_section(at, pair.close.size());
            open_ = nullptr;
        } else if (pair.kind == reasoning && pair.close[0] != '\n' && at >= done_ &&
                   !in_reasoning()) {
            // The prompt held the opening tag.
            sections_.clear();
            add(reasoning, 0, at);
            done_ = at + pair.close.size();
            open_ = nullptr;
        }
    }

    void end_section(std::size_t at, std::size_t tag_size) {
        add(Section::Kind::text, done_, opened_at_);
        add(open_->kind, opened_at_ + open_->open.size(), at);
        done_ = at + tag_size;
    }

    std::string_view text_;
    std::vector<Section> sections_;
    std::size_t done_ = 0;
    const Delimiters* open_ = nullptr;
    std::size_t opened_at_ = 0;
};

}  // namespace

std::vector<Section> split_sections(std::string_view text) { return Splitter(text).run(); }

}  // namespace hanoi::read
