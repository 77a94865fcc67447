#pragma once

#include <nlohmann/json.hpp>
#include <string_view>
#include <vector>

#include "support/process.h"

namespace unriddle::test {

using Json = nlohmann::json;

/// Throws if a line is not JSON.
std::vector<Json> jsonLines(std::string_view text);

/// The records of `unriddle ARGUMENTS... --json`.
std::vector<Json> runJson(Words arguments, std::string_view input = {});

}  // namespace unriddle::test
