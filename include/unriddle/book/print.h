#pragma once

#include <map>
#include <string>
#include <vector>

#include "unriddle/book/book.h"
#include "unriddle/core/context.h"
#include "unriddle/scene/scene.h"

namespace unriddle::book {

/// Where a puzzle is printed. Pages count from 1, as they are numbered.
struct Placement {
  int page = 0;
  int answerPage = 0;
};

struct Printed {
  std::string pdf;  ///< empty if the context ran out
  int pages = 0;
  std::vector<Placement> placements;       ///< for each puzzle, in the book's order
  std::vector<std::string> warnings;       ///< why KDP would refuse it
  std::map<int, scene::Scene> drawn = {};  ///< the pages of a preview, by number
};

/// Both ends are included, and the last may lie past the end of the book.
struct PageRange {
  int first = 1;
  int last = 1;
};

/// Throws InputError, saying what to change, for a puzzle too large to be legible or text that cannot be set.
Printed print(const Book& book, const Context& context = {});

/// As `print`, but in place of the PDF these pages are `drawn`. Given none, it draws a few that show what the
/// book is like. Throws InputError for a range that starts after the last page.
Printed preview(const Book& book, const std::vector<PageRange>& ranges, const Context& context = {});

/// As many as `print` gives, or 0 if the context ran out.
int countPages(const Book& book, const Context& context = {});

/// A worksheet: all the puzzles on one page with a line for a name, and their key on a second. Throws
/// InputError if they are too many.
Printed printSheet(const Book& book, const Context& context = {});
/// As `preview`. Given no pages, it draws both.
Printed previewSheet(const Book& book, const std::vector<PageRange>& ranges);

}  // namespace unriddle::book
