// Answers a setter's questions about givens, under one set of rules and with the best solver for them. No
// answer depends on the order in which a solver searches, so a better solver changes no seed's puzzles.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/generator/house_map.h"
#include "sudoku/techniques/layout.h"
#include "sudoku/variant/solver.h"
#include "unriddle/sudoku/batch.h"

namespace unriddle::sudoku {

/// For one thread. It builds each of its tables when that is first needed.
class Referee {
 public:
  /// The puzzle's givens are not used.
  explicit Referee(Puzzle puzzle);
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  ~Referee() = default;

  [[nodiscard]] const Rules& rules() const { return blank_.rules; }
  /// Nothing for a variant.
  [[nodiscard]] const std::optional<Houses>& classicHouses() const { return classicHouses_; }
  const techniques::Layout& layout();
  /// Only for a variant.
  const HouseMap& houseMap();

  /// The solutions, up to `limit`. If the context stops the search, that is `limit` too.
  std::uint64_t count(const Grid& givens, std::uint64_t limit, const Context& context);
  /// Whether givens that were unique still are, now that the `cleared` ones are gone. False if it is stopped.
  bool staysUnique(const Grid& givens, std::span<const int> cleared, const Grid& solution,
                   const Context& context);
  /// Of givens that have just one; nothing if the context stops the search.
  std::optional<Grid> solutionOf(const Grid& givens, const Context& context);

  /// The digits that no peer of the cell holds.
  Digits fitting(const Grid& givens, int cell);

 private:
  const rules::Model& model();
  void start(const Grid& givens);
  /// From `candidates_`.
  std::uint64_t search(std::uint64_t limit, const Context& context);

  Puzzle blank_;
  std::optional<Houses> classicHouses_;
  std::optional<BatchSolver> vectorSolver_;
  std::optional<rules::Model> model_;
  std::optional<VariantSolver> variantSolver_;
  std::optional<HouseMap> houseMap_;
  std::shared_ptr<const techniques::Layout> layout_;
  std::vector<Digits> candidates_;
  std::vector<Digits> preferred_;
};

}  // namespace unriddle::sudoku
