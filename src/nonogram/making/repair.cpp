// Repair by iterated greedy local search. Where line reasoning gets stuck, it paints the cell that lets it go
// furthest for the least that shows, until the puzzle is solved; then it takes back each change that is no
// longer needed. To find fewer, it takes back a few that are needed, mends the picture another way, and keeps
// the cheaper.

#include <algorithm>
#include <tuple>

#include "core/format.h"
#include "nonogram/making/draft.h"
#include "nonogram/making/visibility.h"
#include "unriddle/core/error.h"
#include "unriddle/core/random.h"
#include "unriddle/nonogram/make.h"

namespace unriddle::nonogram {
namespace {

constexpr int kCostOfChange = kMostVisible;  // so the most glaring change costs as much as two hidden ones
constexpr Effort kMostEffort = 60'000 * kMillisecond;
constexpr Effort kMostCare = 4'000 * kMillisecond;
constexpr Effort kPatiencePerCell = 100 * kMicrosecond;
constexpr Effort kMostPruning = 4'000 * kMillisecond;
constexpr Effort kMostPolish = 1'500 * kMillisecond;
constexpr Effort kPolishPerCell = 400 * kMicrosecond;
constexpr int kFruitlessTriesPerChange = 40;
constexpr int kFreshStarts = 12;

/// How the next change is chosen.
struct Tactic {
  std::size_t tried;    ///< cells, by reasoning on from where the lines got stuck
  std::size_t proven;   ///< the best of those, by solving from the start; 0 to take the first on trust
  Ambiguity leastGain;  ///< a smaller gain counts as none
};

struct Option {
  Repaint repaint;
  Prospect prospect;
  int cost = 0;

  /// A change that is taken on trust must above all not undo the reasoning that led here.
  [[nodiscard]] auto meritFor(Tactic tactic) const {
    const Ambiguity gain = prospect.gain < tactic.leastGain ? 0 : prospect.gain;
    return std::tuple(tactic.proven > 0 ? 0 : -prospect.loss, gain * 1024 / cost,
                      -(prospect.looseness * 4) - cost, -repaint.cell);
  }
};

class Repairer {
 public:
  Repairer(const Artwork& artwork, const RepairOptions& options, const Context& context)
      : artwork_(&artwork),
        options_(&options),
        meter_(context),
        draft_(Draft::make(artwork.picture, static_cast<int>(artwork.palette.size()) - 1, meter_)),
        fixed_(artwork.picture.width(), artwork.picture.height()) {
    for (const Cell cell : options.locked) fixed_.at(cell.row, cell.column) = 1;
  }

  /// Leaves in `best` the cheapest fair picture so far, so that it outlasts a timeout.
  void run(std::optional<Picture>& best) {
    if (isFair()) {
      best = draft_->picture();
      return;
    }
    for (int start = 0; start < kFreshStarts && !best && meter_.spent() < kMostEffort; ++start) {
      takeBackFrom(0);
      if (mend(area(), start > 0) || isFair()) best = draft_->picture();
    }
    if (!best) return;
    prune([&] { return draft_->solve() == 0; }, meter_.spent() + kMostPruning);
    best = draft_->picture();
    if (options_->thorough) polish(best);
    if (options_->logic == Logic::Line) return;
    prune([&] { return isFair(); }, meter_.spent() + kMostPruning);
    best = draft_->picture();
  }

 private:
  [[nodiscard]] std::size_t area() const { return fixed_.cells().size(); }
  [[nodiscard]] Colour originalAt(int cell) const { return artwork_->picture.cells()[cell]; }
  [[nodiscard]] int costOf(Repaint repaint) const {
    return kCostOfChange + visibilityOf(artwork_->picture, repaint);
  }

  [[nodiscard]] int totalCost() const {
    int cost = 0;
    for (const Repaint change : changes_) cost += costOf(change);
    return cost;
  }

  bool isFair() {
    const Ambiguity ambiguity = draft_->solve();
    if (ambiguity == 0 || options_->logic == Logic::Line) return ambiguity == 0;
    meter_.spend(ambiguity * 20 * kMicrosecond);
    const Puzzle puzzle = puzzleOf(draft_->picture(), artwork_->palette);
    Board board = openBoard(puzzle);
    return deduce(puzzle, board, Logic::Probe, meter_.context()) == Standing::Solved;
  }

  void takeBackFrom(std::size_t count) {
    for (; changes_.size() > count; changes_.pop_back())
      draft_->paint({changes_.back().cell, originalAt(changes_.back().cell)});
  }

  /// Open cells. A longer block elsewhere in their lines may also settle them, but only a proof shows that.
  std::vector<int> cellsToTry(Tactic tactic) {
    const std::vector<int> open = draft_->openCells();
    meter_.spend(10 * std::ssize(open));
    const auto isSpent = [&](int cell) {
      return fixed_.cells()[cell] != 0 || draft_->picture().cells()[cell] != originalAt(cell);
    };
    std::vector<int> cells = open;
    std::erase_if(cells, isSpent);
    const int width = fixed_.width();
    for (int more = cells.empty() ? 256 : tactic.proven > 0 ? 32 : 0; more > 0; --more) {
      const int cell = random_.pick(open);
      const int other = more % 2 == 0 ? cell - (cell % width) + random_.below(width)
                                      : (cell % width) + (width * random_.below(fixed_.height()));
      if (!isSpent(other)) cells.push_back(other);
    }
    random_.shuffle(cells);
    cells.resize(std::min(cells.size(), tactic.tried));
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
  }

