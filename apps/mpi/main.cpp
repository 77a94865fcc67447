// `unriddle-mpi queens count`: the first rank runs the ordinary command, with the counting spread over all.

#include "api/common/common_options.h"
#include "api/queens/counting.h"
#include "api/queens/operations.h"
#include "cli/command.h"
#include "cli/signals.h"
#include "mpi/leader.h"
#include "mpi/worker.h"

namespace unriddle::mpi {
namespace {

/// An operation is a plain function, so it finds the post here; MPI itself is one to a process.
Post* processPost = nullptr;  // NOLINT(*-avoid-non-const-global-variables)

void countOnAllRanks(api::Call& call) {
  if (!call.options.has("threads")) call.context = call.context.withThreads(1);
  const auto lead = [](const auto&... arguments) { return leadCount(*processPost, arguments...); };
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

int lead(Post& post, const std::vector<std::string>& arguments) {
  processPost = &post;
  const api::Subject queens{"queens", "Count the solutions of n queens over MPI ranks", operationsOverRanks};
  const int status = cli::runCommand("unriddle-mpi", {queens}, arguments);
  for (int rank = kLeader + 1; rank < post.ranks(); ++rank) post.send({rank, Topic::Exit});
  return status;
}

/// A signal reaches all ranks at once. The others outlive it until the leader, which saves, stops them.
int follow(Post& post) {
  cli::catchSignals();
  Worker worker(post);
  while (!worker.dismissed()) {
    worker.report();
    const std::optional<Message> message = post.receive();
    message ? worker.take(*message) : Post::pause();
    if (!worker.counting()) cli::endIfInterrupted();
  }
  return 0;
}

}  // namespace
}  // namespace unriddle::mpi

int main(int argc, char** argv) {
  using namespace unriddle::mpi;
  Post post(argc, argv);
  return post.rank() == kLeader ? lead(post, {argv + 1, argv + argc}) : follow(post);
}
