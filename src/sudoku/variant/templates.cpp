// Templates, as in the pattern overlay method: the ways to place one digit in every row, with no two on
// peers. They are the same for each digit, so two cells that share none must differ. A classic grid has
// 46,656, and they show nothing. A tight jigsaw has a few thousand, which can give it a third more peers.

#include "sudoku/variant/templates.h"

#include <array>

namespace unriddle::sudoku::variant {
namespace {

/// About a millisecond.
constexpr int kMostPlacements = 60'000;

class TemplateWalk {
 public:
  explicit TemplateWalk(const Tables& tables) : tables_(&tables) {}

  /// The first houses are the rows. Returns the cells of all the templates that hold those chosen.
  SmallSet placeFrom(int row, const SmallSet& free, const SmallSet& chosen) {
    if (row == tables_->digitCount) return chosen;
    SmallSet used;
    (free & smallSetAt(tables_->houseSets, row)).forEach([&](int cell) {
      if (++placements_ > kMostPlacements) return;
      SmallSet more = chosen;
      more.add(cell);
      const SmallSet together = placeFrom(row + 1, free - smallSetAt(tables_->peers, cell), more);
      partners_[cell] |= together;
      used |= together;
    });
    return used;
  }

  [[nodiscard]] bool isComplete() const { return placements_ <= kMostPlacements; }
  [[nodiscard]] const SmallSet& partnersOf(int cell) const { return partners_[cell]; }

 private:
  const Tables* tables_;
  int placements_ = 0;
  std::array<SmallSet, kSmallGrid> partners_{};
};

}  // namespace

void addPeersByTemplates(Tables& tables) {
  if (tables.capacity != kSmallGrid) return;
  SmallSet all;
  for (int cell = 0; cell < tables.digitCount * tables.digitCount; ++cell) all.add(cell);
  TemplateWalk walk(tables);
  walk.placeFrom(0, all, {});
  if (!walk.isComplete()) return;
  all.forEach([&](int cell) {
    SmallSet peers = all - walk.partnersOf(cell);
    peers.remove(cell);
    for (std::size_t word = 0; word < peers.words.size(); ++word)
      tables.peers[cell * peers.words.size() + word] = peers.words[word];
  });
  spreadPeers(tables);
}

}  // namespace unriddle::sudoku::variant
