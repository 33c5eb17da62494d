#pragma once

#include "hanoi/report.hpp"
#include "report/statistics.hpp"

namespace hanoi::report {

/// More lines than this cannot be told apart.
inline constexpr std::size_t most_series = 12;

/// Rows by the tenth of the minimum in which something first happened. The last is for later ones.
using Histogram = std::array<std::uint64_t, 11>;

/// A series's rows at one value of the x axis.
struct Slice {
    Rate rate;
    std::vector<double> tokens;
    std::vector<double> reasoning_tokens;
    std::vector<double> first_faults;
    double steps = 0;
    double step_errors = 0;
    ListPlaces lists;
};

/// The graded rows that are drawn in one colour.
struct Series {
    std::string name;
    std::map<double, Slice> slices;
    Histogram faults{};
    Histogram detours{};

    void add(const Result& result, std::optional<double> x);
};

/// What is to be drawn.
struct Plots {
    /// A lone series needs no name.
    std::vector<Series> series;
    std::string x_title;
    /// Ends each caption.
    std::string remark;
};

// Each adds those of its charts for which there is something to draw.

/// Figures against the size of the puzzle.
void add_line_charts(const Plots& plots, std::vector<Chart>& charts);
/// Where the first fault and the first detour fall.
void add_histograms(const Plots& plots, std::vector<Chart>& charts);
/// Each participant's problems. The charts before it must be those of other studies.
void add_participant_chart(const StudyFindings& study, std::vector<Chart>& charts);
/// Where the right and the wrong lists stand.
void add_list_chart(const Plots& plots, std::vector<Chart>& charts);

}  // namespace hanoi::report
