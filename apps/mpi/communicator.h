// The messages between ranks. Only a rank's main thread sends or receives, and it never blocks in MPI, which
// would spin on the core that the counting needs: it looks for messages, and sleeps when there are none.

#pragma once

#include <mpi.h>

#include <array>
#include <cstdint>
#include <list>
#include <optional>

namespace unriddle::mpi {

/// The rank that runs the command and hands out the work. It counts too.
inline constexpr int kLeader = 0;

enum class Tag : std::uint8_t {
  Start,    ///< to a worker: the count's format, the board's size and the threads to use
  Parts,    ///< to a worker: the first part to count, and the end
  Stop,     ///< to a worker: drop what is unfinished
  Exit,     ///< to a worker: the command is over
  Tally,    ///< to the leader: the first part, the end, and the two numbers of their tally
  Stopped,  ///< to the leader: no more tallies will come
};

struct Message {
  int rank;  ///< the other end
  Tag tag;
  std::array<std::uint64_t, 4> numbers{};
};

/// MPI, from its start to its end.
class Communicator {
 public:
  Communicator(int& argc, char**& argv);
  Communicator(const Communicator&) = delete;
  Communicator& operator=(const Communicator&) = delete;
  ~Communicator();

  [[nodiscard]] int rank() const { return rank_; }
  [[nodiscard]] int ranks() const { return ranks_; }

  void send(const Message& message);
  void sendToAll(Tag tag, std::array<std::uint64_t, 4> numbers = {});
  /// A message that has arrived, if any has. Those from one rank keep their order.
  std::optional<Message> receive();

  /// Gives the core to the counting for a moment.
  static void pause();

 private:
  struct Sending {
    Message message;
    MPI_Request request;
  };

  void forgetDelivered();

  int rank_ = 0;
  int ranks_ = 0;
  std::list<Sending> outbox_;
};

}  // namespace unriddle::mpi
