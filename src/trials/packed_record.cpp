#include "trials/packed_record.hpp"

#include <fmt/format.h>

#include <boost/beast/zlib/inflate_stream.hpp>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"

namespace hanoi::trials {
namespace {

constexpr std::size_t longest_unpacked = 64 << 20;
// The bytes that RFC 1950 puts before and after the compressed data.
constexpr std::size_t zlib_head = 2;
constexpr std::size_t zlib_tail = 4;

[[noreturn]] void refuse_changed(std::string_view sign) {
    throw InputError(fmt::format("{}: {}", packing_changed, sign));
}

std::string from_base64url(std::string_view data, bool whole) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    std::string bytes;
    std::size_t bits = 0;
    int held = 0;
    for (const char c : data) {
        const std::size_t digit = digits.find(c);
        if (digit == std::string_view::npos) refuse_changed("it is not all base64url");
        bits = (bits << 6) | digit;
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes += static_cast<char>(bits >> held);
        bits &= (1U << held) - 1;
    }
    if (whole && bits != 0) refuse_changed("its last character cannot end base64url");
    return bytes;
}

/// Adler-32, as the bytes that end the zlib format.
std::string zlib_checksum(std::string_view text) {
    constexpr std::uint32_t modulus = 65521;
    std::uint32_t low = 1;
    std::uint32_t high = 0;
    for (const unsigned char byte : text) {
        low = (low + byte) % modulus;
        high = (high + low) % modulus;
    }
    return {static_cast<char>(high >> 8), static_cast<char>(high), static_cast<char>(low >> 8),
            static_cast<char>(low)};
}

/// Inflates the zlib format as far as it goes, and says whether that was to the end of its data.
bool inflate_into(std::string& text, std::string_view bytes) {
    namespace zlib = boost::beast::zlib;
    if (bytes.size() < zlib_head) return false;
    const auto method = static_cast<unsigned char>(bytes[0]);
    const auto flags = static_cast<unsigned char>(bytes[1]);
    if ((method & 0x8F) != 8 || (flags & 0x20) != 0 || (method * 256 + flags) % 31 != 0)
        refuse_changed("it does not open like the zlib format");
    zlib::inflate_stream stream;
    zlib::z_params state;
    state.next_in = bytes.data() + zlib_head;
    state.avail_in = bytes.size() - zlib_head;
    std::string piece(1 << 16, '\0');
    boost::beast::error_code error;
    while (!error) {
        state.next_out = piece.data();
        state.avail_out = piece.size();
        stream.write(state, zlib::Flush::sync, error);
        text.append(piece, 0, piece.size() - state.avail_out);
        if (text.size() > longest_unpacked)
            throw InputError("the packed record is past the limit of 64 MiB when it is unpacked");
    }
    if (error != zlib::error::end_of_stream && error != zlib::error::need_buffers)
        refuse_changed("its data cannot be unpacked");
    return error == zlib::error::end_of_stream;
}

}  // namespace

Unpacked unpack_record(std::string_view line) {
    constexpr std::size_t most_digits = 9;
    const std::vector<std::string_view> parts = split(line, ":");
    if (parts.size() > 1 && parts[0] != "1") {
        throw InputError(
            fmt::format("the record's packing has version {}, but this hanoi reads version 1",
                        quote(parts[0])));
    }
    if (parts.size() < 3) return {{}, "the packed record was cut before its data"};
    if (parts.size() > 3 || !all_digits(parts[1]) || parts[1].size() > most_digits)
        refuse_changed("it is not of the form hanoi-record:1:N:DATA");
    const std::uint64_t stated = std::stoull(std::string(parts[1]));
    const std::string_view data = parts[2];
    const bool whole = data.size() == stated;
    const std::string sizes = fmt::format("it has {} characters of data, but states {}",
                                          grouped(data.size()), grouped(stated));
    if (data.size() > stated) refuse_changed(sizes);

    Unpacked unpacked{{}, whole ? "" : "the packed record was cut: " + sizes};
    const std::string bytes = from_base64url(data, whole);
    const bool ended = inflate_into(unpacked.text, bytes);
    const std::uint64_t lost = stated * 6 / 8 - bytes.size();
    // The inflater looks two bytes ahead. With less than that lost, the data must come to its end.
    if (!ended && lost > zlib_tail - 2) return unpacked;
    // A cut may have taken some of the checksum, and nothing else.
    if (!ended || lost > zlib_tail ||
        !bytes.ends_with(zlib_checksum(unpacked.text).substr(0, zlib_tail - lost))) {
        refuse_changed(whole ? "its checksum is wrong" : sizes);
    }
    return unpacked;
}

}  // namespace hanoi::trials
