// The grades that a request accepts, and how far the engine of techniques need go to tell.

#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "sudoku/techniques/engine.h"
#include "unriddle/sudoku/generate.h"

namespace unriddle::sudoku {

enum class Fit : std::uint8_t { TooEasy, Right, TooHard };

struct Assessment {
  Fit fit = Fit::Right;
  /// Nothing if the request asks for none.
  std::optional<Grade> grade;
  /// The cells that the engine left empty.
  std::vector<int> open;
};

struct Target {
  static constexpr Rating kNoLimit = std::numeric_limits<Rating>::max();

  explicit Target(const GenerateOptions& options);

  /// Whether any grade will do.
  [[nodiscard]] bool isOpen() const { return !isRated && !technique; }
  /// The hardest band that it allows, if it names a band or a highest rating.
  [[nodiscard]] std::optional<Band> topBand() const;

  /// What the ratings and the technique ask for at the least.
  [[nodiscard]] Rating lowestWanted() const;
  [[nodiscard]] techniques::Ceiling ceilingOn(const techniques::Layout& layout) const;

  /// Grades a puzzle as far as the ceiling. It must be unique, unless its rules switch off all that assumes
  /// so.
  [[nodiscard]] Assessment assess(const techniques::Layout& layout, const Grid& givens,
                                  const Context& context) const;

  /// What the band and the ratings leave.
  Rating least = 0;
  Rating most = kNoLimit;
  bool isRated = false;
  /// Among those needed if the target is rated, and otherwise the last of them.
  std::optional<Technique> technique;

 private:
  [[nodiscard]] bool acceptsRating(const Grade& grade) const;
  [[nodiscard]] bool acceptsTechniques(const Grade& grade) const;
  [[nodiscard]] Assessment assessPopularly(const techniques::Layout& layout, const Grid& givens,
                                           const Context& context) const;
};

}  // namespace unriddle::sudoku
