#include "read/pieces.hpp"

#include <algorithm>
#include <array>

#include "hanoi/error.hpp"
#include "notation/colours.hpp"
#include "notation/piece_text.hpp"
#include "read/play.hpp"

namespace hanoi::read {
namespace {

int disk_of_pieces(Variant::Range pieces) {
    return pieces.count() > 0 ? Step::piece + pieces.first : 0;
}

Token piece_token(Token token, std::string_view name, const Variant& variant) {
    token.kind = Kind::size;
    token.cue = Cue::none;
    token.noun = Noun::disk;
    token.value = disk_of_pieces(pieces_named(name, variant));
    return token;
}

/// Rewrites the tokens of a text about balls. A ball's letter may also be a peg's, as B is.
class BallFinder {
public:
    BallFinder(std::string_view text, const Context& context, Tokens t)
        : text_(text), variant_(*context.puzzle->variant()), labels_(context.labels), t_(t) {
        for (int i = 0; i < t.size(); ++i) {
            const auto hash = t[i].is(is_word) ? static_cast<std::uint32_t>(t[i].value) : 0;
            if (std::find(ball_nouns.begin(), ball_nouns.end(), hash) != ball_nouns.end())
                t.edit(i).cue = Cue::disk;
            if (hash == hash_of_word("balls")) t.edit(i).cue = Cue::several;
        }
        for (int i = 0; i < t.size(); ++i) {
            if (!t[i].is(Kind::letter) || t[i].lower || is_label(i)) continue;
            if (is_ball(i))
                subjects_are_balls_ |= is_subject(i);
            else
                own_pegs_ |= is_placed(i);
        }
    }

    void add(int i, std::vector<Token>& tokens) const {
        const Token& token = t_[i];
        const std::string_view name = written(i);
        add_emoji_before(token, tokens);
        if (is_stack(i)) {
            for (std::uint32_t at = 0; at < name.size(); ++at) {
                tokens.push_back(piece_token(token, name.substr(at, 1), variant_));
                tokens.back().offset += at;
                tokens.back().size = 1;
            }
        } else if (token.is(is_word) ? is_colour(i) : is_called_ball(i)) {
            tokens.push_back(piece_token(token, name, variant_));
        } else {
            tokens.push_back(token);
        }
    }

private:
    static constexpr std::array ball_nouns{hash_of_word("ball"), hash_of_word("bead"),
                                           hash_of_word("color"), hash_of_word("colour")};

    /// The tokenizer takes an emoji for white space.
    void add_emoji_before(Token token, std::vector<Token>& tokens) const {
        std::string_view before = text_.substr(0, token.offset);
        while (before.ends_with(' ')) before.remove_suffix(1);
        if (before.empty() || static_cast<unsigned char>(before.back()) < 0x80) return;
        for (const NamedColour& colour : named_colours) {
            if (colour.emoji.empty() || !before.ends_with(colour.emoji)) continue;
            token.size = static_cast<std::uint32_t>(colour.emoji.size());
            token.offset = static_cast<std::uint32_t>(before.size()) - token.size;
            tokens.push_back(piece_token(token, {&colour.letter, 1}, variant_));
        }
    }

    [[nodiscard]] std::string_view written(int i) const {
        return text_.substr(t_[i].offset, t_[i].size);
    }
    [[nodiscard]] bool is_label(int i) const { return labels_.find(written(i)).has_value(); }
    [[nodiscard]] bool is_colour(int i) const {
        return t_[i].is(is_word) && t_[i].cue == Cue::none && parse_piece(written(i), true);
    }
    [[nodiscard]] bool is_ball(int i) const {
        return t_[i].is(Kind::letter) && !t_[i].lower &&
               pieces_named(written(i), variant_).count() > 0;
    }
    /// "GR" in "GR/B/" or in "A: GR". Without a slash it must not be the pegs of a move.
    [[nodiscard]] bool is_stack(int i) const {
        const std::string_view word = written(i);
        const auto names_ball = [&](char letter) {
            return letter >= 'A' && letter <= 'Z' && variant_.find({1, letter}).count() > 0;
        };
        const auto names_peg = [&](char letter) { return labels_.find({&letter, 1}).has_value(); };
        if (!t_[i].is(is_word, Kind::letter) || !std::all_of(word.begin(), word.end(), names_ball))
            return false;
        return t_[i - 1].is('/') || t_[i + 1].is('/') ||
               (t_[i].is(is_unknown) && !own_pegs_ && !is_colour(i) &&
                !std::all_of(word.begin(), word.end(), names_peg));
    }
    [[nodiscard]] bool is_placed(int i) const {
        return t_[i - 1].is(Cue::from, Cue::to, Cue::on, Cue::peg, Kind::arrow);
    }
    /// Whether it is the X of "X to C", in a move that names no ball before that.
    [[nodiscard]] bool is_subject(int i) const {
        if (!t_[i + 1].is(Cue::to, Kind::arrow) || is_placed(i)) return false;
        const int before = t_.before(i - 1, '(', ':', '-', Kind::dash, Kind::bar, Cue::disk);
        return !is_colour(before) && !(is_ball(before) && !is_placed(before));
    }
    [[nodiscard]] bool is_called_ball(int i) const {
        if (!t_[i].is(Kind::letter) || (t_[i].lower && t_[i].is_letter('A'))) return false;
        const int before = t_.before(t_.before(i - 1, '(', ':', '='), Cue::filler);
        if (t_[before].is(Cue::disk) && (t_[i - 1].is(Cue::disk) || is_ball(i)) &&
            !(is_colour(before - 1) && t_[i + 1].is(Cue::to, Kind::arrow)))
            return true;
        if (!is_ball(i) || t_[i - 1].is(Cue::peg)) return false;
        if (!own_pegs_ && !is_label(i) && t_[i - 1].is(Cue::verb, Cue::to, Cue::on) &&
            !t_[i + 1].is(Cue::peg))
            return true;
        return !is_placed(i) && (t_[i + 1].is(Cue::disk, Cue::from) ||
                                 (subjects_are_balls_ && !own_pegs_ && is_subject(i)));
    }

