// Aligned exclusion: list the ways to fill two or three cells, and drop those that repeat a digit in a
// house or take every candidate from a cell that sees them all (an excluder). A candidate that is left in
// no way of filling them is false.

#include <cassert>
#include <span>

#include "core/text.h"
#include "sudoku/techniques/families.h"

namespace unriddle::sudoku::techniques {
namespace {

/// The digits that a last cell must avoid, once the others have taken `used`.
Digits forbiddenAfter(const Position& position, CellSet excluders, Digits used) {
  Digits forbidden = 0;
  for (const int excluder : Members(excluders)) {
    const Digits left = position.candidates(excluder) & ~used;
    if (left == 0) return ~Digits{0};
    if (!hasSeveral(left)) forbidden |= left;
  }
  return forbidden;
}

/// Keeps the excluders that the cells could empty at all.
CellSet threatenedAmong(const Position& position, CellSet excluders, Digits digits) {
  for (const int excluder : Members(excluders)) {
    if (!within(position.candidates(excluder), digits)) excluders &= ~cellBit(excluder);
  }
  return excluders;
}

/// `digit` if the two cells see each other, and otherwise nothing.
Digits clash(const Layout& layout, int one, int other, int digit) {
  return (layout.peersOf(one) & cellBit(other)) != 0 ? only(digit) : 0;
}

/// Lists the ways to fill the cells, each as far as the excluder that it empties.
class FillingList {
 public:
  FillingList(const Position& position, CellSet excluders, Reason& why)
      : position_(&position), excluders_(excluders), why_(&why), say_(position.layout()) {}

  void refute(int cell, int digit, const std::vector<int>& others) {
    formatTo(why_->text, "Suppose {} is {}, and try each way to fill {}:\n", say_.cell(cell),
             Words::digit(digit), say_.cells(others));
    filled_ = {{cell, digit}};
    extend(others);
  }

 private:
  void extend(std::span<const int> rest) {
    Digits used = 0;
    for (const Candidate& each : filled_) used |= only(each.digit);
    for (const int excluder : Members(excluders_)) {
      const Digits digits = position_->candidates(excluder);
      if (!within(digits, used)) continue;
      why_->mark(excluder, digits, StepRole::Excluder);
      return addLine(format("{} loses all of {}", say_.cell(excluder), Words::digits(digits)));
    }
    assert(!rest.empty());
    Digits open = position_->candidates(rest.front());
    for (const auto& [cell, digit] : filled_) open &= ~clash(position_->layout(), cell, rest.front(), digit);
    if (open == 0) return addLine(format("{} has no digit left", say_.cell(rest.front())));
    for (const int digit : digitsIn(open)) {
      filled_.push_back({rest.front(), digit});
      extend(rest.subspan(1));
      filled_.pop_back();
    }
  }

  void addLine(const std::string& failure) {
    std::vector<std::string> digits;
    digits.reserve(filled_.size());
    for (const auto& [cell, digit] : filled_)
      digits.push_back(format("{} in {}", Words::digit(digit), say_.cell(cell)));
    formatTo(why_->text, "{}. With {}, {}.\n", ++lines_, listed(digits), failure);
  }

