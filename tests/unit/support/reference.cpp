#include "reference.hpp"

#include <fstream>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "puzzles.hpp"

namespace hanoi::test {
namespace {

using Json = nlohmann::json;

std::vector<Json> read_rows(const std::string& name) {
    const std::string path = std::string(HANOI_TEST_DATA) + "/" + name;
    std::ifstream file(path);
    std::vector<Json> rows;
    for (std::string line; std::getline(file, line);) rows.push_back(Json::parse(line));
    if (rows.empty()) throw std::runtime_error("no rows in " + path);
    return rows;
}

std::string text(const Json& row, const char* key) { return row.at(key).get<std::string>(); }

std::optional<Natural> number(const Json& row, const char* key) {
    if (!row.contains(key) || row.at(key).is_null()) return std::nullopt;
    if (row.at(key).is_string()) return Natural::from_decimal(text(row, key));
    return row.at(key).get<std::uint64_t>();
}

Rules rules_in(const Json& row) { return rules_of(text(row, "rules"), row.at("pegs").get<int>()); }

Puzzle pair_in(const Json& row) {
    const Rules rules = rules_in(row);
    return {rules, position_of(text(row, "from"), rules.pegs()),
            position_of(text(row, "to"), rules.pegs())};
}

}  // namespace

std::vector<DistanceRow> distance_rows() {
    std::vector<DistanceRow> rows;
    for (const Json& row : read_rows("distances.jsonl")) {
        rows.push_back({pair_in(row), number(row, "moves"), number(row, "solutions"),
                        row.at("radius").get<std::uint64_t>(),
                        row.at("width").get<std::uint64_t>()});
    }
    return rows;
}

std::vector<SequenceRow> sequence_rows() {
    std::vector<SequenceRow> rows;
    for (const Json& row : read_rows("sequences.jsonl")) {
        const int from = text(row, "from").at(0) - 'A';
        const int to = row.contains("to") ? text(row, "to").at(0) - 'A' : from;
        int disks = row.at("first_disks").get<int>();
        for (const Json& term : row.at("terms")) {
            rows.push_back({text(row, "id"), text(row, "what"),
                            towers(rules_in(row), disks++, from, to),
                            Natural::from_decimal(term.get<std::string>())});
        }
    }
    return rows;
}

std::vector<ScatteredPair> scattered_pairs() {
    std::vector<ScatteredPair> rows;
    for (const Json& row : read_rows("scattered-pairs.jsonl")) {
        rows.push_back({pair_in(row), number(row, "moves").value_or(*number(row, "blocks"))});
    }
    return rows;
}

std::vector<HardPair> hard_pairs() {
    std::vector<HardPair> rows;
    for (const Json& row : read_rows("hard-pairs.jsonl")) {
        rows.push_back({pair_in(row), row.at("moves").get<std::uint64_t>()});
    }
    return rows;
}

}  // namespace hanoi::test
