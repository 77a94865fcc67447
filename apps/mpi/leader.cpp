#include "mpi/leader.h"

#include "mpi/worker.h"

namespace unriddle::mpi {
namespace {

class Leader {
 public:
  Leader(Communicator& communicator, const queens::Count& from, const Context& context,
         const queens::CountObserver& observer)
      : communicator_(communicator),
        ownWorker_(communicator),
        ledger_(from, communicator.ranks() * context.threads()),
        partsToCount_(from.partsLeft()),
        context_(context),
        observer_(observer) {}

  queens::Count run() {
    communicator_.sendToAll(Tag::Start,
                            {queens::kCountFormat, static_cast<std::uint64_t>(ledger_.count().size),
                             static_cast<std::uint64_t>(context_.threads())});
    for (int chunk = 0; chunk < 2 * context_.threads(); ++chunk) {
      for (int rank = 0; rank < communicator_.ranks(); ++rank) handOutTo(rank);
    }
    while (!ledger_.count().complete() && !context_.stopped()) attend();
    stopping_ = true;
    communicator_.sendToAll(Tag::Stop);
    // After a signal some ranks may be dead already, and the checkpoint must not wait for them.
    while (ranksStopped_ < communicator_.ranks() && !context_.cancelled()) attend();
    return ledger_.count();
  }

 private:
  void attend() {
    ownWorker_.report();
    const std::optional<Message> message = communicator_.receive();
    if (!message) {
      Communicator::pause();
    } else if (message->tag == Tag::Tally) {
      record(*message);
    } else if (message->tag == Tag::Stopped) {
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
    if (const auto parts = ledger_.handOut())
      communicator_.send({rank, Tag::Parts, {parts->first, parts->end}});
  }

  Communicator& communicator_;
  Worker ownWorker_;
  queens::Ledger ledger_;
  std::uint32_t partsToCount_;
  const Context& context_;
  const queens::CountObserver& observer_;
  bool stopping_ = false;
  int ranksStopped_ = 0;
};

}  // namespace

queens::Count leadCount(Communicator& communicator, const queens::Count& from, const Context& context,
                        const queens::CountObserver& observer) {
  return from.complete() ? from : Leader(communicator, from, context, observer).run();
}

}  // namespace unriddle::mpi
