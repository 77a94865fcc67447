// The table of operations: everything that the front ends offer.
#pragma once

#include <string_view>
#include <vector>

#include "unriddle/api/operation.h"

namespace unriddle::api {

std::vector<Subject> subjects();

std::string_view version();

}  // namespace unriddle::api
