#include "sudoku/generator/variants/digit_sets.h"

#include <array>
#include <cassert>
#include <cstdint>
#include <numeric>
#include <utility>

namespace unriddle::sudoku {
namespace {

constexpr std::size_t kSetCount = Shape{}.allDigits() + 1;

struct DigitSetTable {
  /// By size and sum, and then in rising order, so that those of a smaller grid come first.
  std::array<Digits, kSetCount> sets{};
  /// For each set, the first and the number of those like it.
  std::array<std::pair<std::uint16_t, std::uint16_t>, kSetCount> kin{};
};

constexpr DigitSetTable kDigitSetTable = [] {
  constexpr int kKinds = (Shape{}.size() + 1) * (sumOfDigits(Shape{}.allDigits()) + 1);
  const auto kindOf = [](Digits set) {
    return sumOfDigits(set) * (Shape{}.size() + 1) + techniques::sizeOf(set);
  };
  std::array<std::uint16_t, kKinds + 1> starts{};
  for (Digits set = 0; set < kSetCount; ++set) ++starts[kindOf(set) + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  DigitSetTable table;
  auto next = starts;
  for (Digits set = 0; set < kSetCount; ++set) {
    const int kind = kindOf(set);
    table.sets[next[kind]++] = set;
    table.kin[set] = {starts[kind], starts[kind + 1] - starts[kind]};
  }
  return table;
}();

}  // namespace

std::span<const Digits> setsLike(Digits digits, int size) {
  assert(size <= Shape{}.size() && digits < only(size + 1));
  const auto [first, count] = kDigitSetTable.kin[digits];
  std::span<const Digits> sets = std::span(kDigitSetTable.sets).subspan(first, count);
  while (size < Shape{}.size() && sets.back() >= only(size + 1)) sets = sets.first(sets.size() - 1);
  return sets;
}

}  // namespace unriddle::sudoku
