// Seeded puzzles that mix every kind of rule, on every kind of grid.

#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "sudoku/rules/setting.h"
#include "sudoku/variant/solver.h"
#include "unriddle/core/random.h"
#include "unriddle/sudoku/rules.h"

namespace unriddle::sudoku::samples {

class Mixer {
 public:
  /// Starts with a full grid, which may have jigsaw regions or none, and rules over the whole grid.
  Mixer(int size, Random& random) : random_(&random), puzzle_{Grid(*shapeOfVariant(size))} {
    for (int kind = 0; kind <= static_cast<int>(GridRule::Kind::AllXvGiven); ++kind) {
      const GridRule rule{static_cast<GridRule::Kind>(kind)};
      const bool needsBoxes =
          rule.kind == GridRule::Kind::Windoku || rule.kind == GridRule::Kind::DisjointGroups;
      if (!random.chance(0.06) || (needsBoxes && shape().boxRows != shape().boxColumns)) continue;
      puzzle_.rules.constraints.emplace_back(rule);
      if (!fill()) puzzle_.rules.constraints.pop_back();
    }
    while (!fill()) puzzle_.rules.constraints.clear();
    if (puzzle_.rules.constraints.empty() && random.chance(0.4)) drawRegions();
  }

  [[nodiscard]] const Grid& solution() const { return solution_; }

  /// Of the alternative with this index in Constraint, from 1. Unless `isWild`, the full grid keeps it.
  void addRule(int alternative, bool isWild) {
    const int kind = random_->below(1000);
    for (int attempt = 0; attempt < 300; ++attempt) {
      Puzzle alone{puzzle_.givens, {puzzle_.rules.regions, {anyRule(alternative, kind)}}};
      if (!isWild && !isSolution(solution_, alone)) continue;
      puzzle_.rules.constraints.push_back(std::move(alone.rules.constraints.front()));
      return;
    }
  }

  /// Covers most of the grid with cages, so that innies and outies follow.
  void addCages() {
    std::vector<bool> isCaged(shape().cellCount());
    for (int start = 0; start < shape().cellCount(); ++start) {
      Cage cage;
      Digits held = 0;
      for (const int cell : walk(5, start)) {
        if (isCaged[cell] || (held & only(solution_.cells[cell])) != 0) continue;
        isCaged[cell] = true;
        held |= only(solution_.cells[cell]);
        cage.cells.push_back(cell);
        cage.sum += solution_.cells[cell];
      }
      if (!cage.cells.empty() && random_->chance(0.85)) puzzle_.rules.constraints.emplace_back(cage);
    }
  }

  /// With all but about `open` cells given.
  Puzzle puzzle(int open) {
    Puzzle puzzle{solution_, puzzle_.rules};
    for (Digit& digit : puzzle.givens.cells) digit = random_->below(shape().cellCount()) < open ? 0 : digit;
    return puzzle;
  }

 private:
  [[nodiscard]] Shape shape() const { return puzzle_.givens.shape; }
  [[nodiscard]] int size() const { return shape().size(); }
  int anyCell() { return random_->below(shape().cellCount()); }

  bool fill() {
    const rules::Model model = rules::compile(puzzle_);
    const auto keep = [this](const Grid& grid) { solution_ = grid; };
    const VariantQuery query{.limit = 1, .budget = 2000, .random = random_, .onSolution = keep};
    return VariantSolver(model).search(model.start, query, {}).solutions == 1;
  }

  /// Two cells with the same digit may exchange their regions.
  void drawRegions() {
    std::vector<int>& regions = puzzle_.rules.regions;
    for (int cell = 0; cell < shape().cellCount(); ++cell) regions.push_back(shape().boxOf(cell));
    for (int turn = 0; turn < size() * size(); ++turn) {
      const int first = anyCell();
      const int second = anyCell();
      if (solution_.cells[first] == solution_.cells[second]) std::swap(regions[first], regions[second]);
    }
    if (random_->chance(0.2)) std::replace(regions.begin(), regions.end(), 1, kNoRegion);
  }

