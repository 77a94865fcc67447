// Two or three strong links on one digit: skyscrapers, kites, turbot fish, empty rectangles and their kin. A
// link splits the digit's places in a house into two ends, one of which must hold it. Where an end of one
// link shares a house with an end of the next, both cannot; so one of the two free ends does, and the digit
// leaves the cells that see them both.

#include <span>

#include "core/text.h"
#include "sudoku/techniques/families.h"

namespace unriddle::sudoku::techniques {
namespace {

struct End {
  CellSet cells;
  CellSet seenBy;
  HouseSet houses;
};

struct StrongLink {
  End entry;
  End exit;
  int house;
  HouseKind kind;

  CellSet cells() const { return entry.cells | exit.cells; }
  bool isGrouped() const { return hasSeveral(entry.cells) || hasSeveral(exit.cells); }
};

/// Lists the links of one digit, each in both directions. Which ones count differs a little between
/// patterns of two and of three links, as it does on the rating scale.
class LinkList {
 public:
  LinkList(const Layout& layout, bool forThree) : layout_(&layout), forThree_(forThree) {}

  const std::vector<StrongLink>& of(CellSet plane) {
    links_.clear();
    for (const HouseKind kind : kScanOrder) {
      kind_ = kind;
      for (const int house : layout_->housesOf(kind)) {
        house_ = house;
        addHouse(plane & layout_->cellsOf(house));
      }
    }
    return links_;
  }

 private:
  CellSet houseAround(int cell, HouseKind kind) const {
    return layout_->cellsOf(layout_->houseOf(cell, kind));
  }
  End endOf(CellSet cells) const {
    return {cells, layout_->commonPeersOf(cells), layout_->commonHousesOf(cells)};
  }

  void add(CellSet one, CellSet other) {
    const StrongLink link{endOf(one), endOf(other), house_, kind_};
    links_.push_back(link);
    links_.push_back({link.exit, link.entry, house_, kind_});
  }

  void addHouse(CellSet places) {
    if (!hasSeveral(places)) return;
    const CellSet rest = places & (places - 1);
    if (!hasSeveral(rest)) {
      const bool repeatsALine = kind_ == HouseKind::Box && hasSeveral(layout_->commonHousesOf(places));
      if (!(forThree_ && repeatsALine)) add(places & ~rest, rest);
    } else if (kind_ != HouseKind::Box) {
      addSplit(places, HouseKind::Box);
    } else if (!addCross(places) && forThree_ && sizeOf(places) >= 4 && !addSplit(places, HouseKind::Row)) {
      addSplit(places, HouseKind::Column);
    }
  }

  /// Places that lie in exactly two houses of a kind.
  bool addSplit(CellSet places, HouseKind kind) {
    const CellSet rest = places & ~houseAround(firstOf(places), kind);
    if (rest == 0 || !within(rest, houseAround(firstOf(rest), kind))) return false;
    add(places & ~rest, rest);
    return true;
  }

  /// Places of a box that lie on one row and one column.
  bool addCross(CellSet places) {
    for (const int cell : Members(places)) {
      const CellSet row = places & houseAround(cell, HouseKind::Row);
      const CellSet columnArm = places & ~row;
      if (columnArm == 0) return false;
      const CellSet column = places & houseAround(firstOf(columnArm), HouseKind::Column);
      const CellSet rowArm = row & ~column;
      if (!within(columnArm, column) || rowArm == 0) continue;
      // The centre may go with either arm; an arm of one cell sees more without it.
      const bool loneRow = !hasSeveral(rowArm);
      const bool loneColumn = !hasSeveral(columnArm);
      if (loneRow || !loneColumn) add(rowArm, column);
      if (loneColumn && !(loneRow && forThree_)) add(row, columnArm);
      return true;
    }
    return false;
  }

