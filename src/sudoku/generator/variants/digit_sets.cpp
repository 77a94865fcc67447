#include "sudoku/generator/variants/digit_sets.h"

#include <array>
#include <cassert>
#include <map>
#include <utility>
#include <vector>

namespace unriddle::sudoku {
namespace {

class DigitSetTable {
 public:
  DigitSetTable() {
    for (Digits digits = 0; digits < kinOf_.size(); ++digits) {
      std::vector<Digits>& kin = bySizeAndSum_[{techniques::sizeOf(digits), sumOfDigits(digits)}];
      kin.push_back(digits);
      kinOf_[digits] = &kin;
    }
  }

  /// In rising order, so those of a smaller grid come first.
  [[nodiscard]] std::span<const Digits> kinOf(Digits digits) const { return *kinOf_[digits]; }

 private:
  std::map<std::pair<int, int>, std::vector<Digits>> bySizeAndSum_;
  std::array<const std::vector<Digits>*, Shape{}.allDigits() + 1> kinOf_{};
};

}  // namespace

std::span<const Digits> setsLike(Digits digits, int size) {
  assert(size <= Shape{}.size() && digits < only(size + 1));
  static const DigitSetTable kTable;
  std::span<const Digits> sets = kTable.kinOf(digits);
  while (sets.back() >= only(size + 1)) sets = sets.first(sets.size() - 1);
  return sets;
}

}  // namespace unriddle::sudoku
