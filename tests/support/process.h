// Runs the project's programs as a user would: to the end, or in a conversation through pipes or a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace unriddle::test {

using Words = std::vector<std::string>;

struct Finished {
  int status = 0;  ///< the exit status, or 128 plus the signal that ended it
  std::string out;
  std::string err;
};

/// Starts in the top folder of the repository. It is killed with this object, if it is still running.
class Process {
 public:
  enum class Wiring : unsigned char { Pipes, Terminal };

  /// `command` starts with a program's path, or a name on PATH. On a terminal, all output arrives as `out`.
  explicit Process(const Words& command, Wiring wiring = Wiring::Pipes);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void type(std::string_view text);
  /// Returns the output up to and including `text`. Throws if the output ends, or two minutes pass, without
  /// it.
  std::string readUntil(std::string_view text);
  void signal(int number) const;
  /// As when the next program of a pipeline exits.
  void closeOutput();
  /// Ends its input and waits for it. `out` is what `readUntil` has not returned.
  Finished finish();

 private:
  /// Moves whatever can be moved. False when all output has ended.
  bool pump();

  int id_ = 0;
  int in_ = -1;
  int out_ = -1;
  int err_ = -1;
  bool terminal_;
  bool finishing_ = false;
  std::string untyped_;
  Finished result_;
};

/// The command for `unriddle ARGUMENTS...`.
Words unriddleCommand(const Words& arguments);

Finished run(const Words& command, std::string_view input = {});
Finished runUnriddle(const Words& arguments, std::string_view input = {});

}  // namespace unriddle::test
