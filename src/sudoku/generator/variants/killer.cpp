// Hill climbing on a killer's cages, guided by the techniques. Where they stick, the cages are cut anew, and
// the change is kept unless they stick sooner. While the puzzle is too easy, or another of its rules has
// nothing to do, two cages are joined. No technique assumes uniqueness under cages, so finishing proves it. A
// quick screen turns most layouts away before the engine sees them.

#include "sudoku/generator/variants/killer.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "sudoku/generator/referee.h"
#include "sudoku/generator/refusals.h"
#include "sudoku/generator/variants/cages.h"
#include "sudoku/generator/variants/killer_screen.h"

namespace unriddle::sudoku {
namespace {

/// The changes tried in one attempt.
constexpr int kEngineSteps = 60;
constexpr int kScreenedSteps = 100;

class CageSearch {
 public:
  CageSearch(const Request& request, RuleBook rules, const Context& context)
      : request_(&request), rules_(std::move(rules)), context_(&context), target_(request.target) {
    // With no grade asked for, it is still a killer that people can finish.
    if (target_.isOpen()) {
      target_.isRated = true;
      target_.most = highestRatingOf(Band::Hard);
    }
  }

  std::optional<Generated> run(const Grid& solution, Random& random) {
    const std::vector<int> regions = regionsOf(rules_.blank());
    const std::vector<CellMap> motions = cellMapsOf(solution.shape, request_->options->symmetry);
    const CageStock stock{solution, regions, motions, random, style()};
    CageLayout cages(stock);
    if (hasOnlyHouses()) screen_.emplace(stock);
    Assessment assessment = assess(cages, false);
    for (int step = 0; step < (screen_ ? kScreenedSteps : kEngineSteps) && !context_->stopped(); ++step) {
      CageLayout next = cages;
      std::optional<std::pair<int, int>> joined;
      if (assessment.fit == Fit::TooHard) {
        ease(next, random.pick(assessment.open), step);
      } else if (assessment.fit == Fit::Right && isFinished(cages)) {
        return finish(solution, std::move(assessment));
      } else {
        joined = next.coarsen();
        if (!joined) break;
      }
      Assessment nextAssessment = assess(next, assessment.open.empty());
      if (nextAssessment.open.size() <= assessment.open.size()) {
        cages = next;
        assessment = std::move(nextAssessment);
      } else if (joined) {
        cages.keepApart(joined->first, joined->second);  // further joins would only make it harder still
      }
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool hasOnlyHouses() const {
    return request_->variants.size() == (request_->has(Variant::Jigsaw) ? 2 : 1);
  }

  [[nodiscard]] Band style() const {
    const Target& asked = request_->target;
    if (asked.technique && !asked.isRated) return bandOf(lowestRatingOf(*asked.technique));
    return asked.topBand().value_or(std::max(Band::Medium, bandOf(asked.least)));
  }

  /// A cage of one cell is a given by another name, so only the gentlest killers get a few.
  [[nodiscard]] int mostSingles() const {
    const int size = request_->options->shape.size();
    const int forSymmetry = request_->options->symmetry == Symmetry::None ? 0 : 2;
    return forSymmetry + (style() == Band::Easy ? size * 2 / 3 : size / 4);
  }

  void ease(CageLayout& cages, int cell, int step) const {
    if (style() == Band::Easy && step % 4 == 3 && cages.singleCount() < mostSingles()) {
      cages.setApart(cell);
    } else {
      cages.recutAround(cell);
    }
  }

  /// Whether the screen's techniques are enough to meet the target: it takes the gentlest puzzles of a band
  /// up to hard.
  [[nodiscard]] bool isWithinScreen() const {
    const Rating least = target_.least;
    return !target_.technique && bandOf(least) <= Band::Hard &&
           (least == 0 || bandOf(least - 1) < bandOf(least));
  }

  /// The screen climbs to a puzzle that it finishes. For a harder target, the engine goes on from there.
  Assessment assess(const CageLayout& cages, bool followsFinished) {
    std::vector<int> open;
    if (screen_) {
      Forecast forecast = screen_->forecast(cages, bandOf(target_.most));
      open = std::move(forecast.open);
      if (open.empty() && forecast.band < bandOf(target_.lowestWanted())) return {.fit = Fit::TooEasy};
      if (!open.empty() && (isWithinScreen() || !followsFinished)) return {Fit::TooHard, {}, std::move(open)};
    }
    rules_.set(Variant::Killer, cages.constraints());
    Referee referee(rules_.blank());
    refuseUnusedTechnique(*request_, referee.layout());
    const Grid& empty = request_->blank.givens;
    Target target = target_;
    // Chains would search long and in vain where there are several solutions.
    if (bandOf(target.most) > Band::Hard && (!screen_ || !open.empty()) &&
        referee.count(empty, 2, *context_) > 1) {
      if (screen_) return {Fit::TooHard, {}, std::move(open)};
      target.most = highestRatingOf(Band::Medium);
    }
    Assessment assessment = target.assess(referee.layout(), empty, *context_);
    if (!assessment.open.empty()) assessment.fit = Fit::TooHard;
    return assessment;
  }

  bool isFinished(const CageLayout& cages) {
    rules_.set(Variant::Killer, cages.constraints());
    return cages.singleCount() <= mostSingles() && rules_.everyKindMatters(request_->blank.givens, *context_);
  }

  Generated finish(const Grid& solution, Assessment assessment) const {
    Puzzle puzzle = rules_.blank();
    assert(isSolution(solution, puzzle));
    if (request_->target.isOpen() && !request_->options->graded) assessment.grade.reset();
    return {std::move(puzzle.givens), solution, std::move(assessment.grade), std::move(puzzle.rules)};
  }

  const Request* request_;
  RuleBook rules_;
  const Context* context_;
  Target target_;
  std::optional<KillerScreen> screen_;
};

}  // namespace

std::optional<Generated> searchCages(const Request& request, RuleBook rules, const Grid& solution,
                                     Random& random, const Context& context) {
  return CageSearch(request, std::move(rules), context).run(solution, random);
}

}  // namespace unriddle::sudoku
