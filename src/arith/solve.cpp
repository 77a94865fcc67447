// The exact search first; where it gives up, a peeled expression and the bound that the search had reached.
#include "unriddle/arith/solve.h"

#include "arith/peel.h"
#include "arith/search.h"
#include "core/format.h"
#include "unriddle/core/error.h"

namespace unriddle::arith {

Solver::Solver(Rules rules, int effort) : search_(std::make_unique<Search>(rules, effort)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Answer Solver::solve(std::int64_t number, const Context& context) {
  if (number < 0 || number > kMaxNumber)
    throw InputError(format("the number must be from 0 to 10^18, not {}", number));
  if (number == 0) {
    const Expression copy(search_->rules().digit);
    return {number, 2, 2, Expression(copy, Operator::Minus, copy).text()};
  }
  const auto target = static_cast<std::uint64_t>(number);
  const auto [lowerBound, found] = search_->costOf(target, context);
  if (const auto expression = found ? search_->express({target}, *found, context) : std::nullopt) {
    return {number, *found, lowerBound, expression->text()};
  }

  const bool stopped = context.stopped();
  const Peeled peeled = peel(target, *search_);
  return {number, peeled.cost, lowerBound, peeled.expression.text(), stopped && peeled.cost > lowerBound};
}

std::uint64_t Solver::work() const { return search_->work(); }

}  // namespace unriddle::arith
