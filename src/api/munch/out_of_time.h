// On millions of nodes, reading, following and writing take seconds, so they heed the context as a search
// does.
#pragma once

#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "unriddle/api/sink.h"

namespace unriddle::api::munch_ops {

struct OutOfTime : std::exception {};

template <class Result>
Result unlessOutOfTime(std::optional<Result> result) {
  if (!result) throw OutOfTime();
  return *std::move(result);
}

/// The record in place of an answer that was not finished.
struct Unfinished {
  std::string_view line = "timeout\n";

  static void declare(Fields<Unfinished>& fields) {
    fields.add("verdict", [](const Unfinished& /*self*/) { return Verdict::Timeout; });
  }
  void plain(std::string& out) const { out += line; }
  static Status status() { return Status::Timeout; }
};

inline void addUnfinished(Batch& batch) { batch.add(Unfinished{}); }

}  // namespace unriddle::api::munch_ops
