// A reader and a writer for each format.
#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/munch/formats.h"

namespace unriddle::munch {

/// Thrown by a reader or a writer whose context ran out. It never leaves the library.
struct TextStopped : std::exception {};

inline void keepPace(Pacer& pacer) {
  if (pacer.stopped()) throw TextStopped();
}

Graph readCells(std::string_view text, Pacer& pacer);
Graph readDrawing(std::string_view text, Pacer& pacer);
Graph readTables(std::string_view text, Pacer& pacer);

std::string writeCells(const Graph& graph, Pacer& pacer);
std::string writeDrawing(const Graph& graph, Pacer& pacer);
std::string writeTables(const Graph& graph, Pacer& pacer);

/// The fields of a line of the contest's files, however a spreadsheet has separated and quoted them.
std::vector<std::string_view> fieldsOf(std::string_view line);

/// A blank line, a comment, or the fence round a pasted block.
bool isRemark(const std::vector<std::string_view>& fields);

/// Reads a whole number from `least` to `most`. `what` names it in the error.
std::int64_t readWhole(std::string_view field, std::string_view what, std::int64_t least, std::int64_t most,
                       std::int64_t line);

Coordinates readCoordinates(std::string_view x, std::string_view y, std::int64_t line);

}  // namespace unriddle::munch
