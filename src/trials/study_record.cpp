// Finds the lines of records in a file or a cell, whatever a survey has made of them.
#include "trials/study_record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <utility>

#include "base/json_writer.hpp"
#include "base/unicode.hpp"
#include "game/study_format.hpp"
#include "hanoi/error.hpp"
#include "trials/packed_record.hpp"
#include "trials/record_reader.hpp"

namespace hanoi::trials {
namespace {

/// Where a second object opens in a line that has lost a line break, or else the line's size. No
/// sound object holds `}{"a`, not even in a string, so damage before it cannot hide the place.
std::size_t next_object(std::string_view line) {
    for (std::size_t at = 0; (at = line.find('{', at + 1)) != std::string_view::npos;) {
        const std::string_view key = trimmed(line.substr(at + 1));
        const std::size_t before = line.find_last_not_of(game::packing_spaces, at - 1);
        const bool opens_key = key.empty() || key == "\"" ||  // The line was cut here.
                               (key[0] == '"' && key[1] >= 'a' && key[1] <= 'z');
        if ((opens_key && before != std::string_view::npos && line[before] == '}') ||
            key.starts_with(R"("format":"hanoi-study-record")")) {
            return at;
        }
    }
    return line.size();
}

/// Gives the reader each object as a line of its own, numbered as if no line break were lost.
class PlainLines {
public:
    PlainLines(RecordReader& reader, const Decoder& decoder)
        : reader_(&reader), decoder_(&decoder) {}

    void add(std::string_view line, std::uint64_t file_line) {
        if (is_no_row(line)) ++number_;
        while (!is_no_row(line)) {
            std::string_view object = line.substr(0, next_object(line));
            line.remove_prefix(object.size());
            object = object.substr(0, object.find_last_not_of(game::packing_spaces) + 1);
            Row row{++number_, {}, {}};
            parse_row(object, *decoder_, row);
            reader_->add(std::move(row), file_line);
        }
    }
    void skip() { ++number_; }

private:
    RecordReader* reader_;
    const Decoder* decoder_;
    std::uint64_t number_ = 0;
};

std::vector<StudyRecord> read_packed(std::string_view line, std::uint64_t file_line) {
    std::vector<StudyRecord> records;
    try {
        const Unpacked unpacked = unpack_record(line);
        std::string text;
        Decoder decoder("UTF-8", "the web page writes no such record");
        decoder.add_leniently(unpacked.text, true, text);
        RecordReader reader(records, false);
        PlainLines lines(reader, decoder);
        for (const std::string_view plain : split(text, "\n")) lines.add(plain, file_line);
        reader.finish(unpacked.cut);
        if (records.empty()) throw InputError("the packed record is empty");
        // With no checksum, only the text can show that what is missing is not the end.
        const std::vector<std::uint64_t>& events = records[0].events;
        if (!unpacked.cut.empty() && (records.size() > 1 || !records[0].cut ||
                                      std::count(events.begin(), events.end(), 0) > 0)) {
            throw InputError(fmt::format("{}: a part of its data is missing", packing_changed));
        }
    } catch (const InputError& error) {
        records.assign(1, {});
        records[0].error = error.what();
    }
    for (StudyRecord& record : records) record.line = file_line;
    return records;
}

/// The packed lines that follow one another, of which each may be spread over several.
class PackedLines {
public:
    [[nodiscard]] bool empty() const { return text_.empty(); }

    void add(std::string_view line, std::uint64_t file_line) {
        std::copy_if(line.begin(), line.end(), std::back_inserter(text_),
                     [](char c) { return game::packing_spaces.find(c) == std::string_view::npos; });
        line_ends_.emplace(text_.size(), file_line);
    }

    void finish(std::vector<StudyRecord>& records) {
        for (std::size_t at = 0, end = 0; at < text_.size(); at = end) {
            const std::size_t first = at + game::packed_prefix.size();
            end = std::min(text_.find(game::packed_prefix, first), text_.size());
            for (StudyRecord& record :
                 read_packed(std::string_view(text_).substr(first, end - first),
                             line_ends_.upper_bound(at)->second)) {
                records.push_back(std::move(record));
            }
        }
        *this = {};
    }

private:
    std::string text_;
    std::map<std::size_t, std::uint64_t> line_ends_;  // By the place in `text_`.
};

}  // namespace

std::vector<StudyRecord> read_study_records(std::string_view text, const Decoder& decoder,
                                            bool posted) {
    std::vector<StudyRecord> records;
    RecordReader reader(records, posted);
    PlainLines plain(reader, decoder);
    PackedLines packed;
    std::uint64_t file_line = 0;
    for (const std::string_view line : split(text, "\n")) {
        ++file_line;
        const bool opens_packed =
            !line.empty() && game::is_packed_record(text.substr(line.data() - text.data()));
        if (opens_packed) reader.finish();
        if (opens_packed || (!packed.empty() && !line.starts_with('{') && !is_no_row(line))) {
            packed.add(line, file_line);
            plain.skip();
        } else {
            if (line.starts_with('{')) packed.finish(records);
            plain.add(line, file_line);
        }
    }
    packed.finish(records);
    reader.finish();
    return records;
}

std::string game_log_of(const StudyTrial& trial, std::uint64_t empty_lines) {
    JsonFields opening{{"format", "hanoi-game-log"}, {"version", 2}};
    for (const Field& field : trial.opening) {
        if (is_puzzle_key(field.name)) opening.emplace_back(field.name, JsonValue::raw(field.json));
    }
    return JsonValue::object(opening).text() + std::string(empty_lines, '\n') + trial.events + '\n';
}

}  // namespace hanoi::trials
