#pragma once

#include <set>
#include <vector>

#include "book/layout/plan.h"

namespace unriddle::book {

/// Draws the page of this number, from 1. Throws InputError for text that cannot be set.
scene::Scene drawPage(const Plan& plan, int number);

/// The pages in these ranges, of a book with so many. Throws InputError for one that starts after the last.
std::set<int> pagesWithin(const std::vector<PageRange>& ranges, int pages);

}  // namespace unriddle::book
