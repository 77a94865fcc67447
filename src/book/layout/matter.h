// The pages of running text: front matter, back matter, and the opening of a section. Each is drawn from the
// top left of the text block.
#pragma once

#include <string>
#include <vector>

#include "book/layout/lessons.h"

namespace unriddle::book {

struct ContentsLine {
  std::string words;
  int page = 0;
  bool nested = false;
  bool dispensable = false;  ///< left out if that saves a page
};

using Pages = std::vector<scene::Scene>;

scene::Scene titlePage(const Book& book, const Style& style);
Pages copyrightPages(const Book& book, const Style& style);
Pages contentsPages(const std::vector<ContentsLine>& lines, const Style& style);
Pages ownPages(const OwnPage& page, const Style& style);
Pages openingPages(const Section& section, const std::vector<Lesson>& lessons, const Style& style);
/// For a page that would be blank.
scene::Scene notesPage(const Style& style);

/// Who made the built-in pictures that the book holds; empty if it has none.
std::string creditsOf(const Book& book, const Words& words);

}  // namespace unriddle::book