    std::string_view text_;
    const Variant& variant_;
    const Labels& labels_;
    Tokens t_;
    /// The text has names of its own for the pegs, such as L, M and R.
    bool own_pegs_ = false;
    /// "G to C" shows that the B of "B to C" is a ball too.
    bool subjects_are_balls_ = false;
};

/// The peg that has one of these pieces on top, other than `except`; or else one that has any.
int peg_with(Variant::Range pieces, const Board& board, int except) {
    for (int peg = 0; peg < board.position().pegs(); ++peg) {
        if (peg != except && pieces.holds(board.top(peg))) return peg;
    }
    return pieces.count() > 0 ? board.position().peg_of(pieces.first) : 0;
}

}  // namespace

void find_pieces(std::string_view text, const Context& context, std::vector<Token>& tokens,
                 int first) {
    const Variant& variant = *context.puzzle->variant();
    std::vector<Token> given(tokens.begin() + first, tokens.end());
    tokens.resize(first);
    const Tokens t(given);
    if (variant.has_balls()) {
        const BallFinder finder(text, context, t);
        for (int i = 0; i < t.size(); ++i) finder.add(i, tokens);
        return;
    }
    for (int i = 0; i < t.size(); ++i) {
        Token token = t[i];
        const Token& letter = t[i + 1];
        // Equal disks invite a word more: "the other disk 1", "the second disk 1".
        if (variant.has_copies() && t[i - 1].is(Cue::filler, Cue::verb) &&
            token.is(is_unknown, Cue::ordinal) && t.match(i + 1, Cue::disk, Kind::number))
            continue;
        if (token.is(Kind::number) && letter.is(Kind::letter) && letter.offset == token.end() &&
            (letter.lower || token.is(Noun::disk) || t[i - 1].is(Cue::disk))) {
            // Where equal disks are alike, a letter is only the writer's way to tell them apart.
            const std::string name = std::to_string(token.value) + static_cast<char>(letter.value);
            token.size += t[++i].size;
            if (variant.has_colours()) token = piece_token(token, name, variant);
        }
        tokens.push_back(token);
    }
}

int ball_in(const Slot& slot, const Variant& variant) {
    if (slot.kind == Kind::size) return slot.value >= Step::piece ? slot.value : 0;
    const bool letter = slot.kind == Kind::letter && slot.value <= 'Z';
    return disk_of_pieces(pieces_named(
        letter ? std::string(1, static_cast<char>(slot.value)) : std::to_string(slot.value),
        variant));
}

Variant::Range pieces_meant(int disk, const Variant& variant) {
    if (disk >= Step::piece) return variant.alike(disk - Step::piece);
    return variant.has_balls() ? Variant::Range()
                               : variant.find({disk < 0 ? disk + variant.sizes() + 1 : disk});
}

Move move_of_piece(const Step& step, const Board& board) {
    const Variant& variant = *board.position().variant();
    const int pegs = board.position().pegs();
    const bool named = step.disk != Step::unnamed;
    const Variant::Range pieces =
        named ? pieces_meant(step.disk, variant) : Variant::Range{1, variant.pieces()};
    Move move{0, step.from.peg, step.to.peg};
    if (move.from == Place::unnamed) {
        const bool above = !named && names_disk(step.from);
        move.from =
            above
                ? board.position().peg_of(std::max(pieces_meant(step.from.disk, variant).first, 1))
                : peg_with(pieces, board, move.to);
    }
    if (names_disk(step.to))
        move.to = peg_with(pieces_meant(step.to.disk, variant), board, move.from);
    if (move.to == Place::leftwards) move.to = (move.from + pegs - 1) % pegs;
    if (move.to == Place::rightwards) move.to = (move.from + 1) % pegs;
    move.disk = board.nearest_top(pieces, move.from);
    return move;
}

std::optional<Position> pieces_position(const Stacks& written, const Position& like) {
    const Variant& variant = *like.variant();
    PieceStacks stacks;
    for (const std::vector<int>& stack : written) {
        stacks.emplace_back();
        for (const int disk : stack) {
            const Variant::Range pieces = pieces_meant(disk, variant);
            if (pieces.count() == 0 || variant.piece(pieces.first) != variant.piece(pieces.last))
                return std::nullopt;
            stacks.back().push_back(variant.piece(pieces.first));
        }
    }
    try {
        return Position(like.shared_variant(), numbered(stacks, variant));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace hanoi::read
