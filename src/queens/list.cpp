// Bit-mask backtracking, the search of trace.cpp: three words hold the rows that the queens so far attack in
// the next column, along rows and along each kind of diagonal.

#include "unriddle/queens/list.h"

#include <bit>

namespace unriddle::queens {
namespace {

using Rows = std::uint32_t;

class Lister {
 public:
  Lister(int size, const ListOptions& options, const SolutionVisitor& visit, const Context& context)
      : options_(options),
        visit_(visit),
        context_(context),
        pacer_(context, 1 << 16),
        solution_(size),
        allowed_(size) {}

  Listing run() {
    const int size = static_cast<int>(solution_.size());
    const Rows allRows = ~Rows{0} >> (32 - size);
    for (int row = 0; row < firstRows(); ++row) {
      allowed_.assign(size, allRows);
      if (options_.distinct) keepEdgeQueensFromCorners(row);
      if (!extend(0, Rows{1} << row, allRows, 0, 0)) return {.complete = false, .nodes = nodes_};
    }
    return {.complete = true, .nodes = nodes_};
  }

 private:
  /// Turning the board upside down brings the first queen to the upper half.
  [[nodiscard]] int firstRows() const {
    return static_cast<int>(options_.distinct ? (solution_.size() + 1) / 2 : solution_.size());
  }

  void reportProgress() const {
    const auto size = static_cast<double>(solution_.size());
    context_.report(solution_[0] + (solution_[1] + solution_[2] / size) / size, firstRows());
  }

  /// A symmetry can bring any queen of the edge to the first column. So in the smallest solution of a class,
  /// none is nearer to a corner than the first queen is.
  void keepEdgeQueensFromCorners(int distance) {
    const int last = static_cast<int>(solution_.size()) - 1;
    const Rows edges = Rows{1} | Rows{1} << last;
    for (int near = 0; near < distance; ++near) {
      allowed_[near] &= ~edges;
      allowed_[last - near] &= ~edges;
      allowed_[last] &= ~(Rows{1} << near | Rows{1} << (last - near));
    }
  }

  /// Tries each of the `safe` rows in this column, and all that follows from it.
  bool extend(int column, Rows safe, Rows empty, Rows rising, Rows falling) {
    if (pacer_.stopped()) return false;
    if (column == 3) reportProgress();
    for (; safe != 0; safe &= safe - 1) {
      const Rows queen = safe & -safe;
      ++nodes_;
      solution_[column] = std::countr_zero(queen);
      if (queen == empty) return offer();
      const Rows nextRising = (rising | queen) >> 1;
      const Rows nextFalling = (falling | queen) << 1;
      const Rows nextSafe = (empty ^ queen) & allowed_[column + 1] & ~(nextRising | nextFalling);
      if (nextSafe != 0 && !extend(column + 1, nextSafe, empty ^ queen, nextRising, nextFalling))
        return false;
    }
    return true;
  }

  bool offer() { return (options_.distinct && !isSmallestOfItsClass(solution_)) || visit_(solution_); }

  ListOptions options_;
  const SolutionVisitor& visit_;
  const Context& context_;
  Pacer pacer_;
  std::uint64_t nodes_ = 0;
  Solution solution_;
  std::vector<Rows> allowed_;  ///< by column
};

}  // namespace

Listing list(int size, const ListOptions& options, const SolutionVisitor& visit, const Context& context) {
  requireSize(size, kMaxListedSize, "listed");
  return Lister(size, options, visit, context).run();
}

}  // namespace unriddle::queens
