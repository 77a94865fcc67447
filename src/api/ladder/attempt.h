// A player's attempt, as `check`, `hint` and `play` report it.
#pragma once

#include <optional>

#include "unriddle/api/sink.h"
#include "unriddle/ladder/attempt.h"

namespace unriddle::api::ladder_ops {

struct AttemptRecord {
  ladder::Attempt attempt;
  std::optional<ladder::Hint> hint;

  [[nodiscard]] Status status() const;
  /// All but the hint's step.
  static void declare(Fields<AttemptRecord>& fields);
  void plain(std::string& out) const;
  void terminal(std::string& out, const Style& style) const;
};

}  // namespace unriddle::api::ladder_ops
