#include "serve/worker.h"

#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "cli/output_file.h"

namespace unriddle::serve {
namespace {

/// A short head (a route, or a status code) and a body, each after its length.
struct Message {
  std::string head;
  std::string body;
};

using Lengths = std::array<std::uint32_t, 2>;

bool send(int socket, std::string_view head, std::string_view body) {
  const Lengths lengths{static_cast<std::uint32_t>(head.size()), static_cast<std::uint32_t>(body.size())};
  std::string bytes(sizeof lengths, '\0');
  std::memcpy(bytes.data(), lengths.data(), sizeof lengths);
  return cli::writeAll(socket, bytes.append(head).append(body));
}

bool receiveExactly(int socket, void* into, std::size_t count) {
  for (auto* next = static_cast<char*>(into); count > 0;) {
    const ssize_t got = recv(socket, next, count, 0);
    if (got < 0 && errno == EINTR) continue;
    if (got <= 0) return false;
    next += got;
    count -= got;
  }
  return true;
}

std::optional<Message> receive(int socket) {
  Lengths lengths{};
  if (!receiveExactly(socket, lengths.data(), sizeof lengths)) return std::nullopt;
  std::string bytes(std::size_t{lengths[0]} + lengths[1], '\0');
  if (!receiveExactly(socket, bytes.data(), bytes.size())) return std::nullopt;
  return Message{bytes.substr(0, lengths[0]), bytes.substr(lengths[0])};
}

void capMemory([[maybe_unused]] std::size_t megabytes) {
// A sanitizer's shadow memory would count against the cap.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
  const rlimit cap{megabytes * kMegabyte, megabytes * kMegabyte};
  setrlimit(RLIMIT_DATA, &cap);
#endif
}

}  // namespace

int workUntilDismissed(const Allowance& allowance) {
  static_cast<void>(
      std::signal(SIGINT, SIG_IGN));  // Ctrl-C reaches the whole group, and is the server's to act on
  prctl(PR_SET_NAME, "unriddle-worker");
  capMemory(allowance.megabytes);
  const api::Service service;
  const Context context = Context().withThreads(availableCores());
  while (const std::optional<Message> request = receive(STDIN_FILENO)) {
    const api::Reply reply =
        service.answer(request->head, request->body, context.withDeadline(allowance.seconds), kLargestReply);
    if (!send(STDIN_FILENO, std::to_string(static_cast<int>(reply.code)), reply.json)) break;
  }
  return 0;
}

Worker::Worker(const Allowance& allowance) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    cli::throwFileError("start", "a worker");
  socket_ = ends[0];
  constexpr time_t kSecondsToWindUp = 3;
  const timeval patience{.tv_sec = static_cast<time_t>(allowance.seconds) + kSecondsToWindUp};
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);

  std::array words{std::string("unriddle-serve"), std::string(kWorkerArgument),
                   std::to_string(allowance.seconds), std::to_string(allowance.megabytes)};
  const std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(), words[3].data(),
                                       nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&actions,
                                           STDERR_FILENO + 1);  // it must not hold clients' connections open
  const int fault = posix_spawn(&process_, "/proc/self/exe", &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (fault == 0) return;
  close(socket_);
  errno = fault;
  cli::throwFileError("start", "a worker");
}

Worker::~Worker() {
  close(socket_);
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

std::optional<api::Reply> Worker::ask(std::string_view route, std::string_view request) const {
  std::optional<Message> reply = send(socket_, route, request) ? receive(socket_) : std::nullopt;
  if (!reply) return std::nullopt;
  return api::Reply{static_cast<api::Reply::Code>(std::stoi(reply->head)), std::move(reply->body)};
}

void Worker::interrupt() const { shutdown(socket_, SHUT_RDWR); }

}  // namespace unriddle::serve
