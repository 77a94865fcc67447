#include "core/json.h"

#include <algorithm>

#include "core/format.h"
#include "core/literal.h"
#include "unriddle/core/error.h"

namespace unriddle {
namespace {

/// The library's own way to watch the depth, a callback, looks through a list again for each object in it.
void refuseDeepNesting(std::string_view text) {
  std::int64_t line = 1;
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char mark = text[at];
    line += mark == '\n' ? 1 : 0;
    if (mark == '"') {
      quoted = !quoted;
    } else if (quoted) {
      at += mark == '\\' ? 1 : 0;
    } else if (mark == ']' || mark == '}') {
      --depth;
    } else if ((mark == '[' || mark == '{') && ++depth > kDeepestNesting) {
      throw InputError(format("the JSON is nested more than {} deep", kDeepestNesting), line);
    }
  }
}

}  // namespace

nlohmann::json parseJson(std::string_view text) {
  refuseDeepNesting(text);
  try {
    return nlohmann::json::parse(text);
  } catch (const nlohmann::json::parse_error& fault) {
    const std::string_view before = text.substr(0, fault.byte - 1);
    throw InputError(fault.byte > text.size() ? "the JSON is cut short" : "this is not valid JSON",
                     std::count(before.begin(), before.end(), '\n') + 1);
  } catch (const nlohmann::json::out_of_range&) {
    throw InputError("the JSON holds a number that is too large");
  }
}

}  // namespace unriddle
