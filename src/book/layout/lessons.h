// What a section's opening teaches: each technique that its puzzles need, once in the book.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "book/layout/galley.h"
#include "book/layout/style.h"
#include "unriddle/core/context.h"
#include "unriddle/sudoku/explain.h"

namespace unriddle::book {

/// A step of one of the book's own puzzles.
struct ShownStep {
  int number = 0;  ///< of the puzzle
  sudoku::Rules rules;
  sudoku::Board board;
  sudoku::Step step;
};

struct Lesson {
  std::string key;  ///< of its heading among the words; its text has "_text" added
  std::optional<ShownStep> shown = {};
};

/// For each section, simplest first. Cut short if the context runs out.
std::vector<std::vector<Lesson>> lessonsOf(const Book& book, const Context& context);

void setLessons(Galley& galley, const std::vector<Lesson>& lessons, const Style& style);

/// The lesson that teaches it; kindred techniques share one.
std::string_view lessonKeyOf(sudoku::Technique technique);

}  // namespace unriddle::book
