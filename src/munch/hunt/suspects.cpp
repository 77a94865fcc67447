#include "munch/hunt/suspects.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdlib>
#include <limits>

namespace unriddle::munch {
namespace {

/// The bits from `first` to `last`.
constexpr std::uint64_t relaysBetween(int first, int last) {
  return first > last ? 0 : (std::uint64_t{2} << last) - (std::uint64_t{1} << first);
}

}  // namespace

// A turn makes the first move go right, and a loop may as well begin with its first move. A mirror then puts
// up before down, which leaves three loops.
std::vector<Suspects::Opening> Suspects::openings(int moves) {
  std::vector<Opening> openings;
  for (const char* loop : {"RUDL", "RULD", "RLUD"}) openings.push_back({Loop::parse(loop), {Right}});
  for (int made = 1; made < moves; ++made) {
    std::vector<Opening> longer;
    for (const Opening& opening : openings) {
      for (const Direction direction : kDirections) {
        if (direction == opposite(opening.moves.back())) continue;
        longer.push_back(opening);
        longer.back().moves.push_back(direction);
      }
    }
    openings = std::move(longer);
  }
  return openings;
}

Suspects::Suspects(int nodes)
    : nodes_(nodes),
      side_((2 * nodes) + 1),
      allRelays_(relaysBetween(1, nodes - 2)),
      board_(static_cast<std::size_t>(side_) * side_, kNoNode),
      cells_(nodes, {nodes, nodes}),
      links_(nodes, kNoLinks),
      untried_(nodes) {
  assert(nodes >= 2 && nodes <= std::numeric_limits<Relays>::digits);
  board_[placeOf(cells_[0])] = 0;
}

bool Suspects::forEach(const Opening& opening, const Visit& visit) {
  opening_ = &opening;
  visit_ = &visit;
  return extend(0, opening.loop, 0);
}

bool Suspects::extend(Node head, Loop loop, Relays spoiled) {
  const std::size_t chords = chords_.size();
  bool goOn = true;
  if (head == nodes_ - 1) {
    addChords(head, kAllWays);
    goOn = chooseChords(chords_.size(), 0);
    chords_.resize(chords);
    return goOn;
  }
  for (const Direction direction : kDirections) {
    const bool offTheOpening = head < std::ssize(opening_->moves) && direction != opening_->moves[head];
    if (!goOn || offTheOpening || at(beside(cells_[head], direction)) != kNoNode) continue;
    const Ways triedFirst = loop.before(direction);
    untried_[head] = kAllWays & ~triedFirst & ~way(direction);
    goOn = move(head, direction, loop, spoiled | addChords(head, triedFirst));
    chords_.resize(chords);
  }
  return goOn;
}

bool Suspects::move(Node head, Direction direction, Loop loop, Relays spoiled) {
  const Cell next = beside(cells_[head], direction);
  if (!canSpoilTheRest(head, next, spoiled)) return true;
  cells_[head + 1] = next;
  board_[placeOf(next)] = head + 1;
  link(head, direction, true);
  const bool goOn = extend(head + 1, loop.move(way(direction)).next, spoiled);
  link(head, direction, false);
  board_[placeOf(next)] = kNoNode;
  return goOn;
}

/// Notes the chords that may lead back from the head, and returns the relays that they spoil.
Suspects::Relays Suspects::addChords(Node head, Ways tempting) {
  Relays spoiled = 0;
  for (const Direction direction : kDirections) {
    const Node earlier = at(beside(cells_[head], direction));
    if (earlier == kNoNode || (untried_[earlier] & way(opposite(direction))) == 0) continue;
    const bool tempts = earlier > 0 && (tempting & way(direction)) != 0;
    chords_.push_back({head, direction, relaysBetween(earlier + 1, tempts ? head - 1 : earlier + 1)});
    spoiled |= chords_.back().spoils;
  }
  return spoiled;
}

/// Only a chord from v0 spoils the relay at 1, and only one from v1 to v(i-1) spoils a later relay at i.
bool Suspects::canSpoilTheRest(Node head, Cell next, Relays spoiled) const {
  const int movesLeft = nodes_ - 2 - head;
  const Relays open = allRelays_ & ~spoiled;
  if ((open & relaysBetween(1, 1)) != 0 && !canReach(0, 0, next, movesLeft)) return false;
  const int relay = std::countr_zero(open & ~relaysBetween(1, 1));
  return relay > head || canReach(1, relay - 1, next, movesLeft);
}

/// Whether a cell from which a chord may lead to one of the nodes `first` to `last` is free and near enough.
bool Suspects::canReach(Node first, Node last, Cell from, int moves) const {
  for (Node node = first; node <= last; ++node) {
    for (const Direction direction : kDirections) {
      const Cell cell = beside(cells_[node], direction);
      if ((untried_[node] & way(direction)) == 0 || at(cell) != kNoNode) continue;
      if (std::abs(cell.row - from.row) + std::abs(cell.column - from.column) <= moves) return true;
    }
  }
  return false;
}

/// Visits each choice among the first `undecided` chords that spoils every relay.
bool Suspects::chooseChords(std::size_t undecided, Relays spoiled) {
  Relays atBest = spoiled;
  for (std::size_t index = 0; index < undecided; ++index) atBest |= chords_[index].spoils;
  if ((atBest & allRelays_) != allRelays_) return true;
  if (undecided == 0) return (*visit_)();

  const Chord chord = chords_[undecided - 1];
  link(chord.from, chord.direction, true);
  const bool goOn = chooseChords(undecided - 1, spoiled | chord.spoils);
  link(chord.from, chord.direction, false);
  return goOn && chooseChords(undecided - 1, spoiled);
}

void Suspects::link(Node node, Direction direction, bool joined) {
  const Node other = at(beside(cells_[node], direction));
  links_[node][direction] = joined ? other : kNoNode;
  links_[other][opposite(direction)] = joined ? node : kNoNode;
}

}  // namespace unriddle::munch
