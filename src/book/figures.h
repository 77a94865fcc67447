// Each kind of puzzle as the book shows it, drawn at the size that its place allows.
#pragma once

#include <string>
#include <vector>

#include "book/format_rules.h"
#include "unriddle/book/book.h"
#include "unriddle/scene/scene.h"

namespace unriddle::book {

struct Room {
  double width = 0;
  double height = 0;
};

struct Figure {
  scene::Scene scene;
  /// The size of its cells against the size that is pleasant to write in; 0 if it cannot be read.
  double comfort = 0;
};

Figure drawPuzzle(const Solved& solved, Room room, const PageFormat& format);

/// As small as is easy to read, and within the room if that is possible at all.
scene::Scene drawAnswer(const Solved& solved, Room room, const PageFormat& format);

/// "a 30x30 nonogram"
std::string describe(const Solved& solved);

std::string_view headingOf(Kind kind);
std::vector<std::string> rulesOf(const Section& section);
/// A small puzzle beside its answer.
scene::Scene exampleOf(Kind kind, const PageFormat& format);

}  // namespace unriddle::book
