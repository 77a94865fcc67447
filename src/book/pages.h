#pragma once

#include "book/plan.h"
#include "unriddle/media/typeface.h"

namespace unriddle::book {

/// Draws the page of this number, from 1. Throws InputError if a title does not fit or cannot be set.
scene::Scene drawPage(const Book& book, const Plan& plan, int number, const media::Typeface& typeface);

}  // namespace unriddle::book
