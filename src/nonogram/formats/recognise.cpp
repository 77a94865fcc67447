// Most formats have a mark that no other has. Those that are bare numbers are each tried, and the one that
// gives a puzzle whose totals agree is taken.

#include <algorithm>
#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "nonogram/formats/each.h"

namespace unriddle::nonogram::formats {
namespace {

bool addsUpAs(Format candidate, Lines lines, ReadingOrder order) {
  try {
    const Entry entry = readAs(candidate, lines, order);
    return totalsAgree(entry.puzzle) || entry.otherWay;
  } catch (const InputError&) {
    return false;
  }
}

/// The formats of bare numbers that the first lines allow.
std::vector<Format> bareCandidates(Lines lines) {
  const auto numbersOn = [&](std::size_t index) -> std::size_t {
    if (index >= lines.size()) return 0;
    const auto words = splitWords(lines[index].text, kClueSeparators);
    return std::all_of(words.begin(), words.end(), isDigits) ? words.size() : 0;
  };
  const auto hasTab = [](const Line& line) { return line.text.find('\t') != std::string_view::npos; };
  std::vector<Format> candidates;
  if (numbersOn(0) == 2) candidates.push_back(Format::Nin);
  if (numbersOn(0) == 1 && numbersOn(1) == 1) candidates.push_back(Format::Cwd);
  if (numbersOn(0) > 0 && std::any_of(lines.begin(), lines.end(), hasTab))
    candidates.push_back(Format::Tournament);
  return candidates;
}

Format recogniseBare(Lines lines, const Line& first, ReadingOrder order) {
  auto candidates = bareCandidates(withoutComments(lines));
  if (candidates.empty()) {
    throw InputError(format("{} starts no nonogram format that is known; name one with --format, or use "
                            "`nonogram make` for a picture",
                            inQuotes(first.text)),
                     first.number);
  }
  const Format likeliest = candidates.front();
  if (candidates.size() > 1)
    std::erase_if(candidates, [&](Format each) { return !addsUpAs(each, lines, order); });
  if (candidates.size() > 1) {
    throw InputError(format("these numbers can be read as {} or as {}; settle it with --format",
                            nameOf(candidates[0]), nameOf(candidates[1])),
                     first.number);
  }
  return candidates.empty() ? likeliest : candidates.front();
}

const Line& onlyLine(const std::vector<Line>& written) {
  if (written.size() > 1) throw InputError("this format has one puzzle on each line", written[1].number);
  return written.front();
}

}  // namespace

Format recognise(Lines lines, ReadingOrder order) {
  const auto written = withoutComments(lines);
  const Line& first = written.empty() ? lines.front() : written.front();
  if (isTournamentHeading(first.text)) return Format::Tournament;
  if (isPatternId(first.text)) return Format::Pattern;
  if (isPuzzLink(first.text)) return Format::PuzzLink;
  if (looksLikeOlsak(lines)) return Format::Olsak;
  if (looksLikeNon(lines)) return Format::Non;
  if (looksLikeNono(lines)) return Format::Nono;
  if (looksLikeMk(lines)) return Format::Mk;
  if (looksPrinted(lines)) return Format::Hamaji;
  return recogniseBare(lines, first, order);
}

Entry readAs(Format format, Lines lines, ReadingOrder order) {
  const auto ordered = [&](Entry entry) {
    if (order.columnsFirst) std::swap(entry.puzzle.rows, entry.puzzle.columns);
    return entry;
  };
  switch (format) {
    case Format::Non:
      return readNon(lines);
    case Format::Nono:
      return ordered(readNono(lines));
    case Format::Hamaji:
      return looksLikeNono(lines) ? ordered(readNono(lines)) : readPrinted(lines);
    case Format::Nin:
      return readNin(lines, order);
    case Format::Mk:
      return readMk(lines, order);
    case Format::Cwd:
      return readCwd(lines, order);
    case Format::Olsak:
      return ordered(readOlsak(lines));
    case Format::Tournament:
      return readTournament(lines);
    case Format::Pattern:
      return readPattern(onlyLine(withoutBlanks(lines)));
    case Format::PuzzLink:
      return readPuzzLink(onlyLine(withoutBlanks(lines)));
    case Format::Xml:
      break;
  }
  throw InputError("this is not XML, which starts with `<`", lines.front().number);
}

}  // namespace unriddle::nonogram::formats
