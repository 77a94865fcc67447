// A step as the records of `explain` and `hint` give it.
#pragma once

#include <vector>

#include "unriddle/api/fields.h"
#include "unriddle/nonogram/explain.h"

namespace unriddle::api::nonogram_ops {

/// A cell with a letter of the palette.
struct CellLetter {
  Cell cell;
  char value;

  static void declare(Fields<CellLetter>& fields);
};

struct StepView {
  const nonogram::Step* step;
  const nonogram::Palette* palette;
  /// What it holds back is null or empty.
  nonogram::HintLevel level = nonogram::HintLevel::Step;

  static void declare(Fields<StepView>& fields);
};

std::vector<StepView> viewsOf(const std::vector<nonogram::Step>& steps, const nonogram::Palette& palette);

}  // namespace unriddle::api::nonogram_ops
