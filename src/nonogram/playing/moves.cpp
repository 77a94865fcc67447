#include "nonogram/playing/moves.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "unriddle/nonogram/deduce.h"

namespace unriddle::nonogram {
namespace {

/// Filled cells of one colour, side by side.
struct Run : Stretch {
  Colour colour = kBlank;
};

/// The blocks that a run may be part of.
struct Owners {
  int shortest = kMaxSide;
  int longest = 0;
  int count = 0;
  int first = 0;
  int last = -1;

  [[nodiscard]] Stretch blocks() const { return {first, last + 1}; }
};

class Rules {
 public:
  Rules(const Line& line, const Board& board)
      : line_(line), board_(&board), clue_(*line.clue), cells_(cellsAlong(line, board)), solved_(cells_) {
    [[maybe_unused]] const bool hasPlacement = solveLine(clue_, solved_);
    assert(hasPlacement);
  }

  [[nodiscard]] bool offersNothing() const { return solved_ == cells_; }
  std::vector<Move> takeMoves() { return std::move(moves_); }
  std::vector<Stretch> takeReaches() { return std::move(reaches_); }
  [[nodiscard]] bool hasMoves() const { return !moves_.empty(); }

  void packBlocks() {
    for (int place = 0; place < line_.length; ++place) {
      if (!isDecided(cells_[place]) || cells_[place] == only(kBlank)) continue;
      if (place == 0 || cells_[place - 1] != cells_[place])
        runs_.push_back({{place, place}, colourOf(cells_[place])});
      ++runs_.back().end;
    }
    reaches_.resize(clue_.size());
    packFrom(0, 1);
    packFrom(line_.length - 1, -1);
  }

  void matchRunsToBlocks() {
    const auto starts = blockStarts(line_, *board_);
    for (std::size_t block = 0; block < clue_.size(); ++block) {
      reaches_[block] = {starts[block].front(), starts[block].back() + clue_[block].length};
    }
  }

  void finishedLine() {
    const auto meets = [](Run run, Block block) {
      return run.length() == block.length && run.colour == block.colour;
    };
    if (std::equal(runs_.begin(), runs_.end(), clue_.begin(), clue_.end(), meets)) wholeLine();
  }

  void exactFit() {
    if (spaceNeeded(clue_) == line_.length && clue_.size() > 1) wholeLine();
  }

  void overlap() {
    for (std::size_t index = 0; index < clue_.size(); ++index) {
      const Block block = clue_[index];
      const Stretch reach = reaches_[index];
      const int own = static_cast<int>(index);
      fill({reach, block, {reach.end - block.length, reach.begin + block.length}, {own, own + 1}});
    }
  }

  void finishedBlock() {
    for (const Run run : runs_) {
      const Owners owners = ownersOf(run);
      if (owners.longest != run.length()) continue;
      Move move{run, {run.length(), run.colour}, {}, owners.blocks()};
      for (const int place : {run.begin - 1, run.end}) narrow(move, place, ~only(run.colour));
      offer(std::move(move));
    }
  }

  void edge() {
    for (const Run run : runs_) {
      const Owners owners = ownersOf(run);
      const int length = owners.shortest;
      const Stretch room = roomAround(run);
      fill({run,
            {length, run.colour},
            {std::min(run.begin, room.end - length), std::max(run.end, room.begin + length)},
            owners.blocks()});
    }
  }

  void smallGap() {
    int longest = 0;
    for (const Block block : clue_) longest = std::max(longest, block.length);
    for (Stretch gap; gap.end < line_.length; gap.begin = ++gap.end) {
      while (gap.end < line_.length && cells_[gap.end] != only(kBlank)) ++gap.end;
      if (gap.length() == 0 || gap.length() >= longest || holdsSomeBlock(gap)) continue;
      Move move{gap};
      for (int place = gap.begin; place < gap.end; ++place) narrow(move, place, only(kBlank));
      offer(std::move(move));
    }
  }

  void outOfReach() {
    std::vector<Candidates> reached(line_.length, only(kBlank));
    for (std::size_t block = 0; block < clue_.size(); ++block) {
      for (int place = reaches_[block].begin; place < reaches_[block].end; ++place)
        reached[place] |= only(clue_[block].colour);
    }
    keepOnly(reached);
  }

  void joining() {
    for (std::size_t next = 1; next < runs_.size(); ++next) {
      const Owners left = ownersOf(runs_[next - 1]);
      const Owners right = ownersOf(runs_[next]);
      if (left.count != 1 || right.count != 1 || left.last != right.last) continue;
      const Stretch both{runs_[next - 1].begin, runs_[next].end};
      fill({both, clue_[left.last], both, left.blocks()});
    }
  }

  void splitting() {
    for (std::size_t next = 1; next < runs_.size(); ++next) {
      const Run left = runs_[next - 1];
      const Run joined{{left.begin, runs_[next].end}, left.colour};
      if (runs_[next].begin != left.end + 1 || runs_[next].colour != left.colour ||
          ownersOf(joined).count > 0)
        continue;
      Move move{joined, {joined.length(), joined.colour}};
      narrow(move, left.end, ~only(left.colour));
      offer(std::move(move));
    }
  }

  void wholeLine() { keepOnly(solved_); }