  const Layout* layout_;
  bool forThree_;
  int house_ = 0;
  HouseKind kind_ = HouseKind::Box;
  std::vector<StrongLink> links_;
};

using LinkPath = std::span<const StrongLink* const>;

bool joins(const StrongLink& from, const StrongLink& to) {
  return (from.exit.houses & to.entry.houses) != 0 && (from.cells() & to.cells()) == 0;
}

/// Rows come first among the houses, and two ends cannot share both a row and a column.
int joiningHouse(const StrongLink& from, const StrongLink& to) {
  return firstOf(from.exit.houses & to.entry.houses);
}

/// Which paths to look for.
enum class Paths : std::uint8_t { OfTwo, OfThree, Ungrouped, EmptyRectangles };

/// A box's cross, and a line with two places.
bool isEmptyRectangle(const StrongLink& box, const StrongLink& line) {
  return box.kind == HouseKind::Box && line.kind < HouseKind::Box && !line.isGrouped();
}

/// Nothing for two boxes, which the scale leaves to chains.
std::optional<std::pair<Technique, Rating>> kindOfPath(LinkPath path, Paths wanted) {
  int boxes = 0;
  bool grouped = false;
  bool parallel = true;
  for (const StrongLink* link : path) {
    boxes += link->kind >= HouseKind::Box ? 1 : 0;
    grouped = grouped || link->isGrouped();
    parallel = parallel && link->kind == path.front()->kind;
  }
  using enum Technique;
  if (path.size() == 3) {
    const Rating base = lowestRatingOf(ThreeStrongLinks);
    if (grouped) return {{ThreeStrongLinks, base + 3}};
    if (boxes > 0) return {{ThreeStrongLinks, base + 1}};
    return {{ThreeStrongLinks, parallel ? base : base + 2}};
  }
  if (boxes == 2 || (grouped && wanted == Paths::Ungrouped)) return std::nullopt;
  Technique technique = parallel ? Skyscraper : TwoStringKite;
  if (boxes > 0) technique = TurbotFish;
  if (grouped) technique = GroupedTurbotFish;
  if (wanted == Paths::EmptyRectangles) {
    if (!isEmptyRectangle(*path[0], *path[1]) && !isEmptyRectangle(*path[1], *path[0])) return std::nullopt;
    technique = EmptyRectangle;
  }
  return {{technique, lowestRatingOf(technique)}};
}

void explainPath(LinkPath path, int digit, CellSet victims, const Words& say, Reason& why) {
  const auto named = [&](const End& end) { return say.cells(end.cells, "or"); };
  const auto linkEnd = [&](const End& end) { return LinkEnd{listOf(end.cells), digit}; };
  const StrongLink* last = nullptr;
  for (const StrongLink* link : path) {
    if (last == nullptr) {
      formatTo(why.text, "If the {} of {} is not in {}, it is in {}", Words::digit(digit),
               say.house(link->house), named(link->entry), named(link->exit));
    } else {
      formatTo(why.text, "; then {} has none in {}, so the {} of {} is in {}",
               say.house(joiningHouse(*last, *link)), named(link->entry), Words::digit(digit),
               say.house(link->house), named(link->exit));
      why.weakLink(linkEnd(last->exit), linkEnd(link->entry));
    }
    why.markPlaces(link->house, only(digit));
    why.strongLink(linkEnd(link->entry), linkEnd(link->exit));
    why.houses.push_back(link->house);
    last = link;
  }
  formatTo(
      why.text, ". Either way, {}",
      say.heldInSightOf(digit, listOf(path.front()->entry.cells | path.back()->exit.cells), listOf(victims)));
}

void offerPath(Search& search, LinkPath path, Paths wanted, int digit, CellSet victims) {
  const Layout& layout = search.layout();
  for (const StrongLink* link : path) victims &= ~layout.cellsOf(link->house);
  if (path.size() == 3) {
    victims &=
        ~layout.cellsOf(joiningHouse(*path[0], *path[1])) & ~layout.cellsOf(joiningHouse(*path[1], *path[2]));
  }
  if (victims == 0) return;
  const auto kind = kindOfPath(path, wanted);
  if (!kind) return;
  search.draft(kind->first, kind->second, -sizeOf(victims));
  search.removeFromAll(victims, only(digit));
  search.offer([&](const Words& say, Reason& why) { explainPath(path, digit, victims, say, why); });
}

/// Offers the paths that start with `first` and end with `last`.
void offerPaths(Search& search, const StrongLink& first, const StrongLink& last,
                std::span<const StrongLink> middles, Paths wanted, int digit, CellSet victims) {
  if (middles.empty() && joins(first, last))
    offerPath(search, std::array{&first, &last}, wanted, digit, victims);
  for (const StrongLink& middle : middles) {
    if (joins(first, middle) && joins(middle, last))
      offerPath(search, std::array{&first, &middle, &last}, wanted, digit, victims);
  }
}

void findPaths(Search& search, Paths wanted) {
  const Layout& layout = search.layout();
  const bool ofThree = wanted == Paths::OfThree;
  LinkList list(layout, ofThree);
  for (const int digit : layout.digits()) {
    if (!search.isDigitFresh(digit)) continue;
    const CellSet plane = search.planes().withDigit[digit];
    const std::span<const StrongLink> links = list.of(plane);
    for (std::size_t index = 0; index < links.size(); ++index) {
      const StrongLink& first = links[index];
      const CellSet inSight = plane & first.entry.seenBy & ~layout.cellsOf(first.house);
      if (inSight == 0) continue;
      for (const StrongLink& last : links.subspan(index + 1)) {
        const CellSet victims = inSight & last.exit.seenBy & ~layout.cellsOf(last.house);
        if (victims == 0 || (first.cells() & last.cells()) != 0) continue;
        offerPaths(search, first, last, ofThree ? links : links.first(0), wanted, digit, victims);
      }
    }
  }
}

}  // namespace

void findStrongLinks(Search& search, int count) {
  findPaths(search, count == 3 ? Paths::OfThree : Paths::OfTwo);
}
void findUngroupedStrongLinks(Search& search) { findPaths(search, Paths::Ungrouped); }
void findEmptyRectangle(Search& search) { findPaths(search, Paths::EmptyRectangles); }

}  // namespace unriddle::sudoku::techniques