  /// By king's moves; it may cross itself.
  std::vector<int> walk(int length, int start) {
    std::vector<int> cells{start};
    while (std::ssize(cells) < length) {
      const int row = shape().rowOf(cells.back()) + random_->between(-1, 1);
      const int column = shape().columnOf(cells.back()) + random_->between(-1, 1);
      if (std::min(row, column) < 0 || std::max(row, column) >= size()) continue;
      if (shape().cellAt(row, column) != cells.back()) cells.push_back(shape().cellAt(row, column));
    }
    return cells;
  }

  std::vector<int> blob(int count) {
    std::vector<int> cells{anyCell()};
    while (std::ssize(cells) < count) {
      const int cell = walk(2, cells[random_->below(cells.size())]).back();
      if (std::count(cells.begin(), cells.end(), cell) == 0) cells.push_back(cell);
    }
    return cells;
  }

  int sumFor(std::size_t count) { return random_->between(1, static_cast<int>(count) * size()); }

  Constraint anyRule(int alternative, int kind) {
    const std::vector<int> cells = blob(random_->between(2, std::min(size(), 7)));
    switch (alternative) {
      case 1:
        return AllowedDigits{cells[0], random_->below(shape().allDigits()) + 1};
      case 2: {
        const bool hasRegion = regionsOf(puzzle_)[cells[0]] != kNoRegion;
        return CellClue{static_cast<CellClue::Kind>(kind % (hasRegion ? 7 : 6)), cells[0]};
      }
      case 3:
        return PairClue{static_cast<PairClue::Kind>(kind % 4), cells[0], cells[1],
                        kind % 4 == 3 ? 0 : sumFor(1)};
      case 4: {
        Quadruple quadruple{blob(4), std::vector<int>(1 + kind % 4)};
        for (int& digit : quadruple.digits) digit = sumFor(1);
        return quadruple;
      }
      case 5:
        return Cage{cells, kind % 5 == 0 ? 0 : sumFor(cells.size()), kind % 5 < 3};
      case 6:
        return ExtraRegion{cells};
      case 7:
        return Clone{{blob(1 + kind % 3), blob(1 + kind % 3)}, kind % 2 == 0};
      case 8:
        return anyLine(static_cast<LineClue::Kind>(kind % 13));
      case 9: {
        const int bulbSize = size() <= 9 && kind % 4 == 0 ? 2 : 1;
        return Arrow{{cells.begin(), cells.begin() + bulbSize},
                     walk(random_->between(1, 4 * bulbSize), cells.back())};
      }
      case 10:
        return LittleKiller{random_->below(size()) + kind % 2 * size() * (size() - 1), kind % 2 == 0 ? 1 : -1,
                            kind / 2 % 2 == 0 ? 1 : -1, sumFor(size())};
      default:
        return OutsideClue{static_cast<OutsideClue::Kind>(kind % 3), static_cast<OutsideClue::Side>(kind % 4),
                           random_->below(size()),
                           random_->below(kind % 3 == 2 ? size() + 2 : size() * size() / 2)};
    }
  }

  LineClue anyLine(LineClue::Kind kind) {
    using enum LineClue::Kind;
    const bool hasValue = kind == Lockout || kind == Whispers || kind == Modular;
    return {kind, walk(random_->between(2, 7), anyCell()),
            hasValue ? random_->between(1, size() / 2 + 1) : 0};
  }

  Random* random_;
  Puzzle puzzle_;
  Grid solution_;
};

/// A few rules of any kinds. Now and then one is wild, so that there may be no solution.
inline Puzzle anyMixture(int size, int open, Random& random) {
  Mixer mixer(size, random);
  if (random.chance(0.25)) mixer.addCages();
  for (int count = random.between(1, size); count > 0; --count) {
    constexpr int kLine = 8;
    mixer.addRule(random.chance(0.3) ? kLine : random.between(1, 11), random.chance(0.05));
  }
  return mixer.puzzle(open);
}

}  // namespace unriddle::sudoku::samples
