// Names for the things that a step's sentence mentions.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/format.h"
#include "sudoku/techniques/layout.h"

namespace unriddle::sudoku::techniques {

std::vector<int> listOf(CellSet cells);

/// "rows 2 and 5" for "row 2" and "row 5"; other names are just listed.
std::string listedNames(std::vector<std::string> names);
/// With a capital, unless it starts with a cell's name.
std::string asSentence(std::string text);

class Words {
 public:
  explicit Words(const Layout& layout) : layout_(&layout) {}

  const Layout& layout() const { return *layout_; }

  std::string cell(int cell) const { return cellName(layout_->shape(), cell); }
  /// "r1c1, r1c2 and r1c5".
  std::string cells(const std::vector<int>& cells, std::string_view conjunction = "and") const;
  std::string cells(CellSet cells, std::string_view conjunction = "and") const;

  std::string house(int house) const { return layout_->nameOf(house); }
  /// "rows 2 and 5", or "row 2 and box 4".
  std::string houses(const std::vector<int>& houses) const;

  static char digit(int digit) { return symbolOf(digit); }
  static std::string digits(Digits digits, std::string_view conjunction = "and");

  /// "r1c1 is 5", or "r1c1 is not 5".
  std::string claim(Option option, bool isTrue) const;
  /// "its last candidate", or "the last place in row 2".
  std::string lastOption(Choice choice) const;
  /// "r4c4 sees them both".
  std::string seeAll(const std::vector<int>& viewers, int seenCount) const;
  /// "8 is in r4c2 or r9c4, and r4c4 sees them both".
  std::string heldInSightOf(int held, const std::vector<int>& holders, const std::vector<int>& viewers) const;
  /// "5 can be removed from r1c1 and r1c2, and 7 from r4c4".
  std::string removal(const std::vector<Option>& options) const;

 private:
  const Layout* layout_;
};

}  // namespace unriddle::sudoku::techniques
