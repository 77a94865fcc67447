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
  const auto slots = layout.slotsOf(entry.option);
  entry.cellRivals = static_cast<int>(rivals_.size());
  add(slots.front(), 0);
  entry.houseRivals = static_cast<int>(rivals_.size());
  entry.cellPartners = entry.allPartners;
  for (std::size_t index = 1; index < slots.size(); ++index) {
    Mask listedAlready = 0;
    for (const Slot earlier : slots.subspan(1, index - 1))
      listedAlready |= layout.overlap(slots[index].house, earlier.house);
    add(slots[index], listedAlready);
  }
  const int digit = layout.digitOf(entry.option);
  for (const int peer : layout.extraPeersOf(layout.cellOf(entry.option))) {
    if (position.isOpen(peer, digit)) rivals_.push_back(nodeOf_[layout.option(peer, digit)]);
  }
  entry.endOfRivals = static_cast<int>(rivals_.size());
}

}  // namespace unriddle::sudoku::techniques
