// The small worked examples that follow a section's rules.
#pragma once

#include <string>
#include <vector>

#include "book/layout/galley.h"
#include "book/layout/style.h"

namespace unriddle::book {

struct SudokuExample {
  std::string rule;  ///< the key of the rule that it shows, as in `RuleSentence`
  std::string name;  ///< the key of the variant's name
  SolvedSudoku sudoku;
  int asked = 0;  ///< the cell with the question mark, which only the rule decides
};

/// One for each variant that can be generated, but for samurai.
std::vector<SudokuExample> variantExamples();

void setExamples(Galley& galley, const Section& section, const Style& style);

}  // namespace unriddle::book
