#include "base/encoding.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/unicode.hpp"
#include "hanoi/error.hpp"

namespace hanoi {
namespace {

using namespace std::string_view_literals;

struct Encoded {
    std::string_view bytes;
    std::string_view encoding;
    std::string_view text;
};

const std::vector<Encoded> encoded{
    {"", "", ""},
    {"A → B\r\n\r\n😀\rC\n", "", "A → B\n\n😀\nC\n"},
    {"\xEF\xBB\xBFx\n\xEF\xBB\xBFé", "GBK", "x\né"},
    {"\xFF\xFEx\0\r\0\n\0\x3D\xD8\x00\xDE"sv, "", "x\n😀"},
    {"\xFE\xFF\0x\x21\x92"sv, "latin1", "x→"},
    {"\xFF\xFE\0\0x\0\0\0"sv, "", "x"},
    {"\0\0\xFE\xFF\0\0\0x"sv, "", "x"},
    {"x\0y\0"sv, "utf-16le", "xy"},
    {"1 \xA1\xFA \xC5\xCC", "gbk", "1 → 盘"},
    {"x\xE0", "windows-1255", "xא"},
    {"A \x96 \x80", "windows-1252", "A – €"},
    {"\x95\x5C\\n", "cp932", "表\\n"},
    // A last character that is cut short.
    {"A \xE2\x86", "", "A "},
    {"A \xA1", "gbk", "A "},
    {"\xFF\xFEx\0y"sv, "", "x"},
};

std::string decoded(std::string_view bytes, std::string_view encoding, std::size_t piece,
                    decltype(&Decoder::add) add = &Decoder::add) {
    Decoder decoder(encoding);
    std::string text;
    for (; bytes.size() > piece; bytes.remove_prefix(piece)) {
        (decoder.*add)(bytes.substr(0, piece), false, text);
    }
    (decoder.*add)(bytes, true, text);
    return text;
}

auto refuses_with(const char* words) {
    return testing::ThrowsMessage<InputError>(testing::HasSubstr(words));
}

TEST(Decode, GivesTheSameTextWhereverPiecesEnd) {
    for (const Encoded& file : encoded) {
        for (std::size_t piece = 1; piece < 24; ++piece) {
            EXPECT_EQ(decoded(file.bytes, file.encoding, piece), file.text) << piece;
        }
    }
}

TEST(Decode, NamesTheLineOfABadByteWhereverPiecesEnd) {
    for (std::size_t piece = 1; piece < 24; ++piece) {
        EXPECT_THAT([&] { decoded("→\r\n\r→\ncaf\xE9\n\xE9\n", "", piece); },
                    refuses_with("line 4 is not UTF-8: give --encoding"));
    }
}

TEST(Decode, ReadsOnAfterBadBytesIfLenient) {
    const std::vector<Encoded> damaged{
        {"é\xE9\né", "", "é\xFF\né"},
        {"x\xE2\x86", "", "x\xFF\xFF"},
        {"\x81\n\xA1\xFA", "gbk", "\xFF\n→"},
        {"\xFF\xFEx\0\0\xDC\n\0y\0"sv, "", "x\xFF\ny"},
        {"\xFF\xFE\0\0\0\0\x11\0y\0\0\0"sv, "", "\xFFy"},
    };
    for (const Encoded& file : damaged) {
        for (std::size_t piece = 1; piece < 16; ++piece) {
            EXPECT_EQ(decoded(file.bytes, file.encoding, piece, &Decoder::add_leniently),
                      file.text);
        }
    }
}

TEST(Decode, RefusesWhatIsNotText) {
    const auto refused = [](std::string_view bytes, const char* words) {
        EXPECT_THAT([&] { decode(bytes); }, refuses_with(words));
    };
    refused("A\0 \0B\0"sv, "UTF-16 without a byte-order mark, save it as UTF-8");
    refused("\x89PNG\r\n\x1A\n\0\0"sv, "binary");
    refused("\x01\x02\x03\x04\x05", "binary");
    refused("x\ncaf\xE9", "line 2 is not UTF-8: save it as UTF-8");
    refused("\xEF\xBB\xBFx\xE9 ", "line 1 is not UTF-8: the byte-order mark");
    EXPECT_THAT([] { Decoder("klingon"); }, refuses_with("unknown encoding"));
    EXPECT_THAT([] { decoded("A \xFC", "", 8); }, refuses_with("line 1"));  // Opens no character.
    EXPECT_NO_THROW(decode("\x1B[1mA\x1B[0m\b\a\f\x1A"));
}

TEST(Folded, IgnoresCaseInEveryScript) {
    EXPECT_EQ(folded("Peg ĄŻŁ ΩЖ Ա Ə Ễ 𐐀 塔 \xC9"), "peg ążł ωж ա ə ễ 𐐨 塔 \xC9");
    EXPECT_EQ(folded("ΟΔΟΣ"), folded("οδος"));
}

}  // namespace
}  // namespace hanoi
