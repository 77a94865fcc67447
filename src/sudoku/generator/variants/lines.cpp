// Greedy packing of self-avoiding paths. From each of a few free cells, a depth-first search finds the line
// that scores best on the solution's digits; the best of them is drawn, until enough of the grid is covered.
// A line shares no cell and no corner with another, and turns by a right angle at most.

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <optional>
#include <utility>

#include "sudoku/generator/variants/clues.h"

namespace unriddle::sudoku {
namespace {

struct LineScore {
  /// Whether a longer line could start this way.
  bool mayGrow = false;
  /// Nothing if it is no line as it stands.
  std::optional<int> points;
};

/// Straight lines, and steps through an edge, are easier to follow.
int awkwardnessOf(const std::vector<int>& path, int size) {
  int awkwardness = 0;
  for (std::size_t index = 1; index < path.size(); ++index) {
    const int step = path[index] - path[index - 1];
    if (std::abs(step) != 1 && std::abs(step) != size) awkwardness += 2;
    if (index > 1 && step != path[index - 1] - path[index - 2]) ++awkwardness;
  }
  return awkwardness;
}

}  // namespace

bool CluePainter::mayFollow(const Path& path, int cell) const {
  const auto rowsBetween = [&](int from, int to) { return to / size_ - from / size_; };
  const auto columnsBetween = [&](int from, int to) { return to % size_ - from % size_; };
  const int last = path.back();
  if (takenCells_[cell] || cell == last) return false;
  const int rows = rowsBetween(last, cell);
  const int columns = columnsBetween(last, cell);
  if (rows != 0 && columns != 0 && takenCorners_[last + std::min(rows, 0) * size_ + std::min(columns, 0)])
    return false;
  if (path.size() == 1) return true;
  const int before = path[path.size() - 2];
  if (rows * rowsBetween(before, last) + columns * columnsBetween(before, last) < 0) return false;
  // It keeps its distance from its own earlier cells, so it neither crosses itself nor curls up.
  return std::none_of(path.begin(), path.end() - 2, [&](int earlier) {
    return std::abs(rowsBetween(earlier, cell)) <= 1 && std::abs(columnsBetween(earlier, cell)) <= 1;
  });
}

void CluePainter::claimLine(const Path& path) {
  for (const int cell : path) takenCells_.set(cell);
  for (std::size_t index = 1; index < path.size(); ++index) {
    const int first = std::min(path[index - 1], path[index]);
    const int step = std::max(path[index - 1], path[index]) - first;
    if (step == 1 || step == size_) {
      takenEdges_.set(edgeBetween(first, first + step));
    } else {
      takenCorners_.set(step > size_ ? first : first - 1);
    }
  }
}

template <class Score>
void CluePainter::extend(Path& path, const Score& score, Path& best, int& bestScore) {
  const LineScore scored = score(path);
  if (scored.points) {
    const int points = *scored.points - awkwardnessOf(path, size_) + random_->below(3);
    if (best.empty() || points > bestScore) {
      best = path;
      bestScore = points;
    }
  }
  if (!scored.mayGrow) return;
  const int row = path.back() / size_;
  const int column = path.back() % size_;
  for (int nextRow = std::max(row - 1, 0); nextRow <= std::min(row + 1, size_ - 1); ++nextRow) {
    for (int nextColumn = std::max(column - 1, 0); nextColumn <= std::min(column + 1, size_ - 1);
         ++nextColumn) {
      if (!mayFollow(path, nextRow * size_ + nextColumn)) continue;
      path.push_back(nextRow * size_ + nextColumn);
      extend(path, score, best, bestScore);
      path.pop_back();
    }
  }
}

template <class Score>
std::vector<CluePainter::Path> CluePainter::lines(int cellsToCover, const Score& score) {
  std::vector<int> starts(size_ * size_);
  std::iota(starts.begin(), starts.end(), 0);
  std::vector<Path> paths;
  while (cellsToCover > 0) {
    std::erase_if(starts, [&](int cell) { return takenCells_[cell]; });
    random_->shuffle(starts);
    Path best;
    int bestScore = 0;
    for (int index = 0; index < std::ssize(starts) && (index < 2 * size_ || best.empty()); ++index) {
      Path path{starts[index]};
      extend(path, score, best, bestScore);
    }
    if (best.empty()) break;
    claimLine(best);
    cellsToCover -= static_cast<int>(best.size());
    paths.push_back(std::move(best));
  }
  return paths;
}

std::vector<Constraint> CluePainter::thermometers() {
  const std::size_t longest = size_ * 2 / 3 + 1;
  const auto score = [&](const Path& path) -> LineScore {
    if (path.size() > 1 && digitAt(path.back()) <= digitAt(path[path.size() - 2])) return {};
    if (path.size() < 3) return {.mayGrow = true};
    return {.mayGrow = path.size() < longest, .points = 3 * static_cast<int>(path.size())};
  };
  std::vector<Constraint> thermometers;
  for (Path& path : lines(size_ * size_ / (sparse_ ? 4 : 2), score))
    thermometers.emplace_back(LineClue{LineClue::Kind::Thermometer, std::move(path)});
  return thermometers;
}

std::vector<Constraint> CluePainter::arrows() {
  constexpr std::size_t kLongestShaft = 4;
  const auto score = [&](const Path& path) -> LineScore {
    int lacking = digitAt(path.front());
    for (std::size_t index = 1; index < path.size(); ++index) lacking -= digitAt(path[index]);
    if (lacking != 0 || path.size() < 3) return {.mayGrow = lacking > 0 && path.size() <= kLongestShaft};
    return {.points = 4 * static_cast<int>(path.size())};
  };
  std::vector<Constraint> arrows;
  for (const Path& path : lines(size_ * size_ / (sparse_ ? 4 : 2), score))
    arrows.emplace_back(Arrow{{path.front()}, Path(path.begin() + 1, path.end())});
  return arrows;
}

}  // namespace unriddle::sudoku
