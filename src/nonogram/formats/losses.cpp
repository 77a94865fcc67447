// Two tests. Each puzzle must read back as it was; and each word of the text must come again when the puzzles
// are written in their own formats, or else it stood in a comment or a key that the reader skipped.

#include "unriddle/nonogram/losses.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <utility>

#include "core/format.h"
#include "core/lines.h"
#include "core/text.h"
#include "nonogram/formats/entities.h"
#include "nonogram/inks.h"

namespace unriddle::nonogram::formats {
namespace {

// Other spellings of what the writers write, and the frame of an XML file.
constexpr std::string_view kWordsOfNoContent =
    "0 rows columns cols width height name author by title licence license colour color collection "
    "catalogue palette length letter rgb xml version encoding utf 8 1 iso 8859 standalone yes no doctype pbn "
    "system http https webpbn com 3 dtd puzzleset";

template <class Visit>
void forEachWord(std::string_view text, Visit visit) {
  const auto isPart = [](char mark) {
    return isLetter(mark) || isDigit(mark) || static_cast<unsigned char>(mark) >= 0x80;
  };
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), isPart)) != text.end();) {
    const auto end = std::find_if_not(at, text.end(), isPart);
    visit(lowerAscii(std::string(std::exchange(at, end), end)));
  }
}

std::string fileOf(const Entry& entry, Format target) {
  return format("{}{}{}", opening(target), writeEntry(entry, target, 1), closing(target));
}

std::string_view partLost(const Entry& entry, const Entry& back) {
  const auto sameColours =
      std::ranges::equal(entry.puzzle.palette, back.puzzle.palette, {}, &Ink::rgb, &Ink::rgb);
  if (entry.puzzle.credits != back.puzzle.credits) return "title or other credits";
  if (entry.puzzle.goal && entry.puzzle.goal != back.puzzle.goal) return "goal";
  if (entry.saved && entry.saved != back.saved) return "saved game";
  return sameColours ? "" : "colours";
}

[[noreturn]] void refuseLoss(const std::string& what, std::int64_t line) {
  throw InputError(format("converting this file in place would lose {}; write to another file", what), line);
}

}  // namespace

void requireNothingLost(std::string_view text, std::span<const Entry> entries, Format target) {
  std::set<std::string> kept;
  std::set<std::uint32_t> colours{0x000000, 0xFFFFFF};
  const auto keep = [&](std::string word) { kept.insert(std::move(word)); };
  forEachWord(kWordsOfNoContent, keep);
  for (const Entry& entry : entries) {
    StringSource source(fileOf(entry, target));
    const std::string_view lost = partLost(entry, Reader(source, target).next().value_or(Entry{}));
    if (!lost.empty()) refuseLoss(format("the puzzle's {}", lost), entry.line);
    forEachWord(decodeEntities(fileOf(entry, entry.format.value_or(Format::Xml))), keep);
    keep(std::to_string(&entry - entries.data() + 1));
    for (const Ink& ink : entry.puzzle.palette) colours.insert(ink.rgb);
  }
  for (const NumberedLine line : EachLine(text)) {
    forEachWord(decodeEntities(line.text), [&](const std::string& word) {
      if (!kept.contains(word) && !colours.contains(rgbOf(word).value_or(UINT32_MAX)))
        refuseLoss(inQuotes(trim(line.text)), line.number);
    });
  }
}

}  // namespace unriddle::nonogram::formats
