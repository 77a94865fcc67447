#include "serve/worker.h"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "core/sanitized.h"
#include "host/system.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): POSIX puts it in no header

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
  return host::writeAll(socket, bytes.append(head).append(body));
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

void capMemory(std::size_t megabytes) {
  const rlimit cap{megabytes * kMegabyte, megabytes * kMegabyte};
  // Under a sanitizer the process has terabytes of shadow memory already, and no cap could hold.
  if (!kIsSanitized) setrlimit(RLIMIT_DATA, &cap);
}

}  // namespace

int workUntilDismissed(const Allowance& allowance) {
  static_cast<void>(
      std::signal(SIGINT, SIG_IGN));  // Ctrl-C reaches the whole group, and is the server's to act on
  host::nameProcess("unriddle-worker");
  host::closeInheritedDescriptors();  // it must not hold clients' connections open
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

Worker::Worker(const Settings& settings) : seconds_(settings.allowance.seconds) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) host::throwFileError("start", "a worker");
  socket_ = host::Descriptor(ends[0]);
  const host::Descriptor workersEnd(ends[1]);

  std::array words{std::string("unriddle-serve"), std::string(kWorkerArgument), std::to_string(seconds_),
                   std::to_string(settings.allowance.megabytes)};
  const std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(), words[3].data(),
                                       nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, workersEnd.number(), STDIN_FILENO);
  const int fault =
      posix_spawnp(&process_, settings.program.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  errno = fault;
  if (fault != 0) host::throwFileError("start", "a worker");
}

Worker::~Worker() {
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

bool Worker::hasDied() const { return host::becomesReadable(socket_.number(), 0); }

std::optional<api::Reply> Worker::ask(std::string_view route, std::string_view request,
                                      const std::function<bool()>& isUnwanted) const {
  constexpr double kSecondsToWindUp = 3;
  if (!send(socket_.number(), route, request)) return std::nullopt;
  for (const Stopwatch watch; !host::becomesReadable(socket_.number());) {
    if (watch.seconds() > seconds_ + kSecondsToWindUp || isUnwanted()) return std::nullopt;
  }
  std::optional<Message> reply = receive(socket_.number());
  if (!reply) return std::nullopt;
  return api::Reply{static_cast<api::Reply::Code>(std::stoi(reply->head)), std::move(reply->body)};
}

}  // namespace unriddle::serve
