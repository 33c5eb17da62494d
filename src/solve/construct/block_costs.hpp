// What it costs to move a tower by cutting it into two blocks, for every set of pegs that comes
// up: the large block moves over the pegs that the small one leaves free, by the same method.
#pragma once

#include <deque>
#include <map>

#include "solve/construct/peg_graph.hpp"
#include "solve/construct/two_block_puzzle.hpp"

namespace hanoi::construct {

/// Limits on how many choices the tables try. If the work runs out, they start again with tighter
/// limits.
struct Effort {
    int parks = 0;        // How many pegs of a shape may hold the small block while a block moves.
    int depth = 0;        // How many pegs may be taken by parked blocks at once.
    int grain = 0;        // Sizes go up by the large block's size over this; 0 for one by one.
    int all_cuts = 0;     // Up to this size every cut is tried, beyond it those near the last best.
    bool direct = false;  // Costs assume one park for a transfer, wherever one is enough.
    std::int64_t bulk = 0;  // The allowance for the sum of pegs^3 over all shapes.
    std::int64_t work = 0;  // The allowance in relaxed edges.
};

/// A connected subgraph of the pegs, renumbered from 0, with the costs of moving towers within it.
/// Subgraphs that are equal after renumbering share one. A "park" is a peg on which the small block
/// may wait.
struct Shape {
    /// A connected component of the pegs that a parked block leaves free. Peg i of its shape is
    /// `pegs[i]` of the parent.
    struct Component {
        Shape* shape = nullptr;
        std::vector<int> pegs;
    };
    /// The best transfers of `disks` disks, by `from * pegs + to`. They serve fewer disks too.
    struct Row {
        int disks = 0;
        Costs costs;
        std::vector<int> cuts;  // The row of the small block.
    };

    explicit Shape(PegGraph arcs) : graph(std::move(arcs)) {}
    [[nodiscard]] int pegs() const { return graph.pegs(); }

    PegGraph graph;
    bool complete = false;   // Frame-Stewart serves: rows are made on demand, without cuts.
    bool full = false;       // No more rows will come.
    std::vector<int> parks;  // Empty until the shape is first cut.
    std::vector<std::vector<Component>> components;  // By park. None where only single disks pass.
    /// The parks whose loss leaves three or more pegs, strongly connected.
    PegSet connected_parks = 0;
    std::deque<Row> rows;
    std::map<int, Row> formula_rows;  // Of a complete shape.
    std::map<int, Costs> large;       // `TwoBlockPuzzle::large` by the size of the block.
};

/// The dynamic programme behind the blocks method. For each shape and number of disks, it finds the
/// cheapest way to cut a tower into two blocks and move it between any two pegs.
class TransferTables {
public:
    /// Tabulates up to `disks` disks with the greatest effort that fits its allowance of work.
    /// The graph must be strongly connected, with three or more pegs.
    TransferTables(const PegGraph& graph, int disks);

    [[nodiscard]] Shape& whole() const { return *whole_; }
    /// The first row that holds this many disks, or the last if none does.
    const Shape::Row& row(Shape& shape, int disks);
    /// The size of the large block in a transfer of two or more disks. Past the last row it stays
    /// what it is there, which is sound in a strongly connected shape.
    int large_block(Shape& shape, int disks, int from, int to);
    /// The greatest cost of a transfer of this many disks; infinite past the last row.
    double worst(Shape& shape, int disks);
    TwoBlockPuzzle two_block_puzzle(Shape& shape, int small, int large);
    /// Chooses the shape's parks and finds their components, unless that is done.
    void open(Shape& shape);

private:
    [[nodiscard]] bool spent() const { return work_ > effort_.work || bulk_ > effort_.bulk; }
    Shape* shape_of(const PegGraph& graph);
    double classic_cost(int disks, int pegs);
    const Costs& large_costs(Shape& shape, int disks);
    [[nodiscard]] std::vector<int> cuts_to_try(const Shape& shape) const;
    [[nodiscard]] int next_size(const Shape& shape) const;
    void try_cut(Shape& shape, int cut, Shape::Row& next);
    void add_row(Shape& shape);

    Effort effort_;
    std::int64_t work_ = 0;
    std::int64_t bulk_ = 0;
    std::array<Costs, max_pegs + 1> classic_costs_;  // [pegs][disks]
    std::map<std::vector<PegSet>, Shape> shapes_;
    Shape* whole_ = nullptr;
};

}  // namespace hanoi::construct
