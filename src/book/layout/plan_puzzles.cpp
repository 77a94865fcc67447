// How many puzzles share a page, and in which rows and columns. A page holds one band only.
#include <algorithm>
#include <cmath>
#include <span>

#include "book/layout/plan.h"
#include "book/layout/rules.h"

namespace unriddle::book {
namespace {

constexpr double kGapBetweenPuzzles = 18;

/// Puzzles in equal slots on one page, and the comfort of the most cramped.
struct Arrangement {
  std::vector<scene::Box> boxes;
  double comfort = -1;
};

Arrangement arrangeIn(int columns, int rows, std::span<const Figure> figures, const PageFormat& page) {
  const scene::Box block = page.textBlock();
  const double across = (block.width + kGapBetweenPuzzles) / columns;
  const double down = (block.height + kGapBetweenPuzzles) / rows;
  const Room slot{across - kGapBetweenPuzzles, down - kGapBetweenPuzzles};
  const double narrowestCaption = 11 * page.smallType();
  Arrangement arrangement{.comfort = slot.width < narrowestCaption ? 0 : HUGE_VAL};
  for (int i = 0; i < static_cast<int>(figures.size()); ++i) {
    const int row = i / columns;
    arrangement.boxes.push_back({i % columns * across, row * down, slot.width, slot.height});
    const Room room{slot.width, slot.height - puzzleCaptionHeight(page)};
    arrangement.comfort = std::min(arrangement.comfort, figures[i].comfortIn(room));
  }
  return arrangement;
}

/// The first `slots` figures, or all if there are fewer, in the best rows and columns.
Arrangement arrange(int slots, std::span<const Figure> figures, const PageFormat& page) {
  Arrangement best;
  for (int columns = 1; columns <= slots; ++columns) {
    if (slots % columns != 0) continue;
    Arrangement tried = arrangeIn(columns, slots / columns,
                                  figures.first(std::min<std::size_t>(slots, figures.size())), page);
    if (tried.comfort > best.comfort) best = std::move(tried);
  }
  return best;
}

int sideOf(const Entry& entry) {
  const auto* sudoku = std::get_if<SolvedSudoku>(&entry.solved);
  return sudoku != nullptr ? sudoku->puzzle.shape.size() : 0;
}

/// The numbers of puzzles a page to try, in order.
std::vector<int> slotChoices(const Section& section, const Entry& first, const PageFormat& page) {
  if (section.perPage > 0) return {section.perPage};
  if (section.kind == Kind::Ladder) return {6, 4, 2, 1};
  if (page.largePrint) return {1};
  constexpr int kLargestSmallGrid = 6;
  if (section.kind == Kind::Sudoku && sideOf(first) <= kLargestSmallGrid) return {4, 2, 1};
  return {2, 1};
}

}  // namespace

std::vector<PagePlan> puzzlePagesOf(const Section& section, const Style& style, const Context& context) {
  const bool withRules = hasMixedRules(section, style.words);
  const std::vector<Entry>& entries = section.entries;
  std::vector<PagePlan> pages;
  std::vector<Figure> waiting;  // the next few of one band and size
  for (std::size_t first = 0; first < entries.size() && !context.cancelled();) {
    const std::vector<int> choices = slotChoices(section, entries[first], style.page);
    for (std::size_t next = first + waiting.size();
         next < entries.size() && std::ssize(waiting) < choices.front(); ++next) {
      const bool sizeChanges = style.page.children && sideOf(entries[next]) != sideOf(entries[first]);
      if (entries[next].band != entries[first].band || sizeChanges) break;
      waiting.emplace_back(entries[next], style, withRules);
    }
    Arrangement arrangement;
    for (const int slots : choices) {
      arrangement = arrange(slots, waiting, style.page);
      if (arrangement.comfort >= 1) break;
    }
    if (arrangement.comfort <= 0) {
      const auto culprit = std::find_if(waiting.begin(), waiting.end(), [&](const Figure& figure) {
        return arrange(choices.back(), {&figure, 1}, style.page).comfort <= 0;
      });
      refuseAsIllegible(entries[first + (culprit != waiting.end() ? culprit - waiting.begin() : 0)],
                        choices.back(), style.page);
    }
    PagePlan& page = pages.emplace_back(PagePlan{.withRules = withRules});
    for (const scene::Box& box : arrangement.boxes)
      page.puzzles.push_back({.entry = &entries[first++], .box = box});
    waiting.erase(waiting.begin(), waiting.begin() + std::ssize(arrangement.boxes));
  }
  return pages;
}

}  // namespace unriddle::book
