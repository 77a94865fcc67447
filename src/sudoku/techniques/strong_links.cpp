// Two or three strong links on one digit: skyscrapers, kites, turbot fish and their longer kin. A link
// splits the digit's places in a house into two ends, one of which must hold it. Where an end of one link
// shares a house with an end of the next, both cannot; so one of the two free ends does, and the digit
// leaves the cells that see them both.

#include <span>

#include "core/text.h"
#include "sudoku/techniques/families.h"

namespace unriddle::sudoku::techniques {
namespace {

struct End {
  CellSet cells;
  CellSet seenBy;
  Mask houses;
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

/// Nothing for two boxes, which the scale leaves to chains.
std::optional<std::pair<Technique, Rating>> kindOfPath(LinkPath path) {
  int boxes = 0;
  bool grouped = false;
  bool parallel = true;
  for (const StrongLink* link : path) {
    boxes += link->kind == HouseKind::Box ? 1 : 0;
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
  if (boxes == 2) return std::nullopt;
  Technique technique = parallel ? Skyscraper : TwoStringKite;
  if (boxes > 0) technique = TurbotFish;
  if (grouped) technique = GroupedTurbotFish;
  return {{technique, lowestRatingOf(technique)}};
}

Reason pathReason(LinkPath path, int digit, const Words& say) {
  const auto end = [&](const End& each) { return say.cells(each.cells, "or"); };
  Reason reason;
  const StrongLink* last = nullptr;
  for (const StrongLink* link : path) {
    if (last == nullptr) {
      formatTo(reason.text, "If the {} of {} is not in {}, it is in {}", Words::digit(digit),
               say.house(link->house), end(link->entry), end(link->exit));
    } else {
      formatTo(reason.text, "; then {} has none in {}, so the {} of {} is in {}",
               say.house(joiningHouse(*last, *link)), end(link->entry), Words::digit(digit),
               say.house(link->house), end(link->exit));
    }
    for (const int cell : Members(link->cells())) reason.cells.push_back(cell);
    reason.houses.push_back(link->house);
    last = link;
  }
  formatTo(reason.text, ". Either way, one of {} is {}",
           say.cells(path.front()->entry.cells | path.back()->exit.cells), Words::digit(digit));
  return reason;
}

void offerPath(Search& search, LinkPath path, int digit, CellSet victims) {
  const Layout& layout = search.layout();
  for (const StrongLink* link : path) victims &= ~layout.cellsOf(link->house);
  if (path.size() == 3) {
    victims &=
        ~layout.cellsOf(joiningHouse(*path[0], *path[1])) & ~layout.cellsOf(joiningHouse(*path[1], *path[2]));
  }
  if (victims == 0) return;
  const auto kind = kindOfPath(path);
  if (!kind) return;
  search.draft(kind->first, kind->second, -sizeOf(victims));
  search.removeFromAll(victims, only(digit));
  search.offer([&](const Words& say) { return pathReason(path, digit, say); });
}

/// Offers the paths of `count` links that start with `first` and end with `last`.
void offerPaths(Search& search, const StrongLink& first, const StrongLink& last,
                std::span<const StrongLink> middles, int digit, CellSet victims) {
  if (middles.empty() && joins(first, last)) offerPath(search, std::array{&first, &last}, digit, victims);
  for (const StrongLink& middle : middles) {
    if (joins(first, middle) && joins(middle, last))
      offerPath(search, std::array{&first, &middle, &last}, digit, victims);
  }
}

}  // namespace

void findStrongLinks(Search& search, int count) {
  const Layout& layout = search.layout();
  LinkList list(layout, count == 3);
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
        offerPaths(search, first, last, count == 3 ? links : links.first(0), digit, victims);
      }
    }
  }
}

}  // namespace unriddle::sudoku::techniques
