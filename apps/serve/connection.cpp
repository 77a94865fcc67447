#include "serve/connection.h"

#include <sys/socket.h>
#include <unistd.h>

#include <array>

#include "core/format.h"
#include "host/descriptor.h"
#include "host/signals.h"
#include "unriddle/api/service.h"

namespace unriddle::serve {
namespace {

constexpr int kConnections = 256;  // each holds a thread while it is open
/// From this many on, slow clients must make room for others.
constexpr int kCrowd = kConnections * 3 / 4;
constexpr std::size_t kLargestHead = 32 << 10;
constexpr double kSecondsForHead = 5;
constexpr double kSecondsForRequest = 60;
constexpr double kSecondsOfSilence = 5;
constexpr double kSecondsInCrowd = 0.5;
constexpr double kSecondsBetweenRequests = 1;

thread_local Connection* handled = nullptr;  // the library passes a handler nothing but the request

}  // namespace

Connection::Connection(int socket, std::atomic<int>& open) : socket_(socket), open_(&open) {
  ++open;
  handled = this;
}

Connection::~Connection() {
  handled = nullptr;
  --*open_;
  shutdown(socket_, SHUT_RDWR);
  close(socket_);
}

Connection& Connection::current() { return *handled; }

bool Connection::awaitRequest() {
  for (const Stopwatch idle; reusable_ && !is_readable() && !host::becomesReadable(socket_);)
    reusable_ = idle.seconds() < kSecondsBetweenRequests && hasPatience(idle);
  request_ = {};
  inHead_ = true;
  headBytes_ = 0;
  return reusable_ && !host::interrupted();
}

void Connection::startBody() { inHead_ = false; }

void Connection::refuseBadHead() const {
  if (!inHead_ || reusable_ || headBytes_ == 0) return;
  const bool tooLong = headBytes_ > kLargestHead;
  const std::string body =
      api::Reply::refusal(api::Reply::Code::BadInput,
                          tooLong ? format("a request's head may have at most {} kB", kLargestHead >> 10)
                                  : "the request's head did not arrive in time")
          .json;
  const std::string reply = format(
      "HTTP/1.1 {}\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{}",
      tooLong ? "431 Request Header Fields Too Large" : "408 Request Timeout", body.size(), body);
  send(socket_, reply.data(), reply.size(), MSG_DONTWAIT);
}

bool Connection::clientLeft() const {
  char next = 0;
  return host::becomesReadable(socket_, 0) && recv(socket_, &next, 1, MSG_PEEK | MSG_DONTWAIT) <= 0;
}

ssize_t Connection::read(char* into, std::size_t most) {
  if (headBytes_ > kLargestHead || (!is_readable() && !fill())) {
    reusable_ = false;
    return -1;
  }
  const std::size_t count = buffer_.copy(into, most, taken_);
  taken_ += count;
  if (inHead_) headBytes_ += count;
  return static_cast<ssize_t>(count);
}

ssize_t Connection::write(const char* bytes, std::size_t count) {
  if (inHead_ && !reusable_) return -1;  // `refuseBadHead` has the better words
  std::string_view rest(bytes, count);
  for (Stopwatch silence; !rest.empty();) {
    const ssize_t sent = send(socket_, rest.data(), rest.size(), MSG_DONTWAIT);
    if (sent > 0) {
      rest.remove_prefix(sent);
      silence = {};
    } else if ((errno != EAGAIN && errno != EINTR) || !hasPatience(silence)) {
      reusable_ = false;
      return -1;
    } else {
      host::becomesWritable(socket_);
    }
  }
  return static_cast<ssize_t>(count);
}

bool Connection::fill() {
  std::array<char, 16 << 10> piece;  // NOLINT(*-member-init): recv fills it
  const double allowed = !inHead_ ? kSecondsForRequest : *open_ >= kCrowd ? kSecondsInCrowd : kSecondsForHead;
  for (const Stopwatch silence; request_.seconds() < allowed && hasPatience(silence);
       host::becomesReadable(socket_)) {
    const ssize_t got = recv(socket_, piece.data(), piece.size(), MSG_DONTWAIT);
    if (got < 0 && (errno == EAGAIN || errno == EINTR)) continue;
    if (got <= 0) return false;
    buffer_.assign(piece.data(), got);
    taken_ = 0;
    return true;
  }
  return false;
}

bool Connection::hasPatience(const Stopwatch& silence) const {
  return !host::interrupted() && silence.seconds() < (*open_ >= kCrowd ? kSecondsInCrowd : kSecondsOfSilence);
}

BoundedServer::BoundedServer() {
  new_task_queue = [] { return new httplib::ThreadPool(kConnections); };
  set_tcp_nodelay(true).set_keep_alive_timeout(static_cast<time_t>(kSecondsBetweenRequests));
}

template <class Self>
bool BoundedServer::answerOne(Self& server, Connection& connection, bool& closed) {
  const std::function<void(httplib::Request&)> afterHead = [&](httplib::Request&) { connection.startBody(); };
  if constexpr (requires { server.process_request(connection, false, closed, afterHead); }) {
    return server.process_request(connection, false, closed, afterHead);
  } else {
    return server.process_request(connection, "", 0, "", 0, false, closed, afterHead);  // from version 0.18
  }
}

bool BoundedServer::process_and_close_socket(socket_t socket) {
  Connection connection(socket, open_);
  for (bool closed = false; !closed && connection.awaitRequest();) {
    closed = !answerOne(*this, connection, closed) || closed;
    connection.refuseBadHead();
  }
  return true;
}

}  // namespace unriddle::serve
