#include "sudoku/formats/collector.h"

#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/formats/line.h"
#include "sudoku/formats/variants/fpuzzles_decoration.h"
#include "sudoku/formats/variants/notations.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::formats {
namespace {

/// More would only repeat the point, and a file of such lines must not fill the memory.
constexpr std::size_t kMostMentions = 4;

bool isPlain(const Entry& entry) {
  const std::optional<Board>& board = entry.board;
  return board && board->givens.shape == Shape{} && board->marks.empty() && board->filled == board->givens &&
         entry.rules == Rules{} && entry.remarks.empty() && entry.decoration.empty();
}

}  // namespace

Collector::Collector(const ReadOptions& options, std::size_t longestRun)
    : options_(options),
      longestRun_(longestRun),
      addsNothing_(options.rules.empty() && options.layout != Layout::Samurai) {}

void Collector::add(Entry entry) {
  ++count_;
  if (options_.layout == Layout::Samurai && entry.board && entry.rules == Rules{}) {
    if (samuraiGrids_.empty()) samuraiLine_ = entry.line;
    samuraiGrids_.push_back(std::move(entry.board->givens));
    if (samuraiGrids_.size() == 5) closeSamurai();
    return;
  }
  closeSamurai();
  release();
  last_ = std::move(entry);
  mentionsOfLast_ = std::exchange(mentions_, {});
  if (standing_) mentionsOfLast_.push_back(*standing_);
  standingWasUsed_ = true;
}

bool Collector::dropLast() {
  if (!last_) return false;
  last_.reset();
  mentions_ = mentionsOfLast_;
  if (standing_ && standingWasUsed_) mentions_.pop_back();
  return true;
}

void Collector::closeSamurai() {
  if (samuraiGrids_.empty()) return;
  add(entryOrError(samuraiLine_,
                   [grids = std::exchange(samuraiGrids_, {})] { return entryOf(samuraiOf(grids)); }));
}

void Collector::mention(Mention mention) {
  if (mentions_.size() < kMostMentions) mentions_.push_back(std::move(mention));
}

void Collector::mentionForAll(std::optional<Mention> mention) {
  if (standing_ && !standingWasUsed_) this->mention(*standing_);
  standing_ = std::move(mention);
  standingWasUsed_ = false;
}

void Collector::remarkOnLast(std::string remark) {
  std::vector<std::string>& remarks = last() != nullptr ? last_->remarks : lateRemarks_;
  if (std::ranges::find(remarks, remark) == remarks.end()) remarks.push_back(std::move(remark));
}

void Collector::release() {
  if (!last_) return;
  Entry entry = *std::exchange(last_, std::nullopt);
  if (entry.board) {
    entry = entryOrError(entry.line, [&] {
      applyOptions(entry);
      return std::move(entry);
    });
  }
  if (!isPlain(entry)) return runs_.push_back({.other = std::move(entry)});
  Grid9 grid;
  std::ranges::copy(entry.board->givens.cells, grid.begin());
  addPlain(grid, entry.line, 1);
}

void Collector::applyOptions(Entry& entry) const {
  // A puzzle within a string of JSON has been here before, without the rules of the call.
  if (const std::optional<std::string> stale = fpuzzles::remarkOnTitle(entry))
    std::erase(entry.remarks, *stale);
  std::vector<Constraint>& constraints = entry.rules.constraints;
  const std::size_t before = constraints.size();
  for (const Constraint& rule : options_.rules) {
    if (std::ranges::find(constraints, rule) == constraints.end()) constraints.push_back(rule);
  }
  if (options_.marksBind) {
    const std::vector<Digits> marks = std::exchange(entry.board->marks, {});
    for (int cell = 0; cell < std::ssize(marks); ++cell) {
      const bool restricts = marks[cell] != 0 && marks[cell] != entry.board->givens.shape.allDigits();
      if (restricts) constraints.emplace_back(AllowedDigits{cell, marks[cell]});
    }
  }
  if (constraints.size() > before) validate(entry.puzzle());
  if (std::optional<std::string> remark = fpuzzles::remarkOnTitle(entry))
    entry.remarks.push_back(*std::move(remark));
  for (const Mention& mention : mentionsOfLast_) {
    if (std::optional<std::string> remark = mention.remarkFor(entry.puzzle()))
      entry.remarks.push_back(*std::move(remark));
  }
  if (options_.takesRules || isClassic(entry.puzzle())) return;
  throw InputError(format("only a classic Sudoku will do here, and this one would lose its rules: {}",
                          listed(ruleNamesOf(entry.puzzle()))));
}

void Collector::startRun(std::size_t expected) {
  Run& run = runs_.emplace_back();
  run.grids.reserve(std::min(expected, longestRun_));
  run.lines.reserve(std::min(expected, longestRun_));
}

void Collector::finish() {
  closeSamurai();
  mentionForAll(std::nullopt);
  for (Mention& mention : std::exchange(mentions_, {})) {
    if (last() != nullptr) {
      mentionsOfLast_.push_back(std::move(mention));
    } else if (std::optional<std::string> remark =
                   mention.remarkFor({.rules = {.constraints = options_.rules}})) {
      lateRemarks_.push_back(*std::move(remark));
    }
  }
  release();
}

std::optional<Run> Collector::take() {
  if (!holdsLast_) release();
  if (runs_.empty()) return std::nullopt;
  Run run = std::move(runs_.front());
  runs_.pop_front();
  return run;
}

std::vector<std::string> Collector::takeLateRemarks() { return std::exchange(lateRemarks_, {}); }

}  // namespace unriddle::sudoku::formats
