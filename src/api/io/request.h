#pragma once

#include <string_view>

#include "api/io/request_builder.h"

namespace unriddle::api {

/// Reads the JSON form that service.h describes. Throws InputError.
Request readRequest(const Operation& operation, std::string_view text, int mostThreads);

}  // namespace unriddle::api
