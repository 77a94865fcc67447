// The plain solver, which the faster ones are tested against. Each column needs a queen, so it tries each row
// of the first empty column, and goes on only if no earlier queen attacks that cell.

#include <array>
#include <cstdlib>

#include "unriddle/queens/list.h"

namespace unriddle::queens {
namespace {

class Tracer {
 public:
  Tracer(int size, const EventVisitor& visit, const Context& context)
      : size_(size), visit_(visit), pacer_(context) {}

  /// Tries every way to fill the columns that are empty. False if told to stop.
  bool search() {
    const int column = static_cast<int>(queens_.size());
    if (column == size_) return tell(Move::Solved, {queens_.back(), column - 1});
    for (int row = 0; row < size_; ++row) {
      const Cell cell{row, column};
      const std::optional<Cell> attacker = attackerOf(cell);
      const bool goOn = attacker ? tell(Move::Prune, cell, attacker) : searchWithQueenOn(cell);
      if (!goOn) return false;
    }
    return true;
  }

 private:
  bool searchWithQueenOn(Cell cell) {
    queens_.push_back(cell.row);
    if (!tell(Move::Place, cell) || !search()) return false;
    queens_.pop_back();
    return tell(Move::Remove, cell);
  }

  [[nodiscard]] std::optional<Cell> attackerOf(Cell cell) const {
    for (int column = 0; column < cell.column; ++column) {
      const int rowsApart = std::abs(queens_[column] - cell.row);
      if (rowsApart == 0 || rowsApart == cell.column - column) return Cell{queens_[column], column};
    }
    return std::nullopt;
  }

  bool tell(Move move, Cell cell, std::optional<Cell> attacker = std::nullopt) {
    return !pacer_.stopped() && visit_({move, cell, attacker, queens_});
  }

  int size_;
  const EventVisitor& visit_;
  Pacer pacer_;
  std::vector<int> queens_;
};

}  // namespace

std::string_view nameOf(Move move) {
  constexpr std::array<std::string_view, 4> kNames{"place", "prune", "remove", "solution"};
  return kNames[static_cast<std::size_t>(move)];
}

bool trace(int size, const EventVisitor& visit, const Context& context) {
  requireSize(size, kMaxListedSize, "traced");
  return Tracer(size, visit, context).search();
}

}  // namespace unriddle::queens
