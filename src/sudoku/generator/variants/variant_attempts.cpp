// Top-down generation of variants. An attempt fills a grid under the rules that only make cells differ, reads
// the other clues off that solution, and digs. Then it steers by the grade: a puzzle that is too hard gets a
// given back where the engine stuck, and one that is too easy, or has no need of some rule, is dug further.

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <variant>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/generator/attempts.h"
#include "sudoku/generator/fill.h"
#include "sudoku/generator/neighbours.h"
#include "sudoku/generator/refusals.h"
#include "sudoku/generator/variants/clues.h"
#include "sudoku/generator/variants/killer.h"
#include "sudoku/generator/variants/regions.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku {
namespace {

/// The givens of 81 cells that a kind keeps if it can, as published ones do: when easy, medium and harder.
constexpr std::array<std::array<int, 3>, kVariantNames.size()> kUsualGivens{{
    {34, 26, 22},  // diagonal
    {30, 23, 18},  // windoku
    {33, 26, 21},  // jigsaw
    {0, 0, 0},     // killer
    {28, 21, 16},  // anti-knight
    {26, 20, 16},  // even-odd
    {16, 6, 0},    // greater-than
    {8, 2, 0},     // kropki
    {22, 14, 8},   // thermometer
    {22, 15, 10},  // arrow
    {33, 28, 24},  // samurai
}};

int usualGivensFor(const Request& request) {
  if (request.options->minimal) return 0;
  const auto band =
      static_cast<std::size_t>(std::min(request.target.topBand().value_or(Band::Hard), Band::Hard));
  int fewest = Shape{}.cellCount();
  for (const Variant variant : request.variants) {
    // Signs and dots are sparse in a mixture, and then worth about as much as thermometers.
    const bool thinned =
        request.variants.size() > 1 && (variant == Variant::GreaterThan || variant == Variant::Kropki);
    fewest = std::min(fewest,
                      kUsualGivens[static_cast<std::size_t>(thinned ? Variant::Thermometer : variant)][band]);
  }
  constexpr int kWorthOfFurtherRule = 4;
  fewest -= kWorthOfFurtherRule * (static_cast<int>(request.variants.size()) - 1);
  return std::max(fewest, 0) * request.cellCount / Shape{}.cellCount();
}

/// A parity mark under a given would only crowd it.
void dropMarksOnGivens(Generated& made) {
  std::erase_if(made.rules.constraints, [&](const Constraint& constraint) {
    const auto* mark = std::get_if<CellClue>(&constraint);
    return mark != nullptr && made.puzzle.cells[mark->cell] != 0;
  });
}

/// Moves the orbits that meet the cells to the back, where digging starts.
void tryFirst(std::vector<const Orbit*>& untried, const std::vector<int>& cells) {
  std::vector<const Orbit*> meeting;
  std::erase_if(untried, [&](const Orbit* orbit) {
    const bool meets =
        std::find_first_of(orbit->begin(), orbit->end(), cells.begin(), cells.end()) != orbit->end();
    if (meets) meeting.push_back(orbit);
    return meets;
  });
  untried.insert(untried.end(), meeting.begin(), meeting.end());
}

class VariantAttempts final : public Attempts {
 public:
  explicit VariantAttempts(const Request& request) : request_(&request), floor_(usualGivensFor(request)) {}

  std::vector<Generated> run(std::uint64_t first, int count, const Context& context) override {
    std::vector<Generated> made;
    for (int index = 0; index < count; ++index) {
      Random random = Random::forItem(request_->seed, first + index);
      std::optional<Generated> puzzle = attempt(random, context);
      if (!puzzle) continue;
      dropMarksOnGivens(*puzzle);
      made.push_back(std::move(*puzzle));
    }
    return made;
  }

 private:
  std::optional<Generated> attempt(Random& random, const Context& context) {
    RuleBook rules(*request_);
    const bool isJigsaw = request_->has(Variant::Jigsaw);
    if (isJigsaw)
      rules.setRegions(randomRegions(request_->options->shape, request_->options->symmetry, random));
    if (isJigsaw || !plain_) plain_.emplace(rules.blank());
    const std::optional<Grid> solution = fill(random, context);
    if (!solution) return std::nullopt;

    const bool hasClues = paintClues(rules, *solution, random);
    if (request_->has(Variant::Killer))
      return searchCages(*request_, std::move(rules), *solution, random, context);
    std::optional<Referee> withClues;
    const Workbench bench{*request_, hasClues ? withClues.emplace(rules.blank()) : *plain_, random, context};
    if (request_->target.technique) refuseUnusedTechnique(*request_, bench.referee.layout());
    if (!request_->fixesGivens()) return digAndSteer(bench, rules, *solution, hasClues);
    std::optional<Generated> made =
        searchNeighbours(bench, *solution, floor_, hasClues ? SolutionIs::Fixed : SolutionIs::Free);
    if (made && !rules.everyKindMatters(made->puzzle, context)) return std::nullopt;
    return made;
  }

