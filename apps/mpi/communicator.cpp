#include "mpi/communicator.h"

#include <chrono>
#include <thread>

namespace unriddle::mpi {

Communicator::Communicator(int& argc, char**& argv) {
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks_);
}

Communicator::~Communicator() {
  while (!outbox_.empty()) forgetDelivered();
  MPI_Finalize();
}

void Communicator::send(const Message& message) {
  auto& [kept, request] = outbox_.emplace_back(Sending{message, MPI_REQUEST_NULL});
  MPI_Isend(kept.numbers.data(), static_cast<int>(kept.numbers.size()), MPI_UINT64_T, kept.rank,
            static_cast<int>(kept.tag), MPI_COMM_WORLD, &request);
}

void Communicator::sendToAll(Tag tag, std::array<std::uint64_t, 4> numbers) {
  for (int rank = 0; rank < ranks_; ++rank) send({rank, tag, numbers});
}

std::optional<Message> Communicator::receive() {
  forgetDelivered();
  int arrived = 0;
  MPI_Status status;
  // Open MPI takes in new messages only after a probe has failed, so it is the second that finds them.
  for (int look = 0; look < 2 && arrived == 0; ++look) {
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &arrived, &status);
  }
  if (arrived == 0) return std::nullopt;
  Message message{status.MPI_SOURCE, static_cast<Tag>(status.MPI_TAG)};
  MPI_Recv(message.numbers.data(), static_cast<int>(message.numbers.size()), MPI_UINT64_T, status.MPI_SOURCE,
           status.MPI_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return message;
}

void Communicator::pause() { std::this_thread::sleep_for(std::chrono::milliseconds(1)); }

void Communicator::forgetDelivered() {
  while (!outbox_.empty()) {
    int delivered = 0;
    MPI_Test(&outbox_.front().request, &delivered, MPI_STATUS_IGNORE);
    if (delivered == 0) return;
    outbox_.pop_front();
  }
}

}  // namespace unriddle::mpi
