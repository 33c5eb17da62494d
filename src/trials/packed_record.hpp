// A study's record as one short line: hanoi-record:1:N:DATA.
#pragma once

#include <string>
#include <string_view>

namespace hanoi::trials {

struct Unpacked {
    std::string text;
    /// If set, the line was cut as this says. The text is then a beginning, with no checksum.
    std::string cut;
};

inline constexpr std::string_view packing_changed = "the packed record was changed";

/// `line` is what follows the prefix, without white space. Throws InputError if it was changed, is
/// of a later version, or unpacks to more than 64 MiB.
Unpacked unpack_record(std::string_view line);

}  // namespace hanoi::trials
