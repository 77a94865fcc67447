// The Olšáks' .g: commentary, a colour table after `#d`, and then rows and columns between three lines that
// start with a colon. The credits travel in the commentary.

#include <algorithm>
#include <array>

#include "core/format.h"
#include "core/text.h"
#include "nonogram/formats/colour_table.h"
#include "nonogram/formats/each.h"
#include "nonogram/inks.h"

namespace unriddle::nonogram::formats {
namespace {

constexpr auto kOlsakCredits = std::to_array<std::pair<std::string_view, std::string Credits::*>>(
    {{"Title: ", &Credits::title},
     {"Author: ", &Credits::author},
     {"Copyright: ", &Credits::copyright},
     {"License: ", &Credits::licence},
     {"Catalogue: ", &Credits::catalogue},
     {"Description: ", &Credits::description}});

bool isOlsakDivider(const Line& line) { return line.text.starts_with(':'); }
bool opensColourTable(const Line& line) { return line.text.starts_with("#d") || line.text.starts_with("#D"); }
bool opensTriddler(const Line& line) { return line.text.starts_with("#t") || line.text.starts_with("#T"); }

Credits creditsInCommentary(Lines commentary) {
  Credits credits;
  const auto written = withoutBlanks(commentary);
  for (const Line& line : written) {
    for (const auto& [label, credit] : kOlsakCredits) {
      if (lowerAscii(line.text).starts_with(lowerAscii(label)))
        credits.*credit = line.text.substr(label.size());
    }
  }
  if (written.size() == 1 && credits == Credits{}) credits.title = written.front().text;
  return credits;
}

void declareOlsakColour(const Line& line, ColourTable& colours) {
  const auto words = splitWords(line.text.substr(std::min<std::size_t>(3, line.text.size())));
  if (words.empty() || line.text[1] != ':') {
    throw InputError("cannot read this colour; write it as in `r:*  #FF0000`", line.number);
  }
  const std::string_view key = line.text.substr(0, 1);
  const std::string_view word = words.front();
  if (word.find_first_of("/\\") != std::string_view::npos) {
    throw InputError(
        format("the colour {} is a triangle that fills half a cell; only whole square cells are supported",
               inQuotes(word)),
        line.number);
  }
  if (key == "0") {
    colours.declareBackground(key, word, rgbOf(word).value_or(0xFFFFFF));
  } else {
    colours.declare(key, word, key == "1" ? '#' : key.front(), rgbOf(word));
  }
}

}  // namespace

bool looksLikeOlsak(Lines lines) { return std::count_if(lines.begin(), lines.end(), isOlsakDivider) >= 2; }

Entry readOlsak(Lines lines) {
  const auto rows = std::find_if(lines.begin(), lines.end(), isOlsakDivider);
  if (const auto triddler = std::find_if(lines.begin(), rows, opensTriddler); triddler != rows) {
    throw InputError(std::string(kTriddlerRefusal), triddler->number);
  }
  if (!looksLikeOlsak(lines)) {
    throw InputError("the rows and the columns must each follow a line that starts with `:`",
                     lines.front().number);
  }
  const auto table = std::find_if(lines.begin(), rows, opensColourTable);
  const auto columns = std::find_if(rows + 1, lines.end(), isOlsakDivider);
  const auto end = std::find_if(columns + 1, lines.end(), isOlsakDivider);

  ColourTable colours;
  colours.declare("1", "black", '#', 0);
  for (const Line& line : withoutBlanks(withoutComments({table, rows}))) declareOlsakColour(line, colours);
  const auto colourOfSuffix = [&](std::string_view suffix, std::int64_t line) {
    const std::string_view key = suffix.empty() ? "1" : suffix;
    if (colours.knows(key)) return colours.use(key, line);
    throw InputError(format("the colour {} is not in the table; declare it after a line `#d`", inQuotes(key)),
                     line);
  };
  const Lines columnLines(columns + 1, end);
  Entry entry{{.rows = readClues({rows + 1, columns}, "row", rows->number, colourOfSuffix),
               .columns = readClues(end == lines.end() ? withoutTrailingBlanks(columnLines) : columnLines,
                                    "column", columns->number, colourOfSuffix),
               .credits = creditsInCommentary({lines.begin(), table})}};
  colours.finish(entry);
  return entry;
}

std::string writeOlsak(const Puzzle& puzzle) {
  std::string text;
  for (const auto& [label, credit] : kOlsakCredits) {
    if (!(puzzle.credits.*credit).empty()) formatTo(text, "{}{}\n", label, printable(puzzle.credits.*credit));
  }
  const Palette palette = withAsciiLetters(puzzle.palette);
  const Palette* letters = puzzle.colours() > 1 ? &palette : nullptr;
  formatTo(text, "#d\n  0:   #{:06X}\n", palette[kBlank].rgb);
  for (const Ink& ink : std::span(palette).subspan(1)) {
    formatTo(text, "  {}:{}  #{:06X}\n", letters != nullptr ? ink.letter : '1',
             letters != nullptr ? ink.letter : '*', ink.rgb);
  }
  formatTo(text, ": rows\n{}: columns\n{}: end\n", writeClues(puzzle.rows, " ", "", letters),
           writeClues(puzzle.columns, " ", "", letters));
  return text;
}

}  // namespace unriddle::nonogram::formats
