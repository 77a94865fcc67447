// The reader and the writer of each format. A reader is given the lines of one puzzle, of which there is at
// least one; a writer is given a puzzle whose colours its format can hold.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "nonogram/formats/lines.h"
#include "unriddle/nonogram/formats.h"

namespace unriddle::nonogram::formats {

inline constexpr std::string_view kTriddlerRefusal =
    "this is a triddler, a puzzle on a triangular grid; only square cells are supported";

bool looksLikeNon(Lines lines);
Entry readNon(Lines lines);
std::string writeNon(const Puzzle& puzzle);

/// One puzzle that cannot be read does not spoil the others of its document.
std::vector<std::variant<Entry, InputError>> readXml(std::string_view text, std::int64_t firstLine);
std::string writeXml(const Puzzle& puzzle);

bool looksLikeNono(Lines lines);
Entry readNono(Lines lines);
std::string writeNono(const Puzzle& puzzle);

bool looksPrinted(Lines lines);
Entry readPrinted(Lines lines);
std::string writePrinted(const Puzzle& puzzle, const Board& board);

Entry readNin(Lines lines, ReadingOrder order);
std::string writeNin(const Puzzle& puzzle);

bool looksLikeMk(Lines lines);
Entry readMk(Lines lines, ReadingOrder order);
std::string writeMk(const Puzzle& puzzle);

Entry readCwd(Lines lines, ReadingOrder order);
std::string writeCwd(const Puzzle& puzzle);

bool looksLikeOlsak(Lines lines);
Entry readOlsak(Lines lines);
std::string writeOlsak(const Puzzle& puzzle);

bool isTournamentHeading(std::string_view line);
Entry readTournament(Lines lines);
std::string writeTournament(const Puzzle& puzzle, std::uint64_t number);

bool isPatternId(std::string_view line);
Entry readPattern(const Line& line);
std::string writePattern(const Entry& entry);

bool isPuzzLink(std::string_view line);
Entry readPuzzLink(const Line& line);
std::string writePuzzLink(const Puzzle& puzzle);

/// Rows of the palette's letters and `?`. Throws InputError unless they have the puzzle's size and colours.
Board boardOfRows(const std::vector<std::string>& rows, const Puzzle& puzzle);

void requireRoomForColours(const Puzzle& puzzle, Format target);

/// The format of one puzzle's lines, XML aside. Throws InputError if there is none, or more than one.
Format recognise(Lines lines, ReadingOrder order);
Entry readAs(Format format, Lines lines, ReadingOrder order);

}  // namespace unriddle::nonogram::formats
