// Text art. What an editor adds unseen is no part of the picture: empty lines at either end, and spaces after
// the rows of a picture that draws its blanks as dots.

#include "nonogram/artwork/text_art.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/format.h"
#include "core/text.h"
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

std::vector<std::u32string> rowsOfArt(std::string_view text) {
  const bool dotted = text.find('.') != std::string_view::npos;
  std::vector<std::u32string> rows;
  std::size_t emptyLines = 0;
  for (std::int64_t number = 1; !text.empty(); ++number) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (dotted) line = line.substr(0, line.find_last_not_of(kBlanks) + 1);
    if (line.empty()) {
      emptyLines += rows.empty() ? 0 : 1;
      continue;
    }
    if (rows.size() + emptyLines >= kMaxSide)
      throw InputError(format("text art may be at most {} lines high", kMaxSide), number);
    rows.resize(rows.size() + std::exchange(emptyLines, 0));
    rows.push_back(marksOf(line, number));
  }
  return rows;
}

}  // namespace

Artwork readTextArt(std::string_view text, int colours) {
  const auto rows = rowsOfArt(text);
  std::size_t width = 0;
  for (const auto& row : rows) width = std::max(width, row.size());
  if (width == 0) throw InputError("there is no picture in the input", 1);

  Artwork artwork{Picture(static_cast<int>(width), static_cast<int>(rows.size()))};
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
