// What the tests of making and playing share: pictures as text, turned copies, and line reasoning by the
// plain line solver.
#pragma once

#include <string>

#include "core/text.h"
#include "nonogram/plain.h"
#include "unriddle/core/random.h"
#include "unriddle/nonogram/artwork.h"
#include "unriddle/nonogram/formats.h"

namespace unriddle::nonogram::by_hand {

inline std::string textOf(const Artwork& artwork) {
  return join(rowsOf(artwork.picture, artwork.palette), "/");
}

inline Artwork art(std::string_view rows, const ArtworkOptions& options = {}) {
  return artworkOfText(join(split(rows, '/'), "\n"), options);
}

inline Artwork scribble(Random& random, int width, int height, int colours, double density) {
  Artwork artwork{Picture(width, height)};
  for (int colour = 2; colour <= colours; ++colour)
    artwork.palette.push_back({"ink", static_cast<char>('a' + colour)});
  for (Colour& cell : artwork.picture.cells())
    cell = random.chance(density) ? random.between(1, colours) : kBlank;
  return artwork;
}

/// One of the eight turned and mirrored copies.
inline Picture copyOf(const Picture& picture, int which) {
  const bool transposed = (which & 4) != 0;
  Picture copy(transposed ? picture.height() : picture.width(),
               transposed ? picture.width() : picture.height());
  for (int row = 0; row < picture.height(); ++row) {
    for (int column = 0; column < picture.width(); ++column) {
      const int down = (which & 1) != 0 ? picture.height() - 1 - row : row;
      const int across = (which & 2) != 0 ? picture.width() - 1 - column : column;
      copy.at(transposed ? across : down, transposed ? down : across) = picture.at(row, column);
    }
  }
  return copy;
}

inline Board afterPlainLines(const Puzzle& puzzle) {
  Board board = openBoard(puzzle);
  for (Board before; before != board;) {
    before = board;
    for (int row = 0; row < puzzle.height(); ++row) {
      solveLinePlainly(puzzle.rows[row], board.cells().subspan(row * puzzle.width(), puzzle.width()));
    }
    for (int column = 0; column < puzzle.width(); ++column) {
      auto cells = board.column(column);
      solveLinePlainly(puzzle.columns[column], cells);
      for (int row = 0; row < puzzle.height(); ++row) board.at(row, column) = cells[row];
    }
  }
  return board;
}

inline bool plainLinesSolve(const Picture& picture, const Palette& palette = blackAndWhite()) {
  return afterPlainLines(puzzleOf(picture, palette)) == boardOf(picture);
}

}  // namespace unriddle::nonogram::by_hand
