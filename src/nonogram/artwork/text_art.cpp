#include "nonogram/artwork/text_art.h"

#include <algorithm>
#include <string>
#include <vector>

#include "core/format.h"
#include "core/text.h"
#include "nonogram/artwork/art_lines.h"
#include "nonogram/inks.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"

namespace unriddle::nonogram {
namespace {

constexpr std::size_t kTabStop = 8;

/// An accent, a joiner or a choice of style belongs to the character before it.
bool takesNoRoom(char32_t point) {
  return (point >= 0x300 && point < 0x370) || (point >= 0x200b && point <= 0x200d) ||
         (point >= 0xfe00 && point <= 0xfe0f);
}

/// A middle dot, a wide space, a braille pattern with no dots and two white squares count too.
bool isBlankMark(char32_t point) {
  return std::u32string_view(U". \u00b7\u3000\u2800\u25a1\u2b1c").find(point) != std::u32string_view::npos;
}

std::u32string marksOf(std::string_view line, std::int64_t number) {
  std::u32string marks;
  while (!line.empty()) {
    const char32_t point = takeCodePoint(line);
    if (point == '\t') {
      marks.resize(((marks.size() / kTabStop) + 1) * kTabStop, ' ');
    } else if (point < ' ') {
      throw InputError("this is neither text art nor a picture of a known kind; use PNG, JPEG or PBM",
                       number);
    } else if (!takesNoRoom(point)) {
      marks += point;
    }
    if (marks.size() > kMaxSide)
      throw InputError(format("text art may be at most {} characters wide", kMaxSide), number);
  }
  return marks;
}

std::vector<std::u32string> rowsOfArt(const ArtLines& art) {
  std::vector<std::u32string> rows;
  for (const auto& [line, number] : art.rows) {
    if (rows.size() == kMaxSide)
      throw InputError(format("text art may be at most {} lines high", kMaxSide), number);
    rows.push_back(marksOf(line, number));
  }
  return rows;
}

std::string remarkOn(const ArtLines& art) {
  std::vector<std::string> remarks;
  if (!art.title.empty())
    remarks.push_back(format("the first line, {}, is left out as a title", inQuotes(art.title)));
  if (looksLikeBits(art))
    remarks.emplace_back("0 counts as filled, like any mark; write . for a blank, and nothing between cells");
  return join(remarks, "; ");
}

}  // namespace

Artwork readTextArt(std::string_view text, int colours) {
  const ArtLines art = linesOfArt(text);
  const auto rows = rowsOfArt(art);
  std::size_t width = 0;
  for (const auto& row : rows) width = std::max(width, row.size());
  if (width == 0) throw InputError("there is no picture in the input", 1);

  Artwork artwork{Picture(static_cast<int>(width), static_cast<int>(rows.size()))};
  artwork.remark = remarkOn(art);
  if (colours > 1) artwork.palette.resize(1);
  std::u32string inks;
  const auto colourOfMark = [&](char32_t mark) {
    if (isBlankMark(mark) || colours == 1) return isBlankMark(mark) ? kBlank : kFilled;
    if (inks.find(mark) == std::u32string::npos) {
      if (std::ssize(inks) == colours) {
        throw InputError(format(
            "the text art has more than {} kinds of mark, and each is a colour; raise --colours", colours));
      }
      inks += mark;
      const char letter = mark < 0x7f ? static_cast<char>(mark) : ' ';
      artwork.palette.push_back({"", letter, spareRgb(lowerAscii({&letter, 1}).front(), artwork.palette)});
    }
    return static_cast<Colour>(inks.find(mark) + 1);
  };
  for (int row = 0; row < artwork.picture.height(); ++row) {
    std::transform(rows[row].begin(), rows[row].end(), &artwork.picture.at(row, 0), colourOfMark);
  }
  return artwork;
}

}  // namespace unriddle::nonogram
