#pragma once

#include <string_view>
#include <vector>

#include "unriddle/api/operation.h"

namespace unriddle::api {

struct Request {
  std::vector<Input> inputs;
  Options options;
};

/// Reads the JSON form that service.h describes. Throws InputError.
Request readRequest(const Operation& operation, std::string_view text, int mostThreads);

}  // namespace unriddle::api