  /// The blank, or a neighbour's colour; on bare paper, the first ink.
  Colour otherColourFor(int cell) {
    const int width = fixed_.width();
    std::vector<Colour> colours{kBlank};
    for (const int other : {cell - width, cell - 1, cell + 1, cell + width}) {
      if (other >= 0 && other < static_cast<int>(area())) colours.push_back(originalAt(other));
    }
    std::erase(colours, originalAt(cell));
    return colours.empty() ? kFilled : random_.pick(colours);
  }

  /// The most promising first.
  std::vector<Option> shortlist(Tactic tactic) {
    std::vector<Option> options;
    for (const int cell : cellsToTry(tactic)) {
      const Repaint repaint{cell, otherColourFor(cell)};
      options.push_back({repaint, draft_->tryOut(repaint), costOf(repaint)});
    }
    std::sort(options.begin(), options.end(),
              [&](const Option& a, const Option& b) { return a.meritFor(tactic) > b.meritFor(tactic); });
    options.resize(std::min(options.size(), std::max<std::size_t>(tactic.proven, 1)));
    return options;
  }

  /// The option that does best when the puzzle is solved from the start.
  Repaint provenBest(const std::vector<Option>& options, Ambiguity ambiguity) {
    Repaint best = options.front().repaint;
    Ambiguity bestMerit = -kEndless;
    for (const Option& option : options) {
      draft_->paint(option.repaint);
      const Ambiguity left = draft_->solve();
      draft_->paint({option.repaint.cell, originalAt(option.repaint.cell)});
      const Ambiguity merit = (ambiguity - left) * (left == 0 ? 2048 : 1024) / option.cost;
      if (merit > bestMerit) best = option.repaint;
      bestMerit = std::max(bestMerit, merit);
    }
    return best;
  }

  /// Proving each change finds the fewest, while there is time for it. After that a large picture waits for
  /// large gains, since chasing small ones paints it over cell by cell. At last any gain will do.
  [[nodiscard]] Tactic tacticAfter(Effort spent) const {
    const bool small = area() <= 50 * 50;
    if (options_->thorough && area() <= 128 * 128 && spent < kMostCare) return {400, small ? 8U : 4U, 0};
    if (small) return {48, 0, 0};
    return {200, 0, spent < kMostCare + (kPatiencePerCell * static_cast<Effort>(area())) ? 20 : 0};
  }

  /// Adds changes until lines solve the puzzle. False if that takes more than `most` in all. A `loose` search
  /// looks at fewer cells, and so takes another way each time.
  bool mend(std::size_t most, bool loose) {
    const std::size_t mostTried = loose ? 16 << random_.below(4) : area();
    const Effort start = meter_.spent();
    for (Ambiguity ambiguity = draft_->solve(); ambiguity > 0;) {
      Tactic tactic = tacticAfter(meter_.spent() - start);
      tactic.tried = std::min(tactic.tried, mostTried);
      const auto options = shortlist(tactic);
      if (options.empty() || changes_.size() >= most || meter_.spent() > kMostEffort) return false;
      if (tactic.proven > 0) {
        draft_->paint(changes_.emplace_back(provenBest(options, ambiguity)));
      } else if (draft_->goOn(changes_.emplace_back(options.front().repaint)) > 0) {
        continue;
      }
      ambiguity = draft_->solve();
    }
    return true;
  }

  /// Takes back each change without which the picture is still fair, those that show most first.
  template <class Fair>
  void prune(Fair fair, Effort until) {
    std::sort(changes_.begin(), changes_.end(), [&](Repaint a, Repaint b) {
      return std::pair(costOf(a), a.cell) > std::pair(costOf(b), b.cell);
    });

    for (std::size_t before = area() + 1; changes_.size() < before;) {
      before = changes_.size();
      std::erase_if(changes_, [&](Repaint change) {
        if (meter_.spent() > until) return false;
        draft_->paint({change.cell, originalAt(change.cell)});
        if (fair()) return true;
        draft_->paint(change);
        return false;
      });
    }
  }

  void polish(std::optional<Picture>& best) {
    const Effort until = meter_.spent() + std::min(kMostPolish, kPolishPerCell * static_cast<Effort>(area()));
    for (std::size_t fruitless = 0;
         fruitless < kFruitlessTriesPerChange * changes_.size() && meter_.spent() < until; ++fruitless) {
      const std::vector<Repaint> kept = changes_;
      const int cost = totalCost();
      random_.shuffle(changes_);
      takeBackFrom(changes_.size() - std::min<std::size_t>(changes_.size(), random_.between(1, 5)));
      const bool mended = mend(kept.size() + 1, true);
      if (mended) prune([&] { return draft_->solve() == 0; }, until);
      if (mended && totalCost() <= cost) {
        if (totalCost() < cost) fruitless = 0;
        best = draft_->picture();
        continue;
      }
      takeBackFrom(0);
      changes_ = kept;
      for (const Repaint change : changes_) draft_->paint(change);
    }
  }

  const Artwork* artwork_;
  const RepairOptions* options_;
  Meter meter_;
  Random random_{0};
  std::unique_ptr<Draft> draft_;
  Grid<std::uint8_t> fixed_;
  std::vector<Repaint> changes_;
};

}  // namespace

std::optional<Picture> repair(const Artwork& artwork, const RepairOptions& options, const Context& context) {
  const Picture& picture = artwork.picture;
  requireWellFormed(puzzleOf(picture, artwork.palette));
  for (const Cell cell : options.locked) {
    if (cell.row >= 0 && cell.row < picture.height() && cell.column >= 0 && cell.column < picture.width())
      continue;
    throw InputError(format("the locked cell {} is outside the {}x{} picture", nameOf(cell), picture.width(),
                            picture.height()));
  }
  std::optional<Picture> best;
  finishes([&] { Repairer(artwork, options, context).run(best); });
  return best;
}

}  // namespace unriddle::nonogram
