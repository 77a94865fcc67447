#include "sat/solver.h"

#include <algorithm>
#include <cadical.hpp>
#include <cassert>
#include <cstdlib>
#include <vector>

namespace unriddle::sat {
namespace {

class ContextTerminator final : public CaDiCaL::Terminator {
 public:
  ContextTerminator(CaDiCaL::Solver& solver, const Context& context) : solver_(&solver), context_(&context) {
    solver.connect_terminator(this);
  }
  ContextTerminator(const ContextTerminator&) = delete;
  ContextTerminator& operator=(const ContextTerminator&) = delete;
  ~ContextTerminator() override { solver_->disconnect_terminator(); }

  bool terminate() override { return context_->stopped(); }

 private:
  CaDiCaL::Solver* solver_;
  const Context* context_;
};

}  // namespace

struct Solver::Engine : CaDiCaL::Solver {};

Solver::Solver() : engine_(std::make_unique<Engine>()) {
  engine_->set("quiet", 1);
  engine_->set("terminateint", 0);  // ask the context at every chance, so that a timeout is kept closely
  engine_->set("factor", 0);  // from version 2.2 on, factoring would take variable numbers that we hand out
}

Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Literal Solver::newVariables(int count) {
  assert(count >= 0);
  variables_ += count;
  return variables_ - count + 1;
}

void Solver::addClause(std::span<const Literal> literals) {
  for (const Literal literal : literals) {
    assert(literal != 0 && std::abs(literal) <= variables_);
    engine_->add(literal);
  }
  engine_->add(0);
}

void Solver::addAtMostOne(std::span<const Literal> literals) {
  // The pairwise encoding is best for a few literals. More take the commander encoding: each group has a new
  // variable that is true if one of its members is, so that the clauses grow linearly.
  constexpr std::size_t kMostPaired = 6;
  constexpr std::size_t kGroup = 4;
  if (literals.size() <= kMostPaired) {
    for (std::size_t i = 0; i < literals.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) addClause({-literals[i], -literals[j]});
    }
    return;
  }
  std::vector<Literal> commanders;
  for (std::size_t first = 0; first < literals.size(); first += kGroup) {
    const auto group = literals.subspan(first, std::min(kGroup, literals.size() - first));
    commanders.push_back(newVariable());
    for (const Literal member : group) addClause({-member, commanders.back()});
    std::vector<Literal> reason(group.begin(), group.end());
    reason.push_back(-commanders.back());
    addClause(reason);
    addAtMostOne(group);
  }
  addAtMostOne(commanders);
}

Result Solver::solve(const Context& context, int conflicts) {
  constexpr int kSatisfiable = 10;
  constexpr int kUnsatisfiable = 20;
  const ContextTerminator terminator(*engine_, context);
  engine_->limit("conflicts", conflicts);
  const int status = engine_->solve();
  if (status == kSatisfiable) return Result::Satisfiable;
  return status == kUnsatisfiable ? Result::Unsatisfiable : Result::Unknown;
}

bool Solver::holds(Literal literal) const {
  // Versions of CaDiCaL differ on what they answer for a negative literal, so ask about the variable.
  return (engine_->val(literal > 0 ? literal : -literal) > 0) == (literal > 0);
}

}  // namespace unriddle::sat
