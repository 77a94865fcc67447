#include "nonogram/search/clauses.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace unriddle::nonogram {

std::int64_t Clauses::sizeFor(const Puzzle& puzzle, const Board& board, Meter& meter) {
  std::int64_t size = 0;
  for (const Line& line : linesOf(puzzle)) {
    meter.spend(line.length * (std::ssize(*line.clue) + 10));
    for (const auto& starts : blockStarts(line, board)) size += 4 * (starts.back() - starts.front());
  }
  return size;
}

Clauses::Clauses(const Puzzle& puzzle, Board board, Findings& findings, Meter& meter)
    : findings_(&findings), meter_(&meter), board_(std::move(board)), lines_(linesOf(puzzle)) {
  // Simplifying the clauses gains nothing here, and its long steps would overrun a timeout.
  solver_.tune("inprocessing", 0);
  solver_.tune("lucky", 0);
  true_ = solver_.newVariable();
  solver_.addClause({true_});
  firstOfCell_.resize(board_.cells().size());
  for (int cell = 0; cell < std::ssize(firstOfCell_); ++cell) addCell(cell);
  for (const Line& line : lines_) addLine(line);
}

void Clauses::advance(Effort effort) {
  const auto perConflict = static_cast<Effort>(10'000 + 200 * std::sqrt(size_));  // as measured
  while (!findings_->done()) {
    const std::vector<Picture> known = findings_->solutions();
    for (; excluded_ < known.size(); ++excluded_) {
      exclude(known[excluded_]);
      follow(known[excluded_]);
    }
    const auto conflicts = static_cast<int>(std::min<Effort>(effort / perConflict + 1, 1'000'000));
    const sat::Result result = solver_.solve(meter_->context(), conflicts);
    if (result == sat::Result::Unsatisfiable) findings_->addProof();
    if (result != sat::Result::Satisfiable) break;
    findings_->addSolution(model());
  }
  meter_->spend(effort);
}

/// A cell with two candidates needs only one variable.
void Clauses::addCell(int cell) {
  const int candidates = std::popcount(board_.cells()[cell]);
  if (candidates == 1) return;
  firstOfCell_[cell] = solver_.newVariables(candidates == 2 ? 1 : candidates);
  if (candidates == 2) return;
  std::vector<sat::Literal> colours;
  forEachColour(board_.cells()[cell], [&](Colour colour) { colours.push_back(has(cell, colour)); });
  solver_.addExactlyOne(colours);
  meter_->spend(2 * kEffortPerClause * candidates);
}

void Clauses::addLine(const Line& line) {
  std::vector<Placing>& placings = placings_.emplace_back();
  for (std::vector<int>& starts : blockStarts(line, board_)) {
    const sat::Literal first = solver_.newVariables(static_cast<int>(starts.size()) - 1);
    placings.push_back({(*line.clue)[placings.size()], std::move(starts), first});
  }
  const Placing* before = nullptr;
  for (const Placing& placing : placings) {
    addGap(line, before, &placing);
    addBlock(line, placing);
    before = &placing;
  }
  addGap(line, before, nullptr);
}

/// A block has one start, and colours the cells from there.
void Clauses::addBlock(const Line& line, const Placing& placing) {
  const auto [length, colour] = placing.block;
  for (const int start : placing.starts) add({-startsBy(placing, start - 1), startsBy(placing, start)});
  for (int place = placing.starts.front(); place < placing.starts.back() + length; ++place) {
    add({-startsBy(placing, place), startsBy(placing, place - length), has(line.cell(place), colour)});
  }
}

/// Neighbouring blocks keep their order, with blanks between. A null block is the line's end.
void Clauses::addGap(const Line& line, const Placing* before, const Placing* after) {
  const int from = before != nullptr ? before->starts.front() + before->block.length : 0;
  const int to = after != nullptr ? after->starts.back() : line.length;
  for (int place = from; place < to; ++place) {
    const sat::Literal hasEnded = before != nullptr ? startsBy(*before, place - before->block.length) : true_;
    const sat::Literal hasBegun = after != nullptr ? startsBy(*after, place) : -true_;
    add({-hasEnded, hasBegun, has(line.cell(place), kBlank)});
  }
  if (before == nullptr || after == nullptr) return;
  const int distance = before->block.length + (before->block.colour == after->block.colour ? 1 : 0);
  for (const int start : after->starts) add({-startsBy(*after, start), startsBy(*before, start - distance)});
}

void Clauses::add(std::initializer_list<sat::Literal> literals) {
  if (std::ranges::find(literals, true_) != literals.end()) return;
  solver_.addClause(literals);
  meter_->spend(kEffortPerClause);
  ++size_;
}

void Clauses::exclude(const Picture& solution) {
  std::vector<sat::Literal> differences;
  for (int cell = 0; cell < std::ssize(firstOfCell_); ++cell) {
    if (firstOfCell_[cell] != 0) differences.push_back(-has(cell, solution.cells()[cell]));
  }
  solver_.addClause(differences);
}

/// Has the solver look near this solution first, where a second is likeliest.
void Clauses::follow(const Picture& solution) {
  for (int cell = 0; cell < std::ssize(firstOfCell_); ++cell) {
    if (firstOfCell_[cell] == 0) continue;
    forEachColour(board_.cells()[cell], [&](Colour colour) {
      solver_.prefer(solution.cells()[cell] == colour ? has(cell, colour) : -has(cell, colour));
    });
  }
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    const Line& line = lines_[index];
    int place = 0;
    for (const Placing& placing : placings_[index]) {
      while (solution.cells()[line.cell(place)] == kBlank) ++place;
      for (int i = 0; i + 1 < std::ssize(placing.starts); ++i) {
        solver_.prefer(place <= placing.starts[i] ? placing.first + i : -(placing.first + i));
      }
      place += placing.block.length;
    }
  }
}

sat::Literal Clauses::has(int cell, Colour colour) const {
  const Candidates candidates = board_.cells()[cell];
  if (!allows(candidates, colour)) return -true_;
  if (isDecided(candidates)) return true_;
  const int rank = std::popcount(candidates & (only(colour) - 1));
  if (std::popcount(candidates) > 2) return firstOfCell_[cell] + rank;
  return rank == 0 ? firstOfCell_[cell] : -firstOfCell_[cell];
}

sat::Literal Clauses::startsBy(const Placing& placing, int place) const {
  if (place < placing.starts.front()) return -true_;
  if (place >= placing.starts.back()) return true_;
  return placing.first +
         static_cast<int>(std::ranges::upper_bound(placing.starts, place) - placing.starts.begin()) - 1;
}

Picture Clauses::model() const {
  Picture picture(board_.width(), board_.height());
  for (int cell = 0; cell < std::ssize(firstOfCell_); ++cell) {
    forEachColour(board_.cells()[cell], [&](Colour colour) {
      if (solver_.holds(has(cell, colour))) picture.cells()[cell] = colour;
    });
  }
  return picture;
}

}  // namespace unriddle::nonogram
