// A chain told as numbered lines. Each line is one claim, with the struck candidates that force it:
//
//   1. Suppose r1c1 is 5.
//   2. Then r1c4 is not 5 (row 1), so r2c4 is 5 (the last place in box 2).
//
// The lines of several cases are numbered in one run, so that any line can be cited.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "sudoku/techniques/trail.h"

namespace unriddle::sudoku::techniques {

class Story {
 public:
  /// Adds to the reason's text, pattern, areas and links.
  Story(Search& search, Reason& reason) : search_(&search), reason_(&reason), say_(search.layout()) {}

  /// Tells the way from the trail's assumption to the claims, as a new branch. Returns the line of each.
  std::vector<int> tell(Trail& trail, std::span<const Claim> ends);
  /// Returns its number.
  int addLine(const std::string& sentence);

 private:
  Option optionOf(int index) const;
  std::string claimAt(int index) const;
  std::string causesText(std::span<const int> causes) const;
  std::string tellForced(int index);
  std::string tellRemoval(int index);
  std::vector<int> linkLockedPattern(const Trail::Pattern& pattern, int index);

  Search* search_;
  Reason* reason_;
  Words say_;
  const Trail* trail_ = nullptr;
  /// For each entry of the trail; 0 for one that is told within the line that needs it.
  std::vector<int> lineOf_;
  int lines_ = 0;
  int branch_ = -1;
};

/// The choice that has just these two options.
Choice choiceOfPartners(const Position& position, Option one, Option other);

}  // namespace unriddle::sudoku::techniques