 private:
  /// Pushes the blocks towards one end, past any cell that cannot take their colour.
  void packFrom(int place, int step) {
    Colour previous = kBlank;
    for (std::size_t packed = 0; packed < clue_.size(); ++packed) {
      const std::size_t index = step > 0 ? packed : clue_.size() - 1 - packed;
      const Block block = clue_[index];
      if (block.colour == previous) place += step;
      for (int fitted = 0; fitted < block.length; place += step)
        fitted = allows(cells_[place], block.colour) ? fitted + 1 : 0;
      (step > 0 ? reaches_[index].begin : reaches_[index].end) =
          step > 0 ? place - block.length : place + 1 + block.length;
      previous = block.colour;
    }
  }

  [[nodiscard]] Stretch roomAround(Run run) const {
    Stretch room = run;
    while (room.begin > 0 && allows(cells_[room.begin - 1], run.colour)) --room.begin;
    while (room.end < line_.length && allows(cells_[room.end], run.colour)) ++room.end;
    return room;
  }

  [[nodiscard]] bool fitsIn(std::size_t block, Stretch room) const {
    return std::min(room.end, reaches_[block].end) - std::max(room.begin, reaches_[block].begin) >=
           clue_[block].length;
  }

  [[nodiscard]] bool holdsSomeBlock(Stretch gap) const {
    for (std::size_t block = 0; block < clue_.size(); ++block) {
      if (fitsIn(block, gap)) return true;
    }
    return false;
  }

  [[nodiscard]] Owners ownersOf(Run run) const {
    const Stretch room = roomAround(run);
    Owners owners;
    for (std::size_t index = 0; index < clue_.size() && reaches_[index].begin <= run.begin; ++index) {
      const auto [length, colour] = clue_[index];
      if (colour != run.colour || length < run.length() || reaches_[index].end < run.end ||
          !fitsIn(index, room))
        continue;
      owners = {std::min(owners.shortest, length), std::max(owners.longest, length), owners.count + 1,
                owners.count == 0 ? static_cast<int>(index) : owners.first, static_cast<int>(index)};
    }
    return owners;
  }

  void narrow(Move& move, int place, Candidates kept) const {
    if (place < 0 || place >= line_.length || (cells_[place] & ~kept) == 0) return;
    move.narrowings.push_back({place, cells_[place] & kept});
  }

  void offer(Move move) {
    if (!move.narrowings.empty()) moves_.push_back(std::move(move));
  }

  void fill(Move move) {
    for (int place = move.covered.begin; place < move.covered.end; ++place)
      narrow(move, place, only(move.block.colour));
    offer(std::move(move));
  }

  void keepOnly(const std::vector<Candidates>& kept) {
    Move move{{0, line_.length}};
    for (int place = 0; place < line_.length; ++place) narrow(move, place, kept[place]);
    offer(std::move(move));
  }

  Line line_;
  const Board* board_;
  const Clue& clue_;
  std::vector<Candidates> cells_;
  std::vector<Candidates> solved_;
  std::vector<Run> runs_;
  std::vector<Stretch> reaches_;
  std::vector<Move> moves_;
};

struct Rule {
  Technique technique;
  Reasoning reasoning;
  void (Rules::*find)();
};

constexpr auto kRulesByEase = std::to_array<Rule>({
    {Technique::FinishedLine, Reasoning::Simple, &Rules::finishedLine},
    {Technique::Overlap, Reasoning::Simple, &Rules::exactFit},
    {Technique::Overlap, Reasoning::Simple, &Rules::overlap},
    {Technique::FinishedBlock, Reasoning::Simple, &Rules::finishedBlock},
    {Technique::Edge, Reasoning::Simple, &Rules::edge},
    {Technique::SmallGap, Reasoning::Simple, &Rules::smallGap},
    {Technique::Colours, Reasoning::Simple, &Rules::outOfReach},
    {Technique::Joining, Reasoning::Matching, &Rules::joining},
    {Technique::Splitting, Reasoning::Matching, &Rules::splitting},
    {Technique::OutOfReach, Reasoning::Matching, &Rules::outOfReach},
    {Technique::FinishedBlock, Reasoning::Matching, &Rules::finishedBlock},
    {Technique::Edge, Reasoning::Matching, &Rules::edge},
    {Technique::SmallGap, Reasoning::Matching, &Rules::smallGap},
    {Technique::Overlap, Reasoning::Matching, &Rules::overlap},
    {Technique::WholeLine, Reasoning::WholeLine, &Rules::wholeLine},
});

}  // namespace

LineMoves easiestMoves(const Line& line, const Board& board, bool inColour) {
  Rules rules(line, board);
  if (rules.offersNothing()) return {};
  rules.packBlocks();
  for (int rank = 0;; ++rank) {
    const Rule& rule = kRulesByEase.at(rank);
    if (rule.technique == Technique::Colours && !inColour) continue;
    if (rule.reasoning == Reasoning::Matching && kRulesByEase.at(rank - 1).reasoning == Reasoning::Simple)
      rules.matchRunsToBlocks();
    (rules.*rule.find)();
    if (rules.hasMoves())
      return {rank, rule.technique, rule.reasoning, rules.takeMoves(), rules.takeReaches()};
  }
}

std::vector<Move> movesOfRule(int rank, const Line& line, const Board& board) {
  const Rule& rule = kRulesByEase.at(rank);
  Rules rules(line, board);
  rules.packBlocks();
  if (rule.reasoning == Reasoning::Matching) rules.matchRunsToBlocks();
  (rules.*rule.find)();
  return rules.takeMoves();
}

}  // namespace unriddle::nonogram
