// Standard output and standard error, and the progress bar that shares a terminal with them. Any thread may
// call any function.
#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "unriddle/api/style.h"
#include "unriddle/core/context.h"

namespace unriddle::host {

/// How to draw for standard output, or nothing if it is not a terminal.
std::optional<api::Style> terminalStyle();

class Console {
 public:
  Console();

  /// To standard output, unbuffered. Throws FileError.
  void print(std::string_view text);
  /// One line to standard error.
  void tell(std::string_view line);

  /// Draws a bar if standard error is a terminal and the job is taking a while.
  void showProgress(double done, double total);
  void clearProgress();

 private:
  struct Reading {
    double seconds;
    double done;
  };

  void eraseBar();

  bool barWanted_;
  bool outputSharesTerminal_;
  std::mutex mutex_;
  Stopwatch clock_;
  std::optional<Reading> first_;  ///< a resumed job starts part done, so the rate is measured from here
  double nextDrawing_;
  bool barShown_ = false;
  bool inMidLine_ = false;
};

}  // namespace unriddle::host
