// The rules. Each side fills its home row with pawns, and White moves first. A pawn steps forward onto an
// empty square or captures diagonally forward. Reaching the far row wins, and a side that cannot move loses.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace unriddle::hexapawn {

enum class Side : std::uint8_t { White, Black };

constexpr Side opponentOf(Side side) { return side == Side::White ? Side::Black : Side::White; }
constexpr std::string_view nameOf(Side side) { return side == Side::White ? "white" : "black"; }
/// The change in rank when one of this side's pawns moves.
constexpr int forwardFor(Side side) { return side == Side::White ? 1 : -1; }

/// Counted from 0: file 0 is a, on the left, and rank 0 is White's home.
struct Square {
  int file = 0;
  int rank = 0;

  friend auto operator<=>(const Square&, const Square&) = default;
};

struct Move {
  Square from;
  Square to;

  [[nodiscard]] bool captures() const { return from.file != to.file; }

  friend auto operator<=>(const Move&, const Move&) = default;
};

/// Why a game is over. Where several hold, the first is given.
enum class Ending : std::uint8_t {
  FarRow,    ///< the winner has reached the far row
  NoPawns,   ///< the loser has no pawns left
  NoMove,    ///< the loser's pawns are all blocked
  EmptyBox,  ///< the loser is a robot, and resigned
};

struct Result {
  Side winner = Side::White;
  Ending ending = Ending::FarRow;

  friend bool operator==(const Result&, const Result&) = default;
};

inline constexpr int kMinRows = 2;
inline constexpr int kMaxSide = 8;
/// Only a board of three rows may be wider than `kMaxSide`.
inline constexpr int kMaxColumns = 16;

class Position {
 public:
  /// The start of a game. Throws InputError for a size beyond the limits above.
  explicit Position(int rows = 3, int columns = 3);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] Side toMove() const { return toMove_; }
  [[nodiscard]] bool contains(Square square) const;
  /// Whose pawn stands on a square of the board.
  [[nodiscard]] std::optional<Side> at(Square square) const;
  /// By file, then by rank.
  [[nodiscard]] std::vector<Square> pawnsOf(Side side) const;
  [[nodiscard]] bool reachedFarRow(Side side) const;

  void put(Square square, std::optional<Side> pawn);
  void setToMove(Side side) { toMove_ = side; }

  /// In ascending order; none once the game is over.
  [[nodiscard]] std::vector<Move> moves() const;
  /// The move must be legal.
  [[nodiscard]] Position after(Move move) const;
  /// Nothing while the game goes on.
  [[nodiscard]] std::optional<Result> result() const;

  /// With left and right swapped.
  [[nodiscard]] Position mirrored() const;
  [[nodiscard]] Square mirrored(Square square) const { return {columns_ - 1 - square.file, square.rank}; }
  [[nodiscard]] Move mirrored(Move move) const { return {mirrored(move.from), mirrored(move.to)}; }

  friend auto operator<=>(const Position&, const Position&) = default;

 private:
  [[nodiscard]] std::uint64_t bitOf(Square square) const;

  int rows_;
  int columns_;
  std::uint64_t white_ = 0;
  std::uint64_t black_ = 0;
  Side toMove_ = Side::White;
};

}  // namespace unriddle::hexapawn
