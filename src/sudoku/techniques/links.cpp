#include "sudoku/techniques/links.h"

namespace unriddle::sudoku::techniques {

void Links::rebuild(const Position& position) {
  const Layout& layout = position.layout();
  nodes_.clear();
  rivals_.clear();
  nodeOf_.resize(static_cast<std::size_t>(layout.cellCount()) * layout.size());
  for (const int cell : layout.cells()) {
    for (const int digit : digitsIn(position.candidates(cell))) {
      nodeOf_[layout.option(cell, digit)] = static_cast<Node>(count());
      nodes_.push_back({.option = layout.option(cell, digit)});
    }
  }
  for (Entry& entry : nodes_) link(position, entry);
}

void Links::link(const Position& position, Entry& entry) {
  const Layout& layout = position.layout();
  const auto add = [&](Slot slot, Mask listedAlready) {
    const Mask others = position.optionsOf(slot.choice) & ~bitAt(slot.place);
    const auto nodeAt = [&](int place) { return nodeOf_[layout.optionAt(slot.choice, place)]; };
    for (const int place : Members(others & ~listedAlready)) rivals_.push_back(nodeAt(place));
    if (hasOne(others)) entry.partners[entry.allPartners++] = nodeAt(firstOf(others));
  };
  const auto& [cell, box, row, column] = layout.slotsOf(entry.option);
  entry.cellRivals = static_cast<int>(rivals_.size());
  add(cell, 0);
  entry.houseRivals = static_cast<int>(rivals_.size());
  entry.cellPartners = entry.allPartners;
  add(box, 0);
  add(row, layout.overlap(row.house, box.house));
  add(column, layout.overlap(column.house, box.house));
  entry.endOfRivals = static_cast<int>(rivals_.size());
}

}  // namespace unriddle::sudoku::techniques
