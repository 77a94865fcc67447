// Decides what goes on which page, before anything is drawn, so that every page can refer to any other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "book/figures.h"
#include "unriddle/book/print.h"

namespace unriddle::book {

/// A puzzle's or an answer's place, from the top left of the text block.
struct Slot {
  const Entry* entry = nullptr;
  int number = 0;  ///< from 1, through the whole book
  scene::Box box;
};

struct PagePlan {
  enum class Role : std::uint8_t { Title, Colophon, Contents, Blank, Opener, Puzzles, Answers };

  Role role = Role::Blank;
  const Section* section = nullptr;
  bool first = false;  ///< of its section's answers
  std::vector<Slot> slots;
};

struct ContentsLine {
  std::string words;
  int page = 0;
  bool nested = false;
};

struct Plan {
  PageFormat format;
  std::vector<PagePlan> pages;  ///< page 1 first
  std::vector<Placement> placements;
  std::vector<ContentsLine> contents;
};

/// The height of the line above a puzzle, above an answer, and above a section's first answers.
double puzzleCaptionHeight(const PageFormat& format);
double answerCaptionHeight(const PageFormat& format);
double answersHeadingHeight(const PageFormat& format);

/// The room for a puzzle that has a page to itself.
Room wholePage(const PageFormat& format);

std::size_t contentsLinesOnAPage(const PageFormat& format);

/// Throws InputError for a puzzle that cannot be made legible.
Plan planOf(const Book& book);

}  // namespace unriddle::book
