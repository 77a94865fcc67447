// Where every puzzle that has been read passes on its way to the caller. It gets the caller's rules and the
// remarks that are due, and here a variant becomes an error for a caller who would overlook its rules.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "sudoku/formats/mention.h"
#include "unriddle/sudoku/read.h"

namespace unriddle::sudoku::formats {

class Collector {
 public:
  Collector(const ReadOptions& options, std::size_t longestRun);

  void add(Entry entry);
  /// The last puzzle, for later lines to add to. Null if it is unreadable or has been taken.
  [[nodiscard]] Entry* last() { return last_ && last_->board ? &*last_ : nullptr; }
  /// Takes the last entry back, readable or not. False if it has been taken.
  bool dropLast();
  /// While set, the last puzzle cannot be taken, since more of it is expected.
  void holdLast(bool holds) { holdsLast_ = holds; }

  /// For the next puzzle, or else the last.
  void mention(Mention mention);
  /// For all puzzles from here on; nothing ends it.
  void mentionForAll(std::optional<Mention> mention);
  void remarkOnLast(std::string remark);

  /// Whether the next 9x9 may go straight to `addPlain`. The first two never do: a file of one puzzle may go
  /// on with its layout or its rules.
  [[nodiscard]] bool takesPlain() const {
    return addsNothing_ && count_ >= 2 && !holdsLast_ && mentions_.empty() && !standing_;
  }
  /// Call `release` before a series of these. `expected` is how many more may follow.
  void addPlain(const Grid9& grid, std::int64_t line, std::size_t expected) {
    if (runs_.empty() || runs_.back().other || runs_.back().grids.size() >= longestRun_) startRun(expected);
    Run& run = runs_.back();
    run.grids.push_back(grid);
    run.lines.push_back(line);
  }
  /// Passes the last puzzle on.
  void release();

  [[nodiscard]] bool sawEntry() const { return count_ > 0; }
  void finish();
  std::optional<Run> take();
  std::vector<std::string> takeLateRemarks();

 private:
  void startRun(std::size_t expected);
  void applyOptions(Entry& entry) const;
  void closeSamurai();

  ReadOptions options_;
  std::size_t longestRun_;
  bool addsNothing_;
  std::deque<Run> runs_;
  std::optional<Entry> last_;
  bool holdsLast_ = false;
  std::uint64_t count_ = 0;

  std::vector<Mention> mentions_;
  std::vector<Mention> mentionsOfLast_;
  std::optional<Mention> standing_;
  /// Whether a puzzle has come since `standing_` was set.
  bool standingWasUsed_ = false;
  std::vector<std::string> lateRemarks_;

  /// The grids so far of a samurai that comes as five, and the line of the first.
  std::vector<Grid> samuraiGrids_;
  std::int64_t samuraiLine_ = 0;
};

}  // namespace unriddle::sudoku::formats
