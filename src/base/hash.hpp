#pragma once

#include <cstdint>
#include <string_view>

namespace hanoi {

/// FNV-1a, which unlike std::hash has 64 bits everywhere and is the same on every platform.
inline std::uint64_t text_hash(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001B3;
    return hash;
}

}  // namespace hanoi
