#include "nonogram/search/swap.h"

#include <array>
#include <utility>

namespace unriddle::nonogram {
namespace {

/// Where the block that ends at `place` would gain a cell if it slid away from there, in the direction
/// `step`. Nothing if no block ends there, or it has no room.
template <class ColourAt>
std::optional<int> slide(ColourAt colourAt, int length, int place, int step) {
  const auto has = [&](int at, Colour colour) { return at >= 0 && at < length && colourAt(at) == colour; };
  const Colour colour = colourAt(place);
  if (colour == kBlank || has(place - step, colour)) return std::nullopt;
  while (has(place, colour)) place += step;
  return has(place, kBlank) && !has(place + step, colour) ? std::optional(place) : std::nullopt;
}

/// The swap that empties this cell, as its row's block slides `across` and its column's slides `down`.
std::optional<Picture> swappedAt(const Picture& picture, const Board& board, int row, int column, int across,
                                 int down) {
  const auto slideInRow = [&](int r, int c, int step) {
    return slide([&](int at) { return picture.at(r, at); }, picture.width(), c, step);
  };
  const auto slideInColumn = [&](int r, int c, int step) {
    return slide([&](int at) { return picture.at(at, c); }, picture.height(), r, step);
  };
  const auto farColumn = slideInRow(row, column, across);
  const auto farRow = farColumn ? slideInColumn(row, column, down) : std::nullopt;
  if (!farRow || picture.at(*farRow, *farColumn) != picture.at(row, column) ||
      slideInRow(*farRow, *farColumn, -across) != column ||
      slideInColumn(*farRow, *farColumn, -down) != row) {
    return std::nullopt;
  }
  for (const auto& [r, other] : {std::pair{row, *farRow}, std::pair{*farRow, row}}) {
    for (const int c : {column, *farColumn}) {
      if (!allows(board.at(r, c), picture.at(other, c))) return std::nullopt;
    }
  }
  Picture other = picture;
  for (const int c : {column, *farColumn}) std::swap(other.at(row, c), other.at(*farRow, c));
  return other;
}

}  // namespace

std::optional<Picture> swapped(const Picture& picture, const Board& board) {
  for (int row = 0; row < picture.height(); ++row) {
    for (int column = 0; column < picture.width(); ++column) {
      if (isDecided(board.at(row, column))) continue;
      for (const int across : {-1, 1}) {
        if (auto other = swappedAt(picture, board, row, column, across, 1)) return other;
      }
    }
  }
  return std::nullopt;
}

}  // namespace unriddle::nonogram
