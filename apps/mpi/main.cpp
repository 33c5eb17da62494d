// hanoi-mpi: every rank runs the same command, and the first one speaks for all.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "base/os/machine.hpp"
#include "base/os/terminal.hpp"
#include "commands/commands.hpp"
#include "common.hpp"
#include "mpi_cluster.hpp"
#include "output.hpp"

namespace hanoi::cli {

std::vector<CommandGroup> command_groups() {
    return {{"Commands", {explore_command(), count_command()}}};
}

}  // namespace hanoi::cli

namespace {

/// The ranks on one machine share its cores and its memory.
void share_machine(hanoi::Budget& budget, int ranks) {
    const int bound = hanoi::os::available_cores();
    const int share = std::max(hanoi::os::cores_of_parent() / ranks, 1);
    if (bound < share) {
        hanoi::cli::note(fmt::format(
            "each rank is bound to {} of the {} cores that it could use: add --bind-to none to "
            "mpirun, or --cpu-bind=none to srun",
            bound, share));
    }
    budget.threads = std::min(bound, share);
    budget.memory = hanoi::os::available_memory() / 8 * 7 / ranks;
}

}  // namespace

int main(int argc, char** argv) {
    using namespace hanoi;
    mpi::MpiCluster cluster(argc, argv);
    if (cluster.rank() != 0) os::discard_output();
    cli::default_budget().cluster = &cluster;
    share_machine(cli::default_budget(), cluster.ranks_on_this_machine());
    if (!cluster.allows_threads()) cli::default_budget().threads = 1;
    const int status = cli::run_program(argc, argv, nullptr);
    const std::uint64_t bytes = cluster.leave();
    if (std::getenv("HANOI_MPI_TRAFFIC") != nullptr) {
        cli::note(fmt::format("{} bytes passed between ranks", bytes));
    }
    return cluster.rank() == 0 ? status : 0;
}
