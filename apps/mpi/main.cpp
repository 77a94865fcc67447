// `unriddle-mpi queens count`: the first rank runs the ordinary command, with the counting spread over all.

#include "api/common/common_options.h"
#include "api/queens/count.h"
#include "api/queens/operations.h"
#include "cli/command.h"
#include "host/signals.h"
#include "mpi/leader.h"
#include "mpi/worker.h"

namespace unriddle::mpi {
namespace {

/// An operation is a plain function, so it finds the communicator here; MPI itself is one to a process.
Communicator* processCommunicator = nullptr;  // NOLINT(*-avoid-non-const-global-variables)

void countOnAllRanks(api::Call& call) {
  if (!call.options.has("threads")) call.context = call.context.withThreads(1);
  const auto lead = [](const auto&... arguments) { return leadCount(*processCommunicator, arguments...); };
  // mpirun gives each rank a terminal to write to, wherever its own output goes.
  api::countQueensBy(lead, call, false);
}

std::vector<api::Operation> operationsOverRanks() {
  api::Operation count = api::queensCountOperation();
  count.run = countOnAllRanks;
  count.options.push_back(api::threadsOption().byDefault("1"));
  count.options.back().help = "threads on each rank";
  for (api::Option& option : count.options) {
    if (option.name == "progress") option.fallback = "10";  // standard error is no terminal, so has no bar
  }
  return {count};
}

int lead(Communicator& communicator, const std::vector<std::string>& arguments) {
  processCommunicator = &communicator;
  const api::Subject queens{"queens", "Count the solutions of n queens over MPI ranks", operationsOverRanks};
  const int status = cli::runCommand("unriddle-mpi", {queens}, arguments);
  for (int rank = kLeader + 1; rank < communicator.ranks(); ++rank) communicator.send({rank, Tag::Exit});
  return status;
}

/// A signal reaches all ranks at once. The others outlive it until the leader, which saves, stops them.
int follow(Communicator& communicator) {
  host::catchSignals();
  Worker worker(communicator);
  while (!worker.dismissed()) {
    worker.report();
    const std::optional<Message> message = communicator.receive();
    message ? worker.take(*message) : Communicator::pause();
    if (!worker.counting()) host::endIfInterrupted();
  }
  return 0;
}

}  // namespace
}  // namespace unriddle::mpi

int main(int argc, char** argv) {
  using namespace unriddle::mpi;
  Communicator communicator(argc, argv);
  return communicator.rank() == kLeader ? lead(communicator, {argv + 1, argv + argc}) : follow(communicator);
}
