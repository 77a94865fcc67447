// Strict JSON, for formats with a schema. What people paste goes through literal.h.
#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

namespace unriddle {

/// Parses JSON that is nested at most 64 deep. Throws InputError with the line.
nlohmann::json parseJson(std::string_view text);

}  // namespace unriddle
