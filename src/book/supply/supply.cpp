#include "book/supply/supply.h"

#include <algorithm>
#include <array>

#include "core/format.h"
#include "unriddle/core/error.h"

namespace unriddle::book {

Supplier supplierOf(Kind kind) {
  return std::array{sudokuSupplier, nonogramSupplier, ladderSupplier}.at(static_cast<std::size_t>(kind))();
}

int warmUpsAmong(int count) { return std::min(count / 3, 12); }

std::string placeIn(const Material& file, std::int64_t line) {
  return line > 0 ? format("{}:{}", file.name, line) : file.name;
}

void forEachFile(const std::vector<Material>& files, const std::function<bool(const Material&)>& read) {
  for (const Material& file : files) {
    try {
      if (!read(file)) return;
    } catch (const InputError& error) {
      throw InputError(format("{}: {}", placeIn(file, error.line()), error.what()));
    }
  }
}

void requireUnique(Verdict verdict, const std::string& reason, std::int64_t line) {
  if (verdict == Verdict::Timeout) throw OutOfTime();
  if (verdict == Verdict::None)
    throw InputError(format("this puzzle has no solution ({}); mend it or take it out", reason), line);
  if (verdict == Verdict::Multiple)
    throw InputError("this puzzle has more than one solution; mend it or take it out", line);
}

}  // namespace unriddle::book
