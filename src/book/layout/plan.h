// Decides what goes on which page, before any puzzle is drawn, so that every page can refer to any other.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "book/layout/figures.h"
#include "book/layout/matter.h"
#include "unriddle/book/print.h"

namespace unriddle::book {

/// A puzzle's or an answer's place, from the top left of the text block.
struct Slot {
  const Entry* entry = nullptr;
  int number = 0;  ///< from 1, through the whole book
  scene::Box box;
};

struct PagePlan {
  scene::Scene body;                ///< all but its puzzles or answers
  std::optional<std::string> foot;  ///< beside its number; nothing for a page without a number
  std::vector<Slot> puzzles;
  bool withRules = false;  ///< below each puzzle
  std::vector<Slot> answers;
};

struct Plan {
  Style style;
  std::vector<PagePlan> pages;  ///< page 1 first
  std::vector<Placement> placements;
  std::vector<ContentsLine> contents;
  int contentsPage = 0;
  std::vector<std::pair<int, int>> starts;  ///< the pages of each section's rules, and of its first puzzle
};

/// The height of the line above a puzzle, and above an answer.
double puzzleCaptionHeight(const PageFormat& page);
double answerCaptionHeight(const PageFormat& page);

/// The room for a puzzle that has a page to itself.
Room wholePage(const PageFormat& page);

/// Nothing if the context ran out. Throws InputError for a puzzle that cannot be made legible.
std::optional<Plan> planOf(const Book& book, const Context& context);

/// The pages of a section's puzzles, and of all the answers. Their slots are not numbered yet.
std::vector<PagePlan> puzzlePagesOf(const Section& section, const Style& style, const Context& context);
std::vector<PagePlan> answerPagesOf(const Book& book, const Style& style, const Context& context);

[[noreturn]] void refuseAsIllegible(const Entry& entry, int perPage, const PageFormat& page);

}  // namespace unriddle::book
