// cpp-httplib with bounds on each connection. By itself it reads a request's head for as long as bytes
// trickle in, and does not tell a handler that its client has left.
#pragma once

#include <httplib.h>

#include <atomic>

#include "unriddle/core/context.h"

namespace unriddle::serve {

/// One client's socket. It has the functions that each version of the library asks of a stream.
class Connection final : public httplib::Stream {
 public:
  /// `open` counts the connections, this one included.
  Connection(int socket, std::atomic<int>& open);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();  // NOLINT(modernize-use-override): as below

  /// The one whose request this thread is handling.
  static Connection& current();

  /// False if no further request starts in time.
  bool awaitRequest();
  void startBody();
  /// If a head was too long or too slow, says so to the client.
  void refuseBadHead() const;

  [[nodiscard]] bool clientLeft() const;
  /// For a body that was not read to its end, whose rest would be taken for a request.
  void closeAfterReply() { reusable_ = false; }

  // NOLINTBEGIN(readability-identifier-naming, modernize-use-override): which are virtual depends on the
  // version
  [[nodiscard]] bool is_readable() const { return taken_ < buffer_.size(); }
  [[nodiscard]] bool is_writable() const { return true; }
  [[nodiscard]] bool wait_readable() const { return true; }
  [[nodiscard]] bool wait_writable() const { return true; }
  ssize_t read(char* into, std::size_t most);
  ssize_t write(const char* bytes, std::size_t count);
  void get_remote_ip_and_port(std::string& /*address*/, int& /*port*/) const {}
  void get_local_ip_and_port(std::string& /*address*/, int& /*port*/) const {}
  [[nodiscard]] socket_t socket() const { return socket_; }
  [[nodiscard]] time_t duration() const { return 0; }
  // NOLINTEND(readability-identifier-naming, modernize-use-override)

 private:
  bool fill();
  [[nodiscard]] bool hasPatience(const Stopwatch& silence) const;

  int socket_;
  std::atomic<int>* open_;
  std::string buffer_;
  std::size_t taken_ = 0;
  Stopwatch request_;
  bool inHead_ = true;
  std::size_t headBytes_ = 0;
  bool reusable_ = true;
};

class BoundedServer final : public httplib::Server {
 public:
  BoundedServer();

 private:
  bool process_and_close_socket(socket_t socket) override;
  template <class Self>
  static bool answerOne(Self& server, Connection& connection, bool& closed);

  std::atomic<int> open_ = 0;
};

}  // namespace unriddle::serve
