#include "nonogram/playing/words.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/format.h"
#include "core/text.h"

namespace unriddle::nonogram {
namespace {

/// What the places along this line are called.
std::string_view placeWord(const Puzzle& puzzle, int line) {
  return line < puzzle.height() ? "column" : "row";
}

/// "column 3", or "columns 1 to 4, 7 and 9".
std::string nameOfPlaces(std::string_view word, const std::vector<int>& places) {
  std::vector<std::string> parts;
  for (std::size_t first = 0; first < places.size();) {
    std::size_t last = first;
    while (last + 1 < places.size() && places[last + 1] == places[last] + 1) ++last;
    if (last == first + 1) last = first;
    parts.push_back(last == first ? std::to_string(places[first] + 1)
                                  : format("{} to {}", places[first] + 1, places[last] + 1));
    first = last + 1;
  }
  return format("{}{} {}", word, places.size() > 1 ? "s" : "", listed(parts));
}

std::string nameOfStretch(std::string_view word, Stretch stretch) {
  std::vector<int> places;
  for (int place = stretch.begin; place < stretch.end; ++place) places.push_back(place);
  return nameOfPlaces(word, places);
}

/// "second ", where the move is about one block and the clue has others just like it.
std::string ordinalOf(const Clue& clue, const Move& move) {
  constexpr std::array kOrdinals{"first", "second",  "third",  "fourth", "fifth",
                                 "sixth", "seventh", "eighth", "ninth"};
  if (move.owners.length() != 1 || std::ranges::count(clue, clue[move.owners.begin]) == 1) return "";
  const std::size_t before =
      std::count(clue.begin(), clue.begin() + move.owners.begin, clue[move.owners.begin]);
  if (before < kOrdinals.size()) return format("{} ", kOrdinals[before]);
  const std::size_t number = before + 1;
  constexpr std::array kEndings{"th", "st", "nd", "rd"};
  return format("{}{} ", number, kEndings[number % 10 > 3 || number / 10 % 10 == 1 ? 0 : number % 10]);
}

/// What the narrowings tell of a line that the player has not yet been told: "columns 2 to 4 are blank".
std::string findingsIn(const PlayerBoard& player, int line, const std::vector<Narrowing>& narrowings) {
  // Cells that are decided, by their colour; then the others, by the colours that they lose.
  std::map<std::pair<bool, Candidates>, std::vector<int>> groups;
  for (const auto [place, kept] : narrowings) {
    const Candidates lost = player.board().cells()[player.line(line).cell(place)] & ~kept;
    groups[{!isDecided(kept), isDecided(kept) ? kept : lost}].push_back(place);
  }
  std::vector<std::string> findings;
  findings.reserve(groups.size());
  for (const auto& [group, places] : groups) {
    findings.push_back(format("{} {} {}{}", nameOfPlaces(placeWord(player.puzzle(), line), places),
                              places.size() > 1 ? "are" : "is", group.first ? "not " : "",
                              namesOfColours(player.puzzle(), group.second)));
  }
  return join(findings, "; ");
}

}  // namespace

std::string nameOfLine(const Puzzle& puzzle, int line) {
  return line < puzzle.height() ? format("row {}", line + 1)
                                : format("column {}", line - puzzle.height() + 1);
}

std::string nameOfColour(const Puzzle& puzzle, Colour colour) {
  return colour == kBlank ? "blank" : puzzle.colours() == 1 ? "filled" : puzzle.palette[colour].name;
}

std::string namesOfColours(const Puzzle& puzzle, Candidates colours) {
  std::vector<std::string> names;
  forEachColour(colours, [&](Colour colour) { names.push_back(nameOfColour(puzzle, colour)); });
  return listed(names, "or");
}

std::string capitalised(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') text.front() -= 'a' - 'A';
  return text;
}

std::string sentenceFor(const Puzzle& puzzle, std::span<const Link> branch) {
  constexpr std::size_t kMostUnnumbered = 3;
  const auto findingsOf = [&](const Link& link) {
    std::map<Colour, std::vector<std::string>> placed;
    std::map<Cell, Candidates> struck;
    for (const auto [cell, colour] : link.place) placed[colour].push_back(nameOf(cell));
    for (const auto [cell, colour] : link.eliminate) struck[cell] |= only(colour);
    std::vector<std::string> findings;
    findings.reserve(placed.size() + struck.size());
    for (const auto& [colour, cells] : placed)
      findings.push_back(
          format("{} {} {}", listed(cells), cells.size() > 1 ? "are" : "is", nameOfColour(puzzle, colour)));
    for (const auto& [cell, colours] : struck)
      findings.push_back(format("{} is not {}", nameOf(cell), namesOfColours(puzzle, colours)));
    return join(findings, ", and ");
  };
  std::string text = format("Suppose that {}.", findingsOf(branch.front()));
  const auto links = branch.subspan(1);
  for (std::size_t index = 0; index < links.size(); ++index) {
    const Link& link = links[index];
    const std::string line = format("{} {}", link.line->isRow ? "row" : "column", link.line->index + 1);
    text += links.size() > kMostUnnumbered ? format(" ({}) ", index + 1) : " ";
    text += link.broken ? format("Now {} has no way to fit its clue.", line)
                        : format("Then by {}, {}.", line, findingsOf(link));
  }
  return text;
}

std::string sentenceFor(const PlayerBoard& player, int line, const Move& move) {
  const Puzzle& puzzle = player.puzzle();
  const LineMoves& easiest = player.movesOf(line);
  const std::string_view word = placeWord(puzzle, line);
  const std::string block =
      (easiest.technique == Technique::Edge ? "" : ordinalOf(*player.line(line).clue, move)) +
      (puzzle.colours() > 1 ? puzzle.palette[move.block.colour].name + " block" : "block");
  const int length = move.block.length;
  const std::string subject = nameOfStretch(word, move.subject);
  const std::string covered = nameOfStretch(word, move.covered);
  const std::string_view given =
      easiest.reasoning == Reasoning::Simple ? "" : "given the cells filled so far, ";
  const auto so = [&](const std::string& reason) {
    return format("{}, so {}", reason, findingsIn(player, line, move.narrowings));
  };
  const auto reason = [&]() -> std::string {
    switch (easiest.technique) {
      case Technique::FinishedLine:
        return so(player.line(line).clue->empty() ? "the clue has no blocks" : "every block is in place");
      case Technique::Overlap:
        if (length == 0)
          return so(format("the blocks and the gaps between them need all {} cells", move.subject.length()));
        if (move.subject.length() == player.line(line).length) {
          return format("the {} of {} in {} must cover {}", block, length,
                        counted(move.subject.length(), "cell"), covered);
        }
        if (move.subject.length() == length)
          return format("{}the {} of {} fits only at {}", given, block, length, subject);
        return format("{}the {} of {} can slide only within {}, so it must cover {}", given, block, length,
                      subject, covered);
      case Technique::FinishedBlock:
        return so(format("the {} of {} at {} is finished", block, length, subject));
      case Technique::Edge:
        return format("the {} at {} is at least {} long and has little room on one side, so it must cover {}",
                      block, subject, length, covered);
      case Technique::SmallGap:
        return so(format("the gap of {} is too small for any block that could go there",
                         counted(move.subject.length(), "cell")));
      case Technique::Colours:
        return so("each colour reaches only as far as its blocks can slide");
      case Technique::Joining:
        return so(
            format("the runs in {} can only belong to the {} of {} and must join", subject, block, length));
      case Technique::Splitting:
        return so(format("joining the runs in {} would make a {} of {} or more, and none can be there",
                         subject, block, length));
      case Technique::OutOfReach:
        return so("the blocks must take in the cells filled so far and cannot reach everywhere");
      default:
        return format("in every way that the clue can still be placed, {}",
                      findingsIn(player, line, move.narrowings));
    }
  };
  return format("{}: {}.", capitalised(nameOfLine(puzzle, line)), reason());
}

}  // namespace unriddle::nonogram
