// Redelmeier's method grows every polyomino once from its first cell: a neighbouring cell that has been
// passed over is never added later. Of a shape's eight images, only the least is solved.
#include "unriddle/munch/shapes.h"

#include <algorithm>
#include <array>
#include <vector>

#include "core/format.h"
#include "core/parallel.h"
#include "munch/symmetry.h"
#include "unriddle/core/error.h"
#include "unriddle/munch/solve.h"

namespace unriddle::munch {
namespace {

using Shape = std::vector<Cell>;

/// A shape's image as a bit for each cell, a word for each row.
std::array<std::uint32_t, kMaxShapeCells> bitmapOf(Shape shape, Symmetry symmetry) {
  for (Cell& cell : shape) cell = symmetry(cell);
  std::array<std::uint32_t, kMaxShapeCells> rows{};
  for (const Cell cell : flushToCorner(std::move(shape))) rows[cell.row] |= 1U << cell.column;
  return rows;
}

bool isLeastImage(const Shape& shape) {
  const auto own = bitmapOf(shape, {});
  return std::none_of(kSymmetries.begin() + 1, kSymmetries.end(),
                      [&](Symmetry symmetry) { return bitmapOf(shape, symmetry) < own; });
}

class ShapeCensus {
 public:
  ShapeCensus(int cells, const Context& context)
      : cells_(cells), context_(&context), tallies_(context.threads()) {}

  std::optional<ShapeCounts> take() {
    offered({0, 0}) = true;
    grow({{0, 0}});
    solveBatch();
    if (stopped_) return std::nullopt;
    ShapeCounts sum;
    for (const ShapeCounts& tally : tallies_) {
      sum = {sum.shapes + tally.shapes, sum.one + tally.one, sum.two + tally.two, sum.always + tally.always,
             sum.oneButNotTwo + tally.oneButNotTwo};
    }
    return sum;
  }

 private:
  static constexpr std::size_t kBatch = 1 << 14;

  bool& offered(Cell cell) { return offered_[cell.row][cell.column + kMaxShapeCells]; }

  void grow(std::vector<Cell> untried) {
    while (!untried.empty() && !stopped_) {
      shape_.push_back(untried.back());
      untried.pop_back();
      if (std::ssize(shape_) < cells_) {
        growBeside(shape_.back(), untried);
      } else {
        batch_.push_back(shape_);
        if (batch_.size() == kBatch) solveBatch();
      }
      shape_.pop_back();
    }
  }

  void growBeside(Cell cell, std::vector<Cell> untried) {
    const std::size_t old = untried.size();
    for (const Direction direction : kDirections) {
      const Cell next = beside(cell, direction);
      if (next > Cell{0, 0} && !std::exchange(offered(next), true)) untried.push_back(next);
    }
    grow(untried);
    for (std::size_t index = old; index < untried.size(); ++index) offered(untried[index]) = false;
  }

  void solveBatch() {
    parallelFor(batch_.size(), context_->threads(), [&](std::size_t index, int worker) {
      if (!isLeastImage(batch_[index]) || context_->stopped()) return;
      tally(Graph::joined(flushToCorner(batch_[index])), tallies_[worker]);
    });
    batch_.clear();
    stopped_ = context_->stopped();
  }

  static void tally(const Graph& graph, ShapeCounts& counts) {
    const std::uint64_t plans = solve(graph, {.all = true, .limit = 1}).count;
    const bool two = solve(graph, {.munchers = 2}).verdict == Verdict::Found;
    ++counts.shapes;
    counts.one += plans > 0 ? 1 : 0;
    counts.two += two ? 1 : 0;
    counts.always += plans == graph.links().size() * Loop::kCount ? 1 : 0;
    counts.oneButNotTwo += plans > 0 && !two ? 1 : 0;
  }

  int cells_;
  const Context* context_;
  std::array<std::array<bool, std::size_t{2} * kMaxShapeCells>, kMaxShapeCells> offered_{};
  Shape shape_;
  std::vector<Shape> batch_;
  std::vector<ShapeCounts> tallies_;
  bool stopped_ = false;
};

}  // namespace

std::optional<ShapeCounts> countShapes(int cells, const Context& context) {
  if (cells < 2 || cells > kMaxShapeCells) {
    throw InputError(format("shapes have from 2 to {} cells, not {}", kMaxShapeCells, cells));
  }
  return ShapeCensus(cells, context).take();
}

}  // namespace unriddle::munch
