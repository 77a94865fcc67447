#include "api/queens/operations.h"

#include <charconv>

#include "api/table/operation_lists.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/queens/board.h"

namespace unriddle::api {

std::vector<Operation> queensOperations() {
  return {queensListOperation(),  queensTraceOperation(), queensSolveOperation(), queensCheckOperation(),
          queensCountOperation(), queensMergeOperation(), queensDrawOperation()};
}

Inputs boardSizeInput(int largest) {
  return {.kind = Inputs::Kind::Words,
          .usage = "N",
          .help = format("the number of queens, and the side of the board: 1 to {}", withCommas(largest))};
}

int boardSizeOf(const Call& call, int largest, std::string_view task) {
  const std::string word = call.words(1, 1, "the board's size, such as 8").front();
  const std::optional<std::int64_t> size = parseInteger(word);
  if (!size) {
    throw InputError(format("the board's size must be a whole number from 1 to {}, in digits alone, not {}",
                            largest, inQuotes(word)));
  }
  queens::requireSize(*size, largest, task);
  return static_cast<int>(*size);
}

void noteSearchStats(Call& call, std::uint64_t nodes, double seconds) {
  if (call.sink.view() != View::Json)
    call.sink.note(format("{} in {:.3f} s", counted(nodes, "node"), seconds));
}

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

}  // namespace unriddle::api
