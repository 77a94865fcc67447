#include "api/queens/text.h"

#include <charconv>

#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {

void appendQueenRows(std::string& out, std::span<const int> rows) {
  constexpr std::size_t kLongestRow = 10;  // with its comma
  const std::size_t start = out.size();
  out.resize(start + kLongestRow * rows.size() + 2);
  char* next = &out[start];
  *next++ = '[';
  for (const int row : rows) {
    next = std::to_chars(next, next + kLongestRow, row + 1).ptr;
    *next++ = ',';
  }
  if (!rows.empty()) --next;
  *next++ = ']';
  out.resize(next - out.data());
}

RawJsonOf<std::vector<int>> queenRowsOf(std::span<const int> rows) {
  RawJsonOf<std::vector<int>> json;
  appendQueenRows(json.text, rows);
  return json;
}

void noteEffort(Sink& sink, const std::optional<Effort>& effort) {
  if (effort && sink.view() != View::Json)
    sink.note(format("{} in {:.3f} s", counted(effort->nodes, "node"), effort->seconds));
}

}  // namespace unriddle::api
