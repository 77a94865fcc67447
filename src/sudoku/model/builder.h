// Puts a model together. Each part is marked with the constraint that is being compiled.

#pragma once

#include <utility>
#include <vector>

#include "sudoku/model/digits.h"
#include "sudoku/model/model.h"

namespace unriddle::sudoku::rules {

class ModelBuilder {
 public:
  ModelBuilder(const Puzzle& puzzle, std::vector<House> basicHouses);

  /// Call it before each constraint, in their order.
  void beginConstraint();
  Model finished() && { return std::move(model_); }

  void restrict(int cell, Digits digits);
  void unequal(int first, int second);
  /// A house or a clique, by its size.
  void allDifferent(const Cells& cells);
  /// The cells differ, and hold one of the sets.
  void digitSets(const Cells& cells, std::vector<Digits> sets, int sum = 0);
  /// A cell may come more than once.
  void sum(const std::vector<Term>& terms, int total);
  void filter(const Cells& cells, std::function<void(std::span<Digits>)> narrow);

  /// The index of the relation in which two digits stand if `holds(first, second)`.
  template <class Holds>
  int relation(const Holds& holds) {
    Relation table{};
    for (int first = 1; first <= model_.digitCount; ++first) {
      for (int second = 1; second <= model_.digitCount; ++second) {
        table[first - 1] |= holds(first, second) ? only(second) : 0;
      }
    }
    return indexOf(table);
  }
  /// The two may be one cell.
  void pair(int first, int second, int relation);

 private:
  int indexOf(const Relation& relation);
  /// False if the cells cannot all differ: there are too many, or one comes twice.
  bool makePeers(const Cells& cells);

  Model model_;
  Origin origin_ = kBasicRule;
  int housesOfOrigin_ = 0;
};

}  // namespace unriddle::sudoku::rules