  const Position* position_;
  CellSet excluders_;
  Reason* why_;
  Words say_;
  std::vector<Candidate> filled_;
  int lines_ = 0;
};

bool offerExclusion(Search& search, std::span<const int> cells, std::span<const Digits> possible,
                    CellSet excluders) {
  search.draft(cells.size() == 2 ? Technique::AlignedPair : Technique::AlignedTriple);
  for (std::size_t index = 0; index < cells.size(); ++index) search.remove(cells[index], ~possible[index]);
  return search.offer([&](const Words&, Reason& why) {
    CellSet all = 0;
    for (const int cell : cells) all |= cellBit(cell);
    why.markAll(all, kAnyDigit, StepRole::Base);
    FillingList list(search.position(), excluders, why);
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const int cell = cells[index];
      for (const int digit : digitsIn(search.position().candidates(cell) & ~possible[index]))
        list.refute(cell, digit, listOf(all & ~cellBit(cell)));
    }
    why.text += "Every way leaves a cell empty";
    why.cells = listOf(all | excluders);
  });
}

bool offerAlignedPair(Search& search, int a, int b, CellSet excluders) {
  const Position& position = search.position();
  excluders = threatenedAmong(position, excluders, position.candidates(a) | position.candidates(b));
  if (!hasSeveral(excluders)) return false;
  std::array<Digits, 2> possible{};
  for (const int first : digitsIn(position.candidates(a))) {
    const Digits seconds = position.candidates(b) & ~clash(search.layout(), a, b, first) &
                           ~forbiddenAfter(position, excluders, only(first));
    if (seconds != 0) possible = {possible[0] | only(first), possible[1] | seconds};
  }
  return offerExclusion(search, std::array{a, b}, possible, excluders);
}

bool offerAlignedTriple(Search& search, int a, int b, int c, CellSet excluders) {
  const Position& position = search.position();
  const Layout& layout = search.layout();
  const std::array candidates{position.candidates(a), position.candidates(b), position.candidates(c)};
  excluders = threatenedAmong(position, excluders, candidates[0] | candidates[1] | candidates[2]);
  if (!hasSeveral(excluders)) return false;
  std::array<Digits, 3> possible{};
  for (const int first : digitsIn(candidates[0])) {
    for (const int second : digitsIn(candidates[1] & ~clash(layout, a, b, first))) {
      const Digits thirds = candidates[2] & ~clash(layout, a, c, first) & ~clash(layout, b, c, second) &
                            ~forbiddenAfter(position, excluders, only(first) | only(second));
      if (thirds != 0)
        possible = {possible[0] | only(first), possible[1] | only(second), possible[2] | thirds};
    }
  }
  return possible != candidates && offerExclusion(search, std::array{a, b, c}, possible, excluders);
}

/// Visits each pair of empty cells that has several of `small` as common peers, until `visit` returns true.
template <class Visit>
void forEachAlignedPair(Search& search, CellSet small, const Visit& visit) {
  const Layout& layout = search.layout();
  const CellSet empty = search.planes().empty;
  for (const int b : Members(empty)) {
    CellSet seeOne = 0;
    CellSet seeSeveral = 0;
    for (const int excluder : Members(small & layout.peersOf(b))) {
      seeSeveral |= seeOne & layout.peersOf(excluder);
      seeOne |= layout.peersOf(excluder);
    }
    for (const int a : Members(empty & seeSeveral & (cellBit(b) - 1))) {
      if (visit(a, b, small & layout.peersOf(a) & layout.peersOf(b))) return;
    }
  }
}

}  // namespace

void findAlignedPair(Search& search) {
  forEachAlignedPair(search, search.planes().withTwo, [&](int a, int b, CellSet excluders) {
    return offerAlignedPair(search, a, b, excluders);
  });
}

void findAlignedTriple(Search& search) {
  const Layout& layout = search.layout();
  const CellSet small = search.planes().withTwo | search.planes().withThree;
  forEachAlignedPair(search, small, [&](int a, int b, CellSet excluders) {
    CellSet thirds = small & (layout.peersOf(a) | layout.peersOf(b)) & ~cellBit(a) & ~cellBit(b);
    if ((small & cellBit(b)) != 0) {
      // Some of these triples were met before, with b as their third cell.
      thirds &= ~((cellBit(b) - 1) & ((layout.peersOf(b) & cellBit(a)) != 0 ? small : layout.peersOf(b)));
    }
    for (const int c : Members(thirds)) {
      const CellSet common = excluders & layout.peersOf(c);
      if (hasSeveral(common) && offerAlignedTriple(search, a, b, c, common)) return true;
    }
    return false;
  });
}

}  // namespace unriddle::sudoku::techniques
