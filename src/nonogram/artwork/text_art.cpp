#include "nonogram/artwork/text_art.h"

#include <algorithm>
#include <set>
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

std::string textOfMark(char32_t mark) {
  std::string text;
  appendUtf8(text, mark);
  return inQuotes(text);
}

[[noreturn]] void refuseSourceText(std::string_view kind) {
  throw InputError(
      format("this is not text art, but {}; save the picture as PNG or PBM, or draw it with # and .", kind),
      1);
}

void refuseKnownSourceText(std::string_view text) {
  const std::string_view start = text.substr(0, 2000);
  const auto has = [&](std::string_view words) { return start.find(words) != std::string_view::npos; };
  if (has("/* XPM */") || has("! XPM2") || (has("static ") && has("char")))
    refuseSourceText("the source text of an XPM or XBM picture");
  if (has("#define ") || has("#include ")) refuseSourceText("source code");
  if (has("<svg") || has("<html") || has("<!DOCTYPE") || has("<puzzle")) refuseSourceText("XML or HTML");
  if (start.starts_with("%!PS") || start.starts_with("P7\n")) refuseSourceText("a PostScript or PAM picture");
}

/// An array that could not be read as data would otherwise become a picture of its own brackets.
void refuseBracketedRows(const std::vector<ArtLine>& rows) {
  const auto isBracketed = [](const ArtLine& row) {
    const std::string_view text = trim(row.text, " \t,;\"");
    const std::string_view inner = trim(text, "[]{}");
    return inner.size() + 2 <= text.size() && inner.size() > 2 && isDigit(inner.front()) &&
           isDigit(inner.back()) && inner.find_first_not_of("0123456789,; \t\"") == std::string_view::npos;
  };
  if (std::ranges::count_if(rows, isBracketed) < 2) return;
  throw InputError(
      "this is not text art, but an array that cannot be read; part its numbers with commas, and "
      "take out any text above it",
      std::ranges::find_if(rows, isBracketed)->number);
}

/// Prose and code use much of the alphabet, on lines of all lengths.
void refuseWords(const std::vector<std::u32string>& rows, int colours) {
  constexpr int kMostLetters = 12;
  std::set<char32_t> letters;
  std::set<std::size_t> widths;
  for (const std::u32string& row : rows) {
    widths.insert(row.size());
    for (const char32_t mark : row) {
      if (mark >= 'a' && mark <= 'z') letters.insert(mark);
    }
  }
  if (std::ssize(letters) > std::max(kMostLetters, colours) && widths.size() > 1) refuseSourceText("words");
}

char32_t namedBlank(std::string_view name, const std::set<char32_t>& marks) {
  const std::u32string named = marksOf(name, 0);
  if (named.size() != 1) throw InputError(format("--blank must be one character, not {}", inQuotes(name)));
  // A table's zeros are dots by now.
  if (!marks.contains(named[0]) && (named[0] != '0' || !marks.contains('.')))
    throw InputError(format("--blank is {}, and the picture has no such mark", inQuotes(name)));
  return named[0];
}

/// The mark that is blank besides the usual ones; 0 if there is none.
char32_t otherBlankOf(const std::vector<std::u32string>& rows, const ArtworkOptions& options) {
  std::set<char32_t> marks;
  for (const std::u32string& row : rows) marks.insert(row.begin(), row.end());
  if (!options.blank.empty()) return namedBlank(options.blank, marks);
  constexpr char32_t kLightShade = kOtherBlanks.front();
  const auto inks = std::ssize(marks) - std::ranges::count_if(marks, isUsualBlank);
  if (inks < 2) return 0;
  if (marks.contains(kLightShade) && options.colours == 1) return kLightShade;
  if (marks == std::set<char32_t>{' ', '0', '1'} && options.colours == 1) return '0';
  if (inks < std::ssize(marks)) return 0;
  const auto likeliest =
      std::ranges::find_if(kOtherBlanks, [&](char32_t mark) { return marks.contains(mark); });
  const bool isTossUp = marks.contains('-') && marks.contains('_');
  if (likeliest != kOtherBlanks.end() && !isTossUp) return *likeliest;
  const auto isFull = [&](const std::u32string& row) { return row.size() == rows.front().size(); };
  if (options.colours > 1 || !std::ranges::all_of(rows, isFull)) return 0;
  throw InputError(format("the picture has {} and {} but no known blank, and would be a solid block; say "
                          "with --blank which mark is the blank",
                          textOfMark(*marks.begin()), textOfMark(*marks.rbegin())),
                   1);
}

}  // namespace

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

Artwork artworkOfMarks(const std::vector<std::u32string>& rows, const ArtworkOptions& options) {
  const int colours = std::clamp(options.colours, 1, kMaxColours);
  std::size_t width = 0;
  for (const auto& row : rows) width = std::max(width, row.size());
  if (width == 0) throw InputError("there is no picture in the input", 1);

  Artwork artwork{Picture(static_cast<int>(width), static_cast<int>(rows.size()))};
  const char32_t blank = otherBlankOf(rows, options);
  const bool isNamed = !options.blank.empty();
  if (blank != 0 && blank != '0' && !isNamed)
    artwork.remark = format("{} is read as the blank; --blank names another", textOfMark(blank));
  // Between a named blank and one other mark there is no doubt, even if that one is a dot.
  const auto isInk = [&](char32_t mark) { return mark != blank && !isUsualBlank(mark); };
  const bool usualIsInk = isNamed && std::ranges::none_of(rows, [&](const std::u32string& row) {
                            return std::ranges::any_of(row, isInk);
                          });
  if (colours > 1) artwork.palette.resize(1);
  std::u32string inks;
  const auto colourOfMark = [&](char32_t mark) {
    if (usualIsInk ? mark == blank : !isInk(mark)) return kBlank;
    if (colours == 1) return kFilled;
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

Artwork readTextArt(std::string_view text, const ArtworkOptions& options) {
  refuseKnownSourceText(text);
  ArtLines art = linesOfArt(text, options.blank);
  refuseBracketedRows(art.rows);
  std::vector<std::u32string> rows;
  for (const auto& [line, number] : art.rows) {
    if (rows.size() == kMaxSide)
      throw InputError(format("text art may be at most {} lines high", kMaxSide), number);
    rows.push_back(marksOf(line, number));
  }
  refuseWords(rows, options.colours);
  Artwork artwork = artworkOfMarks(rows, options);
  if (!artwork.remark.empty()) art.remarks.push_back(artwork.remark);
  artwork.remark = join(art.remarks, "; ");
  return artwork;
}

}  // namespace unriddle::nonogram
