// Backtracking over self-avoiding walks, which lists the suspects: the graphs that one muncher can eat and
// two might not. Each is the muncher's walk v0, v1, ... plus some chords, which are edges that the muncher
// never tries while both their ends are uneaten.
//
// Most such graphs fall to a relay: one muncher starts on v0, another on vi with the loop as it stands there,
// and each eats its own part of the walk. The relay at i can fail only if a chord spoils it, in one of two
// ways: the chord leads on from v(i-1), or it tempts the second muncher back from a vb, b > i, to a va,
// 0 < a < i. So a suspect needs every relay spoiled, and a walk is given up once it is too far away to come
// back and spoil the first that is still open.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "unriddle/munch/graph.h"

namespace unriddle::munch {

class Suspects {
 public:
  /// Returns false to end the listing.
  using Visit = std::function<bool()>;

  /// The moves that a walk begins with.
  struct Opening {
    Loop loop;
    std::vector<Direction> moves;
  };

  /// Openings of `moves` moves that between them cover every walk, up to turns and mirrors.
  static std::vector<Opening> openings(int moves);

  explicit Suspects(int nodes);

  /// Visits the suspects whose walks begin so. False if a visit ended the listing.
  bool forEach(const Opening& opening, const Visit& visit);

  /// The graph being visited, with its nodes in the order of the walk. The spans stay valid.
  [[nodiscard]] std::span<const Links> links() const { return links_; }
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }

 private:
  /// Bit i is for the relay at vi.
  using Relays = std::uint64_t;

  struct Chord {
    Node from = kNoNode;  // the later node
    Direction direction = Up;
    Relays spoils = 0;
  };

  bool extend(Node head, Loop loop, Relays spoiled);
  bool move(Node head, Direction direction, Loop loop, Relays spoiled);
  Relays addChords(Node head, Ways tempting);
  [[nodiscard]] bool canSpoilTheRest(Node head, Cell next, Relays spoiled) const;
  [[nodiscard]] bool canReach(Node first, Node last, Cell from, int moves) const;
  bool chooseChords(std::size_t undecided, Relays spoiled);
  void link(Node node, Direction direction, bool joined);
  [[nodiscard]] Node at(Cell cell) const { return board_[placeOf(cell)]; }
  [[nodiscard]] std::size_t placeOf(Cell cell) const { return (cell.row * side_) + cell.column; }

  int nodes_;
  int side_;
  Relays allRelays_;
  std::vector<Node> board_;
  std::vector<Cell> cells_;
  std::vector<Links> links_;
  std::vector<Ways> untried_;  // the directions that the muncher did not come to at each node
  std::vector<Chord> chords_;  // those that the walk allows
  const Opening* opening_ = nullptr;
  const Visit* visit_ = nullptr;
};

}  // namespace unriddle::munch
