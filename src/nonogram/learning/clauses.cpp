#include "nonogram/learning/clauses.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace unriddle::nonogram {

Clauses::Size Clauses::sizeFor(const Puzzle& puzzle, const Board& board, Meter& meter) {
  Size size{std::ssize(board.cells()) * (puzzle.colours() > 1 ? puzzle.colours() + 1 : 1)};
  for (const Line& line : linesOf(puzzle)) {
    meter.spend(line.effort());
    for (const auto& starts : blockStarts(line, board)) {
      size.literals += starts.back() - starts.front() + 1;
      size.looseBlocks += starts.size() > 1 ? 1 : 0;
    }
  }
  return size;
}

Clauses::Clauses(const Puzzle& puzzle, Board board, Findings& findings, Meter& meter)
    : findings_(&findings),
      meter_(&meter),
      board_(std::move(board)),
      lines_(linesOf(puzzle)),
      paletteSize_(puzzle.colours() + 1),
      longest_(std::max(puzzle.width(), puzzle.height())),
      lost_(lostOf(static_cast<int>(lines_.size()), false, kBlank)),
      learner_(numberVariables(), meter) {
  std::vector<Literal> noColour(paletteSize_);
  for (int cell = 0; cell < std::ssize(board_.cells()); ++cell) {
    if (std::popcount(board_.cells()[cell]) <= 2) continue;
    std::ranges::transform(std::span(colours_).subspan(cell * paletteSize_, paletteSize_), noColour.begin(),
                           negated);
    learner_.addNogood(noColour);
  }
  for (const Line& line : lines_) forbidStrayRuns(line);
}

/// Rules out each short run of a colour that no block could be, or be part of. The three rules imply this,
/// but only by trying every block in turn.
void Clauses::forbidStrayRuns(const Line& line) {
  constexpr int kLongestRun = 6;
  // For each place and colour, a bit for each length of block that may start there; and the most cells
  // that a block may cover from there on.
  std::vector<std::uint32_t> lengths(line.length * paletteSize_);
  std::vector<int> reaches(lengths.size());
  const auto starts = blockStarts(line, board_);
  for (std::size_t block = 0; block < starts.size(); ++block) {
    const auto [length, colour] = (*line.clue)[block];
    for (const int start : starts[block]) {
      if (length <= kLongestRun) lengths[start * paletteSize_ + colour] |= 1U << length;
      int& reach = reaches[start * paletteSize_ + colour];
      reach = std::max<int>(reach, length);
    }
  }
  const auto hasAt = [&](int place, Colour colour) {
    return place < 0 || place >= line.length ? kFalse : has(line.cell(place), colour);
  };
  std::vector<Literal> run;
  for (int slot = 0; slot < std::ssize(reaches); ++slot) {
    const int place = slot / paletteSize_;
    const auto colour = static_cast<Colour>(slot % paletteSize_);
    if (place > 0) reaches[slot] = std::max(reaches[slot], reaches[slot - paletteSize_] - 1);
    if (colour == kBlank || !allows(board_.cells()[line.cell(place)], colour)) continue;
    meter_->spend(kEffortPerLiteral);
    run.clear();
    for (int length = 1; length <= std::min(reaches[slot] + 1, kLongestRun); ++length) {
      run.push_back(hasAt(place + length - 1, colour));
      if ((lengths[slot] >> length & 1) != 0) continue;
      if (length <= reaches[slot])
        run.insert(run.end(), {negated(hasAt(place - 1, colour)), negated(hasAt(place + length, colour))});
      learner_.addNogood(run);
      run.resize(length);
    }
  }
}

/// Sets up all that the learner is declared after.
std::vector<Domain> Clauses::numberVariables() {
  std::vector<Domain> domains;
  for (const Line& line : lines_) addLine(line, domains);
  firstViews_.push_back(static_cast<View>(placings_.size()));
  colours_.assign(board_.cells().size() * paletteSize_, kFalse);
  for (int row = 0; row < board_.height(); ++row) {
    for (int column = 0; column < board_.width(); ++column) addCell(row, column, domains);
  }
  return domains;
}

