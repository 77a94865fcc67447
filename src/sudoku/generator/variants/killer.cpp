// Hill climbing on a killer's cages, guided by the engine of techniques. Where the engine sticks, the cages
// are cut anew, and the change is kept unless it sticks sooner. While the puzzle is too easy, or another of
// its rules has nothing to do, two cages are joined. No technique assumes uniqueness under cages, so
// finishing proves it.

#include "sudoku/generator/variants/killer.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "sudoku/generator/referee.h"
#include "sudoku/generator/refusals.h"
#include "sudoku/generator/variants/cages.h"
#include "sudoku/generator/variants/easy_screen.h"

namespace unriddle::sudoku {
namespace {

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
    constexpr int kSteps = 60;
    const std::vector<int> regions = regionsOf(rules_.blank());
    const std::vector<CellMap> motions = cellMapsOf(solution.shape, request_->options->symmetry);
    const CageStock stock{solution, regions, motions, random, style()};
    CageLayout cages(stock);
    if (hasOnlyHouses()) screen(cages, stock);
    Assessment assessment = assess(cages);
    for (int step = 0; step < kSteps && !context_->stopped(); ++step) {
      CageLayout next = cages;
      if (assessment.fit == Fit::TooHard) {
        ease(next, random.pick(assessment.open), step);
      } else if (assessment.fit == Fit::Right && isFinished(cages)) {
        return finish(solution, std::move(assessment));
      } else if (!next.coarsen()) {
        break;
      }
      Assessment nextAssessment = assess(next);
      if (nextAssessment.open.size() > assessment.open.size()) continue;
      cages = next;
      assessment = std::move(nextAssessment);
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool hasOnlyHouses() const {
    return request_->variants.size() == (request_->has(Variant::Jigsaw) ? 2 : 1);
  }

  /// The same climb by the quick screen, to the side of "easy" on which the target lies.
  void screen(CageLayout& cages, const CageStock& stock) const {
    constexpr int kSteps = 40;
    const bool wantsEasy = bandOf(target_.most) == Band::Easy;
    if (!wantsEasy && bandOf(target_.least) == Band::Easy) return;
    EasyScreen easy(stock);
    std::vector<int> open = easy.openCells(cages);
    for (int step = 0; step < kSteps && open.empty() != wantsEasy; ++step) {
      CageLayout next = cages;
      if (wantsEasy) {
        ease(next, stock.random.pick(open), step);
      } else if (!next.coarsen()) {
        return;
      }
      std::vector<int> nextOpen = easy.openCells(next);
      if (wantsEasy && nextOpen.size() > open.size()) continue;
      cages = next;
      open = std::move(nextOpen);
    }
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

  Assessment assess(const CageLayout& cages) {
    rules_.set(Variant::Killer, cages.constraints());
    Referee referee(rules_.blank());
    refuseUnusedTechnique(*request_, referee.layout());
    const Grid& empty = request_->blank.givens;
    // Chains would search long and in vain where there are several solutions.
    if (bandOf(target_.most) > Band::Hard && referee.count(empty, 2, *context_) > 1) {
      Target simple = target_;
      simple.most = highestRatingOf(Band::Medium);
      return tooHardIfOpen(simple.assess(referee.layout(), empty, *context_));
    }
    return tooHardIfOpen(target_.assess(referee.layout(), empty, *context_));
  }

  static Assessment tooHardIfOpen(Assessment assessment) {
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
};

}  // namespace

std::optional<Generated> searchCages(const Request& request, RuleBook rules, const Grid& solution,
                                     Random& random, const Context& context) {
  return CageSearch(request, std::move(rules), context).run(solution, random);
}

}  // namespace unriddle::sudoku
