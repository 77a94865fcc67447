// The rules of a puzzle in the making, kind by kind, so that each kind can be left out to see whether it
// matters.

#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "sudoku/generator/request.h"

namespace unriddle::sudoku {

class RuleBook {
 public:
  /// With the request's rules over the whole grid. The request must outlive it.
  explicit RuleBook(const Request& request);

  void setRegions(std::vector<int> regions) { regions_ = std::move(regions); }
  void set(Variant variant, std::vector<Constraint> constraints);

  /// With no givens.
  [[nodiscard]] Puzzle blank() const { return puzzleOf(request_->blank.givens, std::nullopt); }

  /// Whether the puzzle would not be unique without any one kind. For a jigsaw that means with no regions,
  /// and with boxes in their place; for a samurai, each grid by itself.
  [[nodiscard]] bool everyKindMatters(const Grid& givens, const Context& context) const {
    return overGivenCells(givens, context).empty();
  }
  /// If not, the cells among which a given has to go, in reading order: one of a samurai's grids, or else
  /// all.
  [[nodiscard]] std::vector<int> overGivenCells(const Grid& givens, const Context& context) const;

 private:
  [[nodiscard]] Puzzle puzzleOf(const Grid& givens, std::optional<Variant> without) const;

  const Request* request_;
  std::vector<int> regions_;
  std::array<std::vector<Constraint>, kVariantNames.size()> constraints_;
};

}  // namespace unriddle::sudoku