void Clauses::addLine(const Line& line, std::vector<Domain>& domains) {
  const auto index = static_cast<int>(firstViews_.size());
  firstViews_.push_back(static_cast<View>(placings_.size()));
  const auto starts = blockStarts(line, board_);
  const auto blocks = static_cast<int>(starts.size());
  const auto blockAt = [&](int block) {
    return block < 0 || block >= blocks ? Block{0, kBlank} : (*line.clue)[block];
  };
  for (int block = -1; block <= blocks; ++block) {
    const Block own = blockAt(block);
    const auto placing = [&](Literal origin, Block previous, bool backwards) {
      return Placing{origin,
                     own.length,
                     previous.length + (previous.colour == own.colour ? 1 : 0),
                     own.colour,
                     line.cell(backwards ? line.length - 1 : 0) * paletteSize_,
                     (backwards ? -line.stride : line.stride) * paletteSize_,
                     lostOf(index, backwards, own.colour),
                     lostOf(index, backwards, kBlank)};
    };
    placings_.push_back(placing(atMost(domains.size(), 0), blockAt(block - 1), false));
    placings_.push_back(
        placing(reversed(atMost(domains.size(), line.length - own.length)), blockAt(block + 1), true));
    const int end = block < 0 ? 0 : line.length;
    domains.push_back(own.length == 0 ? Domain{end, end}
                                      : Domain{starts[block].front(), starts[block].back()});
    meter_->spend(kEffortPerLiteral * (domains.back().high - domains.back().low));
  }
}

template <class Visit>
inline void Clauses::forEachLostBit(Strike strike, Visit visit) const {
  const auto [row, column, colour] = strike;
  const int down = board_.height() + column;
  visit(lostOf(row, false, colour) + column);
  visit(lostOf(row, true, colour) + board_.width() - 1 - column);
  visit(lostOf(down, false, colour) + row);
  visit(lostOf(down, true, colour) + board_.height() - 1 - row);
}

/// A cell with two candidates needs only one variable.
void Clauses::addCell(int row, int column, std::vector<Domain>& domains) {
  meter_->spend(kEffortPerLiteral);
  const auto about = [&](Colour colour) {
    return Strike{static_cast<std::uint16_t>(row), static_cast<std::uint16_t>(column), colour};
  };
  const auto addVariable = [&](CellNews ifTrue, CellNews ifFalse) {
    cellNews_.insert(cellNews_.end(), {ifTrue, ifFalse});
    domains.push_back({0, 1});
    return atMost(domains.size() - 1, 0);
  };
  const Candidates candidates = board_.at(row, column);
  forEachColour(anyOf(paletteSize_ - 1) & ~candidates, [&](Colour colour) {
    forEachLostBit(about(colour), [&](std::uint32_t bit) { lost_.set(bit); });
  });
  Literal* const literals = &colours_[(row * board_.width() + column) * paletteSize_];
  const Colour one = colourOf(candidates);
  if (isDecided(candidates)) {
    literals[one] = kTrue;
  } else if (std::popcount(candidates) == 2) {
    const Colour other = colourOf(candidates & ~only(one));
    literals[one] = addVariable({about(other), false}, {about(one), false});
    literals[other] = negated(literals[one]);
  } else {
    forEachColour(candidates, [&](Colour colour) {
      literals[colour] = addVariable({about(colour), true}, {about(colour), false});
    });
  }
}

void Clauses::advance(Effort effort) {
  const Effort until = meter_->spent() + effort;
  const std::vector<Picture> known = findings_->solutions();
  for (; excluded_ < known.size(); ++excluded_) {
    if (!exclude(known[excluded_])) return findings_->addProof();
    follow(known[excluded_]);
  }
  undoStrikes();
  while (meter_->spent() < until && !findings_->done()) {
    if (!propagate()) {
      if (!learner_.learn()) return findings_->addProof();
      undoStrikes();
      continue;
    }
    learner_.restartIfDue();
    undoStrikes();
    if (!learner_.decide()) {
      findings_->addSolution(model());
      return advance(until - meter_->spent());
    }
  }
}

bool Clauses::propagate() {
  while (learner_.hasNews()) {
    while (learner_.hasNews()) {
      const Trail::Entry& news = learner_.news();
      if (!(viewOf(news.bound) < firstViews_.back() ? heedStart(news) : heedCell(news.bound))) return false;
    }
    if (!learner_.propagateNogoods()) return false;
  }
  return true;
}

/// Applies the three rules to each place by which a block has come to start.
inline bool Clauses::heedStart(const Trail::Entry& news) {
  const View view = viewOf(news.bound);
  const Placing& placing = placings_[view];
  const Literal startsBy = placing.origin;
  const Literal nextStartsBy = placings_[after(view)].origin;
  const auto from = static_cast<int>(news.bound - startsBy);
  const auto to = static_cast<int>(news.oldBound - startsBy);
  const int length = placing.length;
  const auto firstLost = [&](std::uint32_t row, int begin, int end) {
    return static_cast<int>(lost_.firstSet(row + begin, row + end) - row);
  };

  if (!learner_.imply(placings_[before(view)].origin + from - placing.distance,
                      {news.bound, Learner::kInStep}))
    return false;

  const int blockEnd = std::min(to, from + length);
  if (const int place = firstLost(placing.lostColour, from, blockEnd);
      place < blockEnd && !learner_.imply(startsBy + place - length,
                                          {startsBy + place, negated(has(placing, place, placing.colour))}))
    return false;
  for (int place = from, end = std::min(to, earliest(view) + length); place < end; ++place) {
    if (!learner_.imply(has(placing, place, placing.colour),
                        {startsBy + place, negated(startsBy + place - length)}))
      return false;
  }

  const int gapEnd = std::min(to + length, latest(after(view)));
  if (const int place = firstLost(placing.lostBlank, from + length, gapEnd);
      place < gapEnd && !learner_.imply(nextStartsBy + place,
                                        {startsBy + place - length, negated(has(placing, place, kBlank))}))
    return false;
  for (int place = from + length, end = std::min(to + length, earliest(after(view))); place < end; ++place) {
    if (!learner_.imply(has(placing, place, kBlank),
                        {startsBy + place - length, negated(nextStartsBy + place)}))
      return false;
  }
  return true;
}

