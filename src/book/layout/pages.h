#pragma once

#include "book/layout/plan.h"

namespace unriddle::book {

/// Draws the page of this number, from 1. Throws InputError for text that cannot be set.
scene::Scene drawPage(const Plan& plan, int number);

}  // namespace unriddle::book
