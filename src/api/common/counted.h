#pragma once

#include <optional>

#include "api/common/effort.h"
#include "unriddle/api/sink.h"
#include "unriddle/core/count.h"

namespace unriddle::api {

/// The record of a puzzle's `count`.
struct CountedPuzzle {
  SolutionCount count;
  std::optional<Effort> effort;

  [[nodiscard]] Status status() const { return statusOf(count.verdict()); }
  static void declare(Fields<CountedPuzzle>& fields);
  void plain(std::string& out) const;
  void terminal(std::string& out, const Style& style) const;
};

}  // namespace unriddle::api