inline bool Clauses::heedCell(Literal literal) {
  const CellNews news = cellNews_[viewOf(literal) - firstViews_.back()];
  const int row = news.about.row;
  const int column = news.about.column;
  const Colour colour = news.about.colour;
  if (news.isChosen) {
    bool stands = true;
    forEachColour(board_.at(row, column) & ~only(colour), [&](Colour other) {
      stands = stands && learner_.imply(negated(has(row * board_.width() + column, other)), {literal, kTrue});
    });
    return stands;
  }
  heeded_.push_back({news.about, learner_.level()});
  forEachLostBit(news.about, [&](std::uint32_t bit) { lost_.set(bit); });
  return heedStrike(row, column, colour, literal) &&
         heedStrike(board_.height() + column, row, colour, literal);
}

/// Finds, in each reading, the last block that starts by the place. Which it is cannot be predicted, so
/// nothing branches.
inline bool Clauses::heedStrike(int line, int place, Colour colour, Literal struck) {
  const int mirrored = lines_[line].length - 1 - place;
  const View first = firstViews_[line];
  const View last = firstViews_[line + 1] - 1;
  View forwards = first;
  View backwards = last;
  for (View offset = 2; first + offset < last - 1; offset += 2) {
    forwards = latest(first + offset) <= place ? first + offset : forwards;
    backwards = latest(last - offset) <= mirrored ? last - offset : backwards;
  }
  return avoid(forwards, place, colour, struck) && avoid(backwards, mirrored, colour, struck);
}

/// With every block as late as it can be, the place lies in this block or in the gap after it. If that needs
/// the colour that the place has lost, a block must start earlier.
inline bool Clauses::avoid(View view, int place, Colour colour, Literal struck) {
  const Placing& placing = placings_[view];
  const Literal hasEnded = placing.origin + place - placing.length;
  if ((learner_.trail().holds(hasEnded) ? kBlank : placing.colour) != colour) return true;
  return colour == kBlank ? learner_.imply(placings_[after(view)].origin + place, {hasEnded, struck})
                          : learner_.imply(hasEnded, {placing.origin + place, struck});
}

/// Follows the learner back to its level.
void Clauses::undoStrikes() {
  for (; !heeded_.empty() && heeded_.back().level > learner_.level(); heeded_.pop_back())
    forEachLostBit(heeded_.back().strike, [&](std::uint32_t bit) { lost_.clear(bit); });
}

bool Clauses::exclude(const Picture& solution) {
  std::vector<Literal> cells(solution.cells().size());
  for (int cell = 0; cell < std::ssize(cells); ++cell) cells[cell] = has(cell, solution.cells()[cell]);
  return learner_.addNogood(cells);
}

void Clauses::follow(const Picture& picture) {
  learner_.restart();
  for (int cell = 0; cell < std::ssize(picture.cells()); ++cell) {
    if (isDecided(board_.cells()[cell])) continue;
    forEachColour(board_.cells()[cell], [&](Colour colour) {
      learner_.prefer(picture.cells()[cell] == colour ? has(cell, colour) : negated(has(cell, colour)));
    });
  }
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    const Line& line = lines_[index];
    if (!isMet(line, picture)) {
      for (int place = 0; place < line.length; ++place) learner_.stress(has(line.cell(place), kBlank));
      continue;
    }
    int start = 0;
    for (View view = after(firstViews_[index]); placings_[view].length > 0; view = after(view)) {
      while (picture.cells()[line.cell(start)] == kBlank) ++start;
      learner_.prefer(placings_[view].origin + start);
      start += placings_[view].length;
    }
  }
  meter_->spend(20 * std::ssize(picture.cells()));
}

Picture Clauses::model() const {
  Picture picture(board_.width(), board_.height());
  for (int cell = 0; cell < std::ssize(picture.cells()); ++cell) {
    forEachColour(board_.cells()[cell], [&](Colour colour) {
      if (learner_.trail().holds(has(cell, colour))) picture.cells()[cell] = colour;
    });
  }
  return picture;
}

}  // namespace unriddle::nonogram
