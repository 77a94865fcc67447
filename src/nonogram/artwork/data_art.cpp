#include "nonogram/artwork/data_art.h"

#include <algorithm>
#include <cstdint>
#include <string>

#include "core/format.h"
#include "core/literal.h"
#include "nonogram/artwork/text_art.h"
#include "nonogram/formats/json.h"
#include "unriddle/core/error.h"

namespace unriddle::nonogram {
namespace {

/// 0 to 9 stand for themselves, so that `--blank` can name them.
char32_t markOfValue(const Literal& cell) {
  constexpr char32_t kPrivateUse = 0xf0000;
  constexpr std::int64_t kLargest = 0xfff0;
  if (cell.isNull()) return '0';
  if (const bool* filled = cell.boolean()) return *filled ? '1' : '0';
  if (const auto number = cell.integer(); number && *number >= -1 && *number <= kLargest) {
    const auto value = static_cast<char32_t>(std::max<std::int64_t>(*number, 0));
    return value < 10 ? '0' + value : kPrivateUse + value;
  }
  if (const std::string* text = cell.text()) {
    const std::u32string marks = marksOf(*text, cell.line);
    if (marks.size() <= 1) return marks.empty() ? '.' : marks.front();
  }
  throw InputError(
      format("a cell of the picture is {}; write 0 for a blank and 1 for a filled one", cell.describe()),
      cell.line);
}

Artwork artworkOfRows(const Literal& grid, ArtworkOptions options) {
  std::vector<std::u32string> rows;
  for (const Literal& row : grid.items()) {
    std::u32string& marks = rows.emplace_back(row.text() != nullptr ? marksOf(*row.text(), row.line) : U"");
    for (const Literal& cell : row.items()) marks += markOfValue(cell);
    if (rows.size() > kMaxSide || marks.size() > kMaxSide)
      throw InputError(format("a picture may have at most {} cells a side", kMaxSide), row.line);
    if (row.isList() && marks.size() != rows.front().size()) {
      throw InputError(format("row {} of the picture has {} cells, and the first has {}", rows.size(),
                              marks.size(), rows.front().size()),
                       row.line);
    }
  }
  const auto hasZero = [](const std::u32string& row) { return row.find('0') != std::u32string::npos; };
  if (options.blank.empty() && grid.items().front().isList() && std::ranges::any_of(rows, hasZero))
    options.blank = "0";
  return artworkOfMarks(rows, options);
}

bool isRowOfCells(const Literal& row) {
  const auto isCell = [](const Literal& cell) {
    return !cell.isList() && !cell.isObject() &&
           (cell.text() == nullptr || marksOf(*cell.text(), cell.line).size() <= 1);
  };
  return row.text() != nullptr || (!row.items().empty() && std::ranges::all_of(row.items(), isCell));
}

/// Our own record has its colours already.
Artwork artworkOfRecord(const Literal& record) {
  Entry entry = formats::readJsonPuzzle(record, {});
  if (!entry.puzzle.goal)
    throw InputError("this is a puzzle's clues, and not a picture; `nonogram solve` finds the picture",
                     record.line);
  return {*entry.puzzle.goal, entry.puzzle.palette, "", entry.puzzle.credits};
}

void gatherArtworks(const Literal& value, const ArtworkOptions& options, std::vector<Artwork>& artworks) {
  if (value.find("palette") != nullptr || value.find("puzzle") != nullptr || formats::holdsClues(value)) {
    if (formats::holdsPuzzle(value)) return artworks.push_back(artworkOfRecord(value));
  }
  if (!value.items().empty() && isRowOfCells(value.items().front())) {
    const auto stray = std::ranges::find_if(
        value.items(), [](const Literal& row) { return !row.isList() && row.text() == nullptr; });
    if (stray != value.items().end())
      throw InputError(format("a row of the picture is {}", stray->describe()), stray->line);
    return artworks.push_back(artworkOfRows(value, options));
  }
  const std::size_t before = artworks.size();
  if (const Literal* picture = formats::pictureIn(value)) {
    gatherArtworks(*picture, options, artworks);
  } else {
    for (const Literal& item : value.items()) gatherArtworks(item, options, artworks);
    for (const Literal::Member& member : value.members()) {
      // A list of words, such as tags, is not a picture unless its name says so.
      const auto items = member.value.items();
      if (items.empty() || items.front().text() == nullptr || value.members().size() == 1)
        gatherArtworks(member.value, options, artworks);
    }
  }
  if (value.isObject() && artworks.size() == before + 1)
    artworks.back().credits = formats::creditsIn(value, artworks.back().credits);
}

}  // namespace

bool isDataArt(std::string_view text) {
  const bool isXpmOrXbm =
      text.find("/* XPM */") != std::string_view::npos || text.find("_bits[]") != std::string_view::npos;
  return !isXpmOrXbm && isLiteralText(text) && text.find_first_of("01\"'Tt") != std::string_view::npos &&
         text.find_first_of(",:") != std::string_view::npos;
}

std::vector<Artwork> readDataArt(std::string_view text, const ArtworkOptions& options) {
  std::vector<Literal> values = readLiterals(text);
  // Rows that were pasted without the brackets around them all.
  const auto isBareRow = [](const Literal& value) { return value.isList() && isRowOfCells(value); };
  if (!values.empty() && std::ranges::all_of(values, isBareRow) && values.size() > 1)
    values = {Literal{Literal::List(values), values.front().line}};
  std::vector<Artwork> artworks;
  for (const Literal& value : values) gatherArtworks(value, options, artworks);
  if (artworks.empty())
    throw InputError(
        "this is not text art, nor data with a picture; give a list of rows, each a list of 0 and 1", 1);
  return artworks;
}

}  // namespace unriddle::nonogram
