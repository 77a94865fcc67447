#include "nonogram/playing/chains.h"

#include <algorithm>
#include <cassert>
#include <deque>
#include <iterator>
#include <ranges>
#include <utility>

#include "unriddle/nonogram/deduce.h"

namespace unriddle::nonogram {

Chain ChainFinder::find(const Trial& trial) {
  followBreadthFirst(trial, true);
  Chain fromRow = traceBack(trial, false);
  followBreadthFirst(trial, false);
  Chain fromColumn = traceBack(trial, false);
  return fromColumn.isShorterThan(fromRow) ? std::move(fromColumn) : std::move(fromRow);
}

Chain ChainFinder::polished(const Trial& trial, Chain chain) {
  for (std::size_t link = chain.lines.size(); link-- > 0;) {
    std::vector<int> fewer = chain.lines;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(link));
    if (follow(trial, fewer)) chain.lines = std::move(fewer);
  }
  [[maybe_unused]] const bool meetsGoal = follow(trial, chain.lines);
  assert(meetsGoal);
  return traceBack(trial, true);
}

void ChainFinder::undoTo(std::size_t mark) {
  for (; trail_.size() > mark; trail_.pop_back()) board_.cells()[trail_.back().cell] = trail_.back().before;
}

void ChainFinder::start(const Trial& trial) {
  undoTo(0);
  solvings_.clear();
  trail_.push_back({trial.cell, std::exchange(board_.cells()[trial.cell], only(trial.colour))});
}

bool ChainFinder::advance(int line, const Trial& trial) {
  const Line& solved = player_->line(line);
  meter_->spend(solved.effort());
  solvings_.push_back({line, trail_.size()});
  std::vector<Candidates> cells = cellsAlong(solved, board_);
  if (!solveLine(*solved.clue, cells)) return true;
  for (int place = 0; place < solved.length; ++place) {
    Candidates& cell = board_.cells()[solved.cell(place)];
    if (cell != cells[place]) trail_.push_back({solved.cell(place), std::exchange(cell, cells[place])});
  }
  return trial.goalCell && (board_.cells()[*trial.goalCell] & ~trial.goalKept) == 0;
}

void ChainFinder::followBreadthFirst(const Trial& trial, bool rowFirst) {
  const Puzzle& puzzle = player_->puzzle();
  std::deque<int> queue;
  std::vector<bool> waiting(puzzle.height() + puzzle.width());
  const auto enqueue = [&](int cell, bool itsRow) {
    const int line = itsRow ? cellAt(puzzle, cell).row : puzzle.height() + cellAt(puzzle, cell).column;
    if (!waiting[line]) queue.push_back(line);
    waiting[line] = true;
  };
  start(trial);
  enqueue(trial.cell, rowFirst);
  enqueue(trial.cell, !rowFirst);
  for (; !queue.empty() && !advance(queue.front(), trial); queue.pop_front()) {
    waiting[queue.front()] = false;
    for (const Change change : std::span(trail_).subspan(solvings_.back().mark))
      enqueue(change.cell, queue.front() >= puzzle.height());
  }
  assert(!queue.empty());
}

bool ChainFinder::follow(const Trial& trial, const std::vector<int>& lines) {
  start(trial);
  return std::ranges::any_of(lines, [&](int line) { return advance(line, trial); });
}

std::vector<Candidates> ChainFinder::neededFor(int line, const std::optional<Premises>& after,
                                               const Premises& needed, bool withPremises) {
  const Line& solved = player_->line(line);
  const std::vector<Candidates> base = cellsAlong(solved, player_->board());
  std::vector<Candidates> cells = cellsAlong(solved, board_);
  const auto holds = [&] {
    meter_->spend(solved.effort());
    std::vector<Candidates> result = cells;
    if (!solveLine(*solved.clue, result)) return true;
    return after && std::ranges::all_of(*after, [&](const auto& finding) {
             return (result[(finding.first - solved.first) / solved.stride] & ~finding.second) == 0;
           });
  };
  // The latest findings are forgotten first, since they have the longest history, and last those needed
  // anyway.
  std::vector<int> places;
  for (const auto& change : std::views::reverse(trail_)) {
    const int offset = change.cell - solved.first;
    const int place = offset / solved.stride;
    if (offset >= 0 && offset % solved.stride == 0 && place < solved.length &&
        std::ranges::count(places, place) == 0)
      places.push_back(place);
  }
  const auto isNeeded = [&](int place) { return needed.contains(solved.cell(place)); };
  std::vector<int> neededAnyway;
  std::ranges::copy_if(places, std::back_inserter(neededAnyway), isNeeded);
  std::erase_if(places, isNeeded);
  places.insert(places.end(), neededAnyway.begin(), neededAnyway.end());
  forgetNeedless(cells, base, places, holds);
  if (!withPremises) return cells;

  const std::vector<Candidates> open(solved.length, anyOf(player_->puzzle().colours()));
  places.clear();
  for (int place = 0; place < solved.length; ++place) {
    if (cells[place] == base[place] && base[place] != open[place]) places.push_back(place);
  }
  forgetNeedless(cells, open, places, holds);
  return cells;
}

Chain ChainFinder::traceBack(const Trial& trial, bool withPremises) {
  const Puzzle& puzzle = player_->puzzle();
  const auto base = player_->board().cells();
  Chain chain;
  Premises needed;
  const auto need = [&](int cell, Candidates kept) {
    if (withPremises && kept != anyOf(puzzle.colours()) && base[cell] != anyOf(puzzle.colours()))
      chain.premises[cell] = base[cell];
    if ((base[cell] & ~kept) != 0) needed.try_emplace(cell, kept).first->second &= kept;
  };
  if (trial.goalCell) need(*trial.goalCell, trial.goalKept);
  for (; !solvings_.empty(); solvings_.pop_back()) {
    const auto [line, mark] = solvings_.back();
    Link link{.line = indexOfLine(puzzle, line), .broken = !trial.goalCell && chain.links.empty()};
    Premises found;
    for (const auto [cell, before] : std::span(trail_).subspan(mark)) {
      const auto wanted = needed.find(cell);
      if (wanted == needed.end() || (before & ~wanted->second) == 0) continue;
      found[cell] = wanted->second;
      addChange(link, cellAt(puzzle, cell), base[cell], wanted->second);
      needed.erase(wanted);
    }
    undoTo(mark);
    if (found.empty() && !link.broken) continue;
    const auto cells =
        neededFor(line, link.broken ? std::nullopt : std::optional(found), needed, withPremises);
    for (int place = 0; place < std::ssize(cells); ++place)
      need(player_->line(line).cell(place), cells[place]);
    chain.findings += found.size();
    chain.lines.push_back(line);
    chain.links.push_back(std::move(link));
  }
  need(trial.cell, only(trial.colour));
  chain.links.push_back({.place = {{cellAt(puzzle, trial.cell), trial.colour}}});
  std::ranges::reverse(chain.lines);
  std::ranges::reverse(chain.links);
  return chain;
}

}  // namespace unriddle::nonogram
