#include "mpi/leader.h"

#include "mpi/worker.h"

namespace unriddle::mpi {
namespace {

class Leader {
 public:
  Leader(Post& post, const queens::Count& from, const Context& context, const queens::CountObserver& observer)
      : post_(post),
        ownWorker_(post),
        ledger_(from, post.ranks() * context.threads()),
        partsToCount_(from.partsLeft()),
        context_(context),
        observer_(observer) {}

  queens::Count run() {
    post_.sendToAll(Topic::Start, {queens::kCountFormat, static_cast<std::uint64_t>(ledger_.count().size),
                                   static_cast<std::uint64_t>(context_.threads())});
    for (int lot = 0; lot < 2 * context_.threads(); ++lot) {
      for (int rank = 0; rank < post_.ranks(); ++rank) handOutTo(rank);
    }
    while (!ledger_.count().complete() && !context_.stopped()) attend();
    stopping_ = true;
    post_.sendToAll(Topic::Stop);
    // After a signal some ranks may be dead already, and the checkpoint must not wait for them.
    while (ranksStopped_ < post_.ranks() && !context_.cancelled()) attend();
    return ledger_.count();
  }

 private:
  void attend() {
    ownWorker_.report();
    const std::optional<Message> message = post_.receive();
    if (!message) {
      Post::pause();
    } else if (message->topic == Topic::Tally) {
      record(*message);
    } else if (message->topic == Topic::Stopped) {
      ++ranksStopped_;
    } else {
      ownWorker_.take(*message);
    }
  }

  void record(const Message& tally) {
    if (!stopping_) handOutTo(tally.rank);
    const auto& [first, end, all, unchanged] = tally.numbers;
    ledger_.record({static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end)}, {all, unchanged});
    context_.report(partsToCount_ - ledger_.count().partsLeft(), partsToCount_);
    observer_(ledger_.count());
  }

  void handOutTo(int rank) {
    if (const auto parts = ledger_.handOut()) post_.send({rank, Topic::Parts, {parts->first, parts->end}});
  }

  Post& post_;
  Worker ownWorker_;
  queens::Ledger ledger_;
  std::uint32_t partsToCount_;
  const Context& context_;
  const queens::CountObserver& observer_;
  bool stopping_ = false;
  int ranksStopped_ = 0;
};

}  // namespace

queens::Count leadCount(Post& post, const queens::Count& from, const Context& context,
                        const queens::CountObserver& observer) {
  return from.complete() ? from : Leader(post, from, context, observer).run();
}

}  // namespace unriddle::mpi
