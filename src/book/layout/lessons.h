// What a section's opening teaches: each technique that its puzzles need, once in the book.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "book/layout/galley.h"
#include "book/layout/shown_step.h"
#include "book/layout/style.h"
#include "unriddle/core/context.h"
#include "unriddle/sudoku/technique.h"

namespace unriddle::book {

struct Lesson {
  std::string key;  ///< of its heading among the words; its text has "_text" added
  std::optional<ShownStep> shown = {};
  bool inColour = false;
};

/// For each section, simplest first. Cut short if the context runs out.
std::vector<std::vector<Lesson>> lessonsOf(const Book& book, const Context& context);

void setLessons(Galley& galley, const std::vector<Lesson>& lessons, const Style& style);

/// The lesson that teaches it; kindred techniques share one.
std::string_view lessonKeyOf(sudoku::Technique technique);

}  // namespace unriddle::book
