#include "nonogram/search/clauses.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace unriddle::nonogram {
namespace {

/// In one comparison, since which side of the range a place is on cannot be predicted.
bool isWithin(int place, int from, int to) { return ((from - 1 - place) & (place - to)) < 0; }

}  // namespace

Clauses::Size Clauses::sizeFor(const Puzzle& puzzle, const Board& board, Meter& meter) {
  Size size{std::ssize(board.cells()) * (puzzle.colours() > 1 ? puzzle.colours() + 1 : 1)};
  for (const Line& line : linesOf(puzzle)) {
    meter.spend(line.length * (std::ssize(*line.clue) + 10));
    for (const auto& starts : blockStarts(line, board)) {
      size.variables += starts.back() - starts.front();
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
      learner_(numberVariables(), meter) {
  for (int cell = 0; cell < std::ssize(board_.cells()); ++cell) {
    if (std::popcount(board_.cells()[cell]) > 2)
      learner_.addClause(std::span(colours_).subspan(cell * paletteSize_, paletteSize_));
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
    return place < 0 || place >= line.length ? Learner::kFalse : has(line.cell(place), colour);
  };
  std::vector<Literal> clause;
  for (int slot = 0; slot < std::ssize(reaches); ++slot) {
    const int place = slot / paletteSize_;
    const auto colour = static_cast<Colour>(slot % paletteSize_);
    if (place > 0) reaches[slot] = std::max(reaches[slot], reaches[slot - paletteSize_] - 1);
    if (colour == kBlank || !allows(board_.cells()[line.cell(place)], colour)) continue;
    meter_->spend(kEffortPerVariable);
    clause.clear();
    for (int length = 1; length <= std::min(reaches[slot] + 1, kLongestRun); ++length) {
      clause.push_back(Learner::negated(hasAt(place + length - 1, colour)));
      if ((lengths[slot] >> length & 1) != 0) continue;
      if (length <= reaches[slot])
        clause.insert(clause.end(), {hasAt(place - 1, colour), hasAt(place + length, colour)});
      learner_.addClause(clause);
      clause.resize(length);
    }
  }
}

/// Sets up all that the learner is declared after, and returns the number of variables.
std::size_t Clauses::numberVariables() {
  addVariable({}, {});
  colours_.assign(board_.cells().size() * paletteSize_, Learner::kFalse);
  for (int cell = 0; cell < std::ssize(board_.cells()); ++cell) addCell(cell);
  for (const Line& line : lines_) addLine(line);
  readings_.push_back(static_cast<int>(placings_.size()));
  return meanings_.size() / 2;
}

Clauses::Literal Clauses::addVariable(Meaning ifTrue, Meaning ifFalse) {
  meter_->spend(kEffortPerVariable);
  meanings_.push_back(ifTrue);
  meanings_.push_back(ifFalse);
  return static_cast<Literal>(meanings_.size() - 2);
}

/// A cell with two candidates needs only one variable.
void Clauses::addCell(int cell) {
  using enum Meaning::Kind;
  const Candidates candidates = board_.cells()[cell];
  Literal* const literals = &colours_[cell * paletteSize_];
  const Colour one = colourOf(candidates);
  if (isDecided(candidates)) {
    literals[one] = Learner::kTrue;
  } else if (std::popcount(candidates) == 2) {
    const Colour other = colourOf(candidates & ~only(one));
    literals[one] = addVariable({cell, other, Struck}, {cell, one, Struck});
    literals[other] = Learner::negated(literals[one]);
  } else {
    forEachColour(candidates, [&](Colour colour) {
      literals[colour] = addVariable({cell, colour, Chosen}, {cell, colour, Struck});
    });
  }
}

void Clauses::addLine(const Line& line) {
  const auto starts = blockStarts(line, board_);
  const int blocks = static_cast<int>(starts.size());
  const int forwards = static_cast<int>(placings_.size());
  const int backwards = forwards + blocks + 2;
  readings_.insert(readings_.end(), {forwards, backwards});
  placings_.resize(backwards + blocks + 2);
  for (int index = 0; index < blocks + 2; ++index) {
    const bool isEnd = index == 0 || index > blocks;
    const auto [length, colour] = isEnd ? Block{0, kBlank} : (*line.clue)[index - 1];
    const int first = !isEnd ? starts[index - 1].front() : index == 0 ? 0 : line.length;
    const int last = isEnd ? first : starts[index - 1].back();
    // Not to start by x is, read backwards, to start by room - x - 1.
    const int room = line.length - length;
    const int mirror = backwards + blocks + 1 - index;
    const int origin = static_cast<int>(meanings_.size()) - 2 * first;
    for (int place = first; place < last; ++place) {
      addVariable({forwards + index, static_cast<std::uint16_t>(place), Meaning::Kind::Start},
                  {mirror, static_cast<std::uint16_t>(room - place - 1), Meaning::Kind::Start});
    }
    const int stride = line.stride * paletteSize_;
    placings_[forwards + index] = {
        last, last, length, colour, first, last, origin, 2, line.first * paletteSize_, stride};
    placings_[mirror] = {room - first,
                         room - first,
                         length,
                         colour,
                         room - last,
                         room - first,
                         origin + 2 * (room - 1) + 1,
                         -2,
                         line.cell(line.length - 1) * paletteSize_,
                         -stride};
  }
}

void Clauses::advance(Effort effort) {
  const Effort until = meter_->spent() + effort;
  const std::vector<Picture> known = findings_->solutions();
  for (; excluded_ < known.size(); ++excluded_) {
    if (!exclude(known[excluded_])) return findings_->addProof();
    follow(known[excluded_]);
  }
  undoChanges();
  while (meter_->spent() < until && !findings_->done()) {
    if (!propagate()) {
      if (!learner_.learn()) return findings_->addProof();
      undoChanges();
      continue;
    }
    learner_.restartIfDue();
    undoChanges();
    if (!learner_.decide()) {
      findings_->addSolution(model());
      return advance(until - meter_->spent());
    }
  }
}

bool Clauses::propagate() {
  while (learner_.hasNews()) {
    while (learner_.hasNews()) {
      if (!heed(learner_.news())) return false;
    }
    if (!learner_.propagateClauses()) return false;
  }
  return true;
}

inline bool Clauses::heed(Literal literal) {
  const auto [subject, value, kind] = meanings_[literal];
  if (kind == Meaning::Kind::Start) {
    Placing& placing = placings_[subject];
    if (value >= placing.heeded) return true;
    return startBy(placing, value, {}) && heedStart(placing);
  }
  const auto colour = static_cast<Colour>(value);
  if (kind == Meaning::Kind::Struck) {
    const int row = subject / board_.width();
    const int column = subject % board_.width();
    const int down = board_.height() + column;
    return heedStrike(2 * row, column, colour) &&
           heedStrike(2 * row + 1, board_.width() - 1 - column, colour) &&
           heedStrike(2 * down, row, colour) && heedStrike(2 * down + 1, board_.height() - 1 - row, colour);
  }
  bool stands = true;
  if (kind == Meaning::Kind::Chosen) {
    forEachColour(board_.cells()[subject] & ~only(colour), [&](Colour other) {
      stands = stands && learner_.imply(Learner::negated(has(subject, other)),
                                        {Learner::negated(literal), Learner::kFalse});
    });
  }
  return stands;
}

/// Applies the three rules to each place by which the block has come to start.
bool Clauses::heedStart(Placing& placing) {
  const int from = placing.latest;
  const int to = std::exchange(placing.heeded, from);
  const int length = placing.length;
  Placing& before = (&placing)[-1];
  Placing& after = (&placing)[1];

  // Each start of the block before gets its own weakest reason, which makes for more general clauses.
  const int distance = before.length + (before.colour == placing.colour ? 1 : 0);
  if (from - distance < before.latest) {
    for (int place = from - distance; place < before.latest; ++place) {
      if (!learner_.imply(startsBy(before, place), {startsAfter(placing, place + distance), Learner::kFalse}))
        return false;
    }
    setLatest(before, from - distance);
  }

  for (int place = from; place < std::min(to, from + length); ++place) {
    const Literal coloured = has(placing, place, placing.colour);
    const Literal hasEnded = startsBy(placing, place - length);
    if (learner_.fails(coloured)) {
      if (!startBy(placing, place - length, {coloured, startsAfter(placing, place)})) return false;
      break;
    }
    if (learner_.fails(hasEnded)) learner_.imply(coloured, {hasEnded, startsAfter(placing, place)});
  }

  for (int place = from + length; place < std::min(to + length, after.latest); ++place) {
    const Literal blank = has(placing, place, kBlank);
    if (learner_.fails(blank)) return startBy(after, place, {blank, startsAfter(placing, place - length)});
    const Literal hasBegun = startsBy(after, place);
    if (learner_.fails(hasBegun)) learner_.imply(blank, {hasBegun, startsAfter(placing, place - length)});
  }
  return true;
}

/// With every block as late as it can be, the place lies in a block or in a gap. If that needs the colour
/// that the place has lost, a block must start earlier.
inline bool Clauses::heedStrike(int reading, int place, Colour colour) {
  Placing* const end = placings_.data() + readings_[reading + 1];
  Placing* placing = &placings_[readings_[reading] + 1];
  if (colour == kBlank) {
    for (; placing != end; ++placing) {
      const Placing& before = placing[-1];
      if (isWithin(place, before.latest + before.length, placing->latest) &&
          !startBy(*placing, place, {has(before, place, kBlank), startsAfter(before, place - before.length)}))
        return false;
    }
    return true;
  }
  for (; placing != end - 1; ++placing) {
    if (isWithin(place, placing->latest, placing->latest + placing->length) && placing->colour == colour &&
        !startBy(*placing, place - placing->length,
                 {has(*placing, place, colour), startsAfter(*placing, place)}))
      return false;
  }
  return true;
}

/// To start by one place is to start by every later one.
bool Clauses::startBy(Placing& placing, int place, Learner::Reason reason) {
  if (place >= placing.latest) return true;
  if (place < placing.first) return learner_.imply(Learner::kFalse, reason);
  Literal literal = startsBy(placing, place);
  for (int left = placing.latest - place; left > 0; --left, literal += placing.step) {
    if (!learner_.imply(literal, reason)) return false;
    reason = {Learner::negated(literal), Learner::kFalse};
  }
  setLatest(placing, place);
  return true;
}

inline void Clauses::setLatest(Placing& placing, int place) {
  changes_.push_back({&placing, std::exchange(placing.latest, place), learner_.level()});
}

/// Follows the learner back to its level.
void Clauses::undoChanges() {
  for (; !changes_.empty() && changes_.back().level > learner_.level(); changes_.pop_back()) {
    const Change& change = changes_.back();
    change.placing->latest = change.placing->heeded = change.latest;
  }
}

bool Clauses::exclude(const Picture& solution) {
  std::vector<Literal> differences(solution.cells().size());
  for (int cell = 0; cell < std::ssize(differences); ++cell)
    differences[cell] = Learner::negated(has(cell, solution.cells()[cell]));
  return learner_.addClause(differences);
}

/// Has the learner look near this solution first, where a second is likeliest.
void Clauses::follow(const Picture& solution) {
  for (int cell = 0; cell < std::ssize(solution.cells()); ++cell) {
    forEachColour(board_.cells()[cell], [&](Colour colour) {
      learner_.prefer(solution.cells()[cell] == colour ? has(cell, colour)
                                                       : Learner::negated(has(cell, colour)));
    });
  }
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    const Line& line = lines_[index];
    int start = 0;
    for (const Placing& placing : std::span(placings_).subspan(readings_[2 * index] + 1, line.clue->size())) {
      while (solution.cells()[line.cell(start)] == kBlank) ++start;
      for (int place = placing.first; place < placing.last; ++place)
        learner_.prefer(start <= place ? startsBy(placing, place) : startsAfter(placing, place));
      start += placing.length;
    }
  }
  meter_->spend(2 * std::ssize(meanings_));
}

Picture Clauses::model() const {
  Picture picture(board_.width(), board_.height());
  for (int cell = 0; cell < std::ssize(picture.cells()); ++cell) {
    forEachColour(board_.cells()[cell], [&](Colour colour) {
      if (learner_.holds(has(cell, colour))) picture.cells()[cell] = colour;
    });
  }
  return picture;
}

}  // namespace unriddle::nonogram
