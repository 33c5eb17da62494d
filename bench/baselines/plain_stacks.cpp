// A plain breadth-first search with a hash set, for pieces in stacks. It prints the distance.
//   plain_stacks FROM TO [CAPACITY...]
// A position is its stacks, bottom to top, between slashes. A digit is a disk of that size, and a
// letter is a ball.
#include <cstdio>
#include <string>
#include <unordered_set>
#include <vector>

namespace {

bool may_lie_on(char piece, char below) { return piece > '9' || piece <= below; }

std::vector<std::string> neighbours(const std::string& position,
                                    const std::vector<std::size_t>& capacities) {
    std::vector<std::size_t> starts{0};
    std::vector<std::size_t> ends;
    for (std::size_t at = 0; at <= position.size(); ++at) {
        if (at < position.size() && position[at] != '/') continue;
        ends.push_back(at);
        starts.push_back(at + 1);
    }
    std::vector<std::string> found;
    for (std::size_t from = 0; from < ends.size(); ++from) {
        if (starts[from] == ends[from]) continue;
        const char piece = position[ends[from] - 1];
        for (std::size_t to = 0; to < ends.size(); ++to) {
            const std::size_t height = ends[to] - starts[to];
            if (to == from || (!capacities.empty() && height == capacities[to])) continue;
            if (height > 0 && !may_lie_on(piece, position[ends[to] - 1])) continue;
            std::string& after = found.emplace_back(position);
            after.erase(ends[from] - 1, 1);
            after.insert(ends[to] - (from < to ? 1 : 0), 1, piece);
        }
    }
    return found;
}

int distance(const std::string& start, const std::string& goal,
             const std::vector<std::size_t>& capacities) {
    std::unordered_set<std::string> seen{start};
    std::vector<std::string> level{start};
    for (int moves = 1; !level.empty(); ++moves) {
        std::vector<std::string> next;
        for (const std::string& position : level) {
            for (const std::string& after : neighbours(position, capacities)) {
                if (after == goal) return moves;
                if (seen.insert(after).second) next.push_back(after);
            }
        }
        level.swap(next);
    }
    return -1;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 3) return 2;
    std::vector<std::size_t> capacities;
    for (int i = 3; i < argc; ++i) capacities.push_back(std::stoul(argv[i]));
    std::printf("%d\n", distance(argv[1], argv[2], capacities));
}
