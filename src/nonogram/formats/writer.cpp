// The list of formats, and the choice of a writer. A format that would lose part of the puzzle itself, its
// colours or its given cells, is refused.

#include <array>

#include "core/format.h"
#include "core/text.h"
#include "nonogram/formats/each.h"

namespace unriddle::nonogram {
namespace {

constexpr auto kFormats = std::to_array<FormatInfo>({
    {Format::Non, "non", "non", true},
    {Format::Xml, "xml", "xml", true},
    {Format::Nono, "nono", "nono"},
    {Format::Hamaji, "hamaji", ""},
    {Format::Nin, "nin", "nin"},
    {Format::Mk, "mk", "mk"},
    {Format::Cwd, "cwd", "cwd"},
    {Format::Olsak, "olsak", "g", true},
    {Format::Tournament, "tournament", ""},
    {Format::Pattern, "pattern", ""},
    {Format::PuzzLink, "puzzlink", ""},
});

}  // namespace

void formats::requireRoomForColours(const Puzzle& puzzle, Format target) {
  requireWellFormed(puzzle);
  if (puzzle.colours() <= 1 || kFormats[static_cast<std::size_t>(target)].holdsColour) return;
  throw InputError(format("the puzzle has {} colours, and {} is black and white; choose non, xml or olsak",
                          puzzle.colours(), nameOf(target)));
}

std::span<const FormatInfo> allFormats() { return kFormats; }

std::string_view nameOf(Format format) { return kFormats[static_cast<std::size_t>(format)].name; }

std::optional<Format> formatNamed(std::string_view name) {
  if (name == "pbn") return Format::Xml;
  if (name == "nonpack") return Format::Non;
  for (const FormatInfo& info : kFormats) {
    if (name == info.name || (!name.empty() && name == info.extension)) return info.format;
  }
  return std::nullopt;
}

std::string_view opening(Format format) {
  return format == Format::Xml ? "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzleset>\n" : "";
}

std::string_view closing(Format format) { return format == Format::Xml ? "</puzzleset>\n" : ""; }

std::string writeEntry(const Entry& entry, Format format, std::uint64_t number) {
  const Puzzle& puzzle = entry.puzzle;
  formats::requireRoomForColours(puzzle, format);
  if (entry.given && format != Format::Pattern) {
    throw InputError("the puzzle has given cells, and only the pattern format has room for them");
  }
  const std::string divider = number > 1 ? "====\n" : "";
  switch (format) {
    case Format::Non:
      return divider + formats::writeNon(puzzle);
    case Format::Nono:
      return divider + formats::writeNono(puzzle);
    case Format::Hamaji:
      return divider + formats::writePrinted(puzzle, puzzle.goal ? boardOf(*puzzle.goal) : openBoard(puzzle));
    case Format::Nin:
      return divider + formats::writeNin(puzzle);
    case Format::Mk:
      return divider + formats::writeMk(puzzle);
    case Format::Cwd:
      return divider + formats::writeCwd(puzzle);
    case Format::Olsak:
      return divider + formats::writeOlsak(puzzle);
    case Format::Xml:
      return formats::writeXml(puzzle);
    case Format::Tournament:
      return formats::writeTournament(puzzle, number);
    case Format::Pattern:
      return formats::writePattern(entry);
    case Format::PuzzLink:
      break;
  }
  return formats::writePuzzLink(puzzle);
}

std::string write(const Puzzle& puzzle, Format format) {
  return std::string(opening(format)).append(writeEntry({puzzle}, format, 1)).append(closing(format));
}

std::string writeTournamentAnswer(const Picture& solution, std::uint64_t number) {
  std::string text = format("${}\n", number);
  for (int row = 0; row < solution.height(); ++row) {
    for (int column = 0; column < solution.width(); ++column) {
      text += solution.at(row, column) == kBlank ? '0' : '1';
      text += column + 1 < solution.width() ? '\t' : '\n';
    }
  }
  return text;
}

}  // namespace unriddle::nonogram
