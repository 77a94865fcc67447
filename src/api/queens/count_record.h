// The answer of `count` and `merge`.
#pragma once

#include <optional>
#include <string>

#include "unriddle/api/sink.h"
#include "unriddle/queens/count.h"

namespace unriddle::api {

struct QueensCountRecord {
  queens::Count count;
  bool forPeople = true;
  std::optional<Effort> effort;

  [[nodiscard]] Status status() const { return count.complete() ? Status::Ok : Status::Timeout; }
  static void declare(Fields<QueensCountRecord>& fields);
  void plain(std::string& out) const;
  void terminal(std::string& out, const Style& style) const;
};

}  // namespace unriddle::api
