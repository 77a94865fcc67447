// Answers, drawn small.
#pragma once

#include "book/layout/style.h"

namespace unriddle::book {

/// The narrowest at which it is easy to read.
double leastWidthOfAnswer(const Entry& entry, const Style& style);

/// No wider than `width`, and but for a ladder or a title no higher either.
scene::Scene drawAnswer(const Entry& entry, const Style& style, double width);

}  // namespace unriddle::book
