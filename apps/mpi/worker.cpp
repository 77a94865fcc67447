#include "mpi/worker.h"

#include <utility>

#include "core/format.h"
#include "core/parallel.h"
#include "host/console.h"

namespace unriddle::mpi {

void Worker::take(const Message& message) {
  const auto& numbers = message.numbers;
  if (message.tag == Tag::Start) {
    if (numbers[0] != queens::kCountFormat) {
      host::Console().tell(
          format("unriddle-mpi: rank {} is of another version than rank 0; install the same everywhere",
                 communicator_.rank()));
      MPI_Abort(MPI_COMM_WORLD, 2);
    }
    threads_ = std::thread(&Worker::count, this, static_cast<int>(numbers[1]), static_cast<int>(numbers[2]));
  } else if (message.tag == Tag::Parts) {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back({static_cast<std::uint32_t>(numbers[0]), static_cast<std::uint32_t>(numbers[1])});
    changed_.notify_one();
  } else if (message.tag == Tag::Stop) {
    stop();
    report();
    communicator_.send({kLeader, Tag::Stopped});
  } else {
    dismissed_ = true;
  }
}

void Worker::report() {
  const std::scoped_lock lock(mutex_);
  for (const Message& tally : std::exchange(tallies_, {})) communicator_.send(tally);
}

void Worker::count(int size, int threads) {
  const Context context = Context().withCancel(stopping_);
  const queens::PartCounter shared(size, context);
  onThreads(threads, [&](int /*worker*/) {
    queens::PartCounter counter = shared;
    while (const std::optional<queens::Parts> parts = nextParts()) {
      const std::optional<queens::Tally> tally = counter.count(*parts, context);
      if (!tally) return;
      const std::scoped_lock lock(mutex_);
      tallies_.push_back({kLeader, Tag::Tally, {parts->first, parts->end, tally->all, tally->unchanged}});
    }
  });
}

std::optional<queens::Parts> Worker::nextParts() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return stopping_ || !waiting_.empty(); });
  if (stopping_) return std::nullopt;
  const queens::Parts parts = waiting_.front();
  waiting_.pop_front();
  return parts;
}

void Worker::stop() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  if (threads_.joinable()) threads_.join();
}

}  // namespace unriddle::mpi