  /// Restarts, each more patient than the last, since a fill that goes wrong early is slow to find out.
  std::optional<Grid> fill(Random& random, const Context& context) {
    if (plain_->classicHouses()) return randomSolution(*plain_->classicHouses(), random);
    constexpr std::uint64_t kMostGuesses = 50'000;
    const bool isJigsaw = request_->has(Variant::Jigsaw);
    for (std::uint64_t guesses = 2 * request_->cellCount; !context.stopped();
         guesses = std::min(guesses + guesses / 2, kMostGuesses)) {
      Filling filling = randomSolution(plain_->houseMap(), guesses, random);
      // Another layout is cheaper than persisting with an awkward one.
      if (filling.grid || isJigsaw) return std::move(filling.grid);
      if (filling.impossible) refuseMixture();
    }
    return std::nullopt;
  }

  [[noreturn]] void refuseMixture() const {
    std::vector<std::string> names;
    for (const Variant variant : request_->variants) {
      if (!gridRulesOf(variant).empty()) names.emplace_back(nameOf(variant));
    }
    throw InputError(format("no {} grid keeps the rules of {}; leave one out, or choose another size",
                            nameOf(request_->options->shape), listed(names)));
  }

  /// False if the request has no such kind. Lines go first, as the others keep clear of them.
  bool paintClues(RuleBook& rules, const Grid& solution, Random& random) const {
    using enum Variant;
    CluePainter painter(solution, request_->variants.size() > 1, random);
    bool painted = false;
    const auto paint = [&](Variant variant, const auto& constraints) {
      if (!request_->has(variant)) return;
      rules.set(variant, constraints());
      painted = true;
    };
    paint(Arrow, [&] { return painter.arrows(); });
    paint(Thermometer, [&] { return painter.thermometers(); });
    paint(Kropki, [&] { return painter.dots(); });
    paint(GreaterThan, [&] { return painter.signs(regionsOf(rules.blank())); });
    paint(EvenOdd, [&] { return painter.parityMarks(request_->orbits); });
    return painted;
  }

  std::optional<Generated> digAndSteer(const Workbench& bench, const RuleBook& rules, const Grid& solution,
                                       bool hasClues) const {
    const bool minimal = request_->options->minimal;
    Draft draft(bench, solution);
    const bool singlesSuffice = request_->target.topBand() == Band::Easy && !hasClues && !minimal;
    std::vector<const Orbit*> untried =
        singlesSuffice ? digHiddenSingles(bench, draft) : draft.digDownTo(floor_);
    Assessment assessment = draft.assess();
    while (assessment.fit == Fit::TooHard) {
      if (minimal || bench.context.stopped() || !draft.ease(assessment.open)) return std::nullopt;
      assessment = draft.assess();
    }
    for (;;) {
      if (assessment.fit == Fit::Right) {
        const std::vector<int> cells = rules.overGivenCells(draft.givens, bench.context);
        if (cells.empty()) break;
        tryFirst(untried, cells);
      }
      if (!digFurther(draft, untried, assessment, bench.context)) return std::nullopt;
    }
    if (minimal && request_->options->symmetry != Symmetry::None && draft.spareGivens() > 0)
      return std::nullopt;
    return draft.finish(std::move(assessment));
  }

  /// Takes away givens that would be hidden singles at once, which needs no solver and leaves the puzzle
  /// easy.
  std::vector<const Orbit*> digHiddenSingles(const Workbench& bench, Draft& draft) const {
    const HouseMap& map = bench.referee.houseMap();
    for (const Orbit* orbit : draft.shuffledOrbits()) {
      if (draft.givenCount() <= floor_) break;
      draft.clear(*orbit);
      const auto isSingle = [&](int cell) {
        return map.isHiddenSingle(draft.givens, cell, draft.solution.cells[cell]);
      };
      if (!std::all_of(orbit->begin(), orbit->end(), isSingle)) draft.restore(*orbit);
    }
    return draft.shuffledOrbits();
  }

  /// Takes away the next orbit that leaves the puzzle unique and not too hard. False if there is none.
  static bool digFurther(Draft& draft, std::vector<const Orbit*>& untried, Assessment& assessment,
                         const Context& context) {
    while (!untried.empty() && !context.stopped()) {
      const Orbit& orbit = *untried.back();
      untried.pop_back();
      if (!draft.dig(orbit)) continue;
      Assessment next = draft.assess();
      if (next.fit != Fit::TooHard) {
        assessment = std::move(next);
        return true;
      }
      draft.restore(orbit);
    }
    return false;
  }

  const Request* request_;
  int floor_;
  /// For the rules that only make cells differ. Only a jigsaw needs a new one for each attempt.
  std::optional<Referee> plain_;
};

}  // namespace

std::unique_ptr<Attempts> variantAttempts(const Request& request) {
  return std::make_unique<VariantAttempts>(request);
}

}  // namespace unriddle::sudoku
