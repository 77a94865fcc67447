#include "support/process.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <stdexcept>
#include <utility>

#include "support/files.h"

namespace unriddle::test {
namespace {

void closeOnce(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

void drain(const pollfd& event, int& descriptor, std::string& into) {
  if (event.revents == 0) return;
  std::array<char, 65536> buffer{};
  const ssize_t got = read(descriptor, buffer.data(), buffer.size());
  if (got > 0) {
    into.append(buffer.data(), got);
  } else if (got == 0 || errno != EAGAIN) {
    closeOnce(descriptor);
  }
}

std::array<int, 2> newPipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
  return ends;
}

}  // namespace

Process::Process(const Words& command, Wiring wiring) : terminal_(wiring == Wiring::Terminal) {
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  Words words{"env", "-C", projectPath(""), "--default-signal", "-u", "NO_COLOR", "TERM=xterm"};
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

  if (terminal_) {
    const winsize size{.ws_row = 50, .ws_col = 100};
    id_ = forkpty(&out_, nullptr, nullptr, &size);
    if (id_ > 0) in_ = dup(out_);
  } else {
    const std::array pipes{newPipe(), newPipe(), newPipe()};
    const std::array childsEnds{pipes[0][0], pipes[1][1], pipes[2][1]};
    id_ = fork();
    for (int stream = 0; stream < 3; ++stream)
      id_ == 0 ? dup2(childsEnds[stream], stream) : close(childsEnds[stream]);
    in_ = pipes[0][1];
    out_ = pipes[1][0];
    err_ = pipes[2][0];
  }
  if (id_ < 0) throw std::runtime_error("cannot start " + command.front());
  if (id_ == 0) {
    execvp(arguments[0], arguments.data());
    _exit(127);
  }
  fcntl(in_, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  for (int* descriptor : {&in_, &out_, &err_}) closeOnce(*descriptor);
  if (id_ <= 0) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::type(std::string_view text) {
  untyped_ += text;
  if (const ssize_t written = write(in_, untyped_.data(), untyped_.size()); written > 0)
    untyped_.erase(0, written);
}

bool Process::pump() {
  if (finishing_ && untyped_.empty()) closeOnce(in_);
  if (out_ < 0 && err_ < 0) return false;
  constexpr int kPatience = 120'000;
  std::array<pollfd, 3> events{
      {{out_, POLLIN, 0}, {err_, POLLIN, 0}, {untyped_.empty() ? -1 : in_, POLLOUT, 0}}};
  if (poll(events.data(), events.size(), kPatience) == 0)
    throw std::runtime_error("stuck after: " + result_.out);
  drain(events[0], out_, result_.out);
  drain(events[1], err_, result_.err);
  if ((events[2].revents & (POLLERR | POLLHUP)) != 0) untyped_.clear();
  if (!untyped_.empty()) type("");
  return true;
}

std::string Process::readUntil(std::string_view text) {
  while (result_.out.find(text) == std::string::npos) {
    if (!pump())
      throw std::runtime_error("never printed '" + std::string(text) + "': " + result_.out + result_.err);
  }
  const std::size_t length = result_.out.find(text) + text.size();
  return std::exchange(result_.out, result_.out.substr(length)).substr(0, length);
}

void Process::signal(int number) const {
  if (id_ > 0) kill(id_, number);
}

void Process::closeOutput() { closeOnce(out_); }

Finished Process::finish() {
  if (terminal_) type("\x04");
  finishing_ = true;
  while (pump()) {
  }
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  result_.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return result_;
}

Words unriddleCommand(const Words& arguments) {
  Words command{programPath("unriddle")};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

Finished run(const Words& command, std::string_view input) {
  Process process(command);
  process.type(input);
  return process.finish();
}

Finished runUnriddle(const Words& arguments, std::string_view input) {
  return run(unriddleCommand(arguments), input);
}

}  // namespace unriddle::test
