// Generalised arc consistency for one part of a model at a time, written plainly. People's techniques and the
// reasons for "no solution" use it; the tuned solver has propagators of its own.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <unordered_map>

#include "sudoku/model/digits.h"
#include "sudoku/model/model.h"

namespace unriddle::sudoku::rules {
namespace {

/// Finds the candidates that take part in some filling of a group with one set of digits.
class SetFillings {
 public:
  SetFillings(const Cells& cells, std::span<const Digits> candidates)
      : cells_(&cells), candidates_(candidates) {}

  /// Whether the last cells, as many as there are digits, can hold those digits.
  bool fill(Digits digits) {
    if (digits == 0) return true;
    if (const auto known = outcomes_.find(digits); known != outcomes_.end()) return known->second;
    const std::size_t place = cells_->size() - std::popcount(digits);
    bool fits = false;
    for (Digits left = digits & candidates_[(*cells_)[place]]; left != 0; left &= left - 1) {
      if (!fill(digits & ~(left & -left))) continue;
      supported_[place] |= left & -left;
      fits = true;
    }
    return outcomes_[digits] = fits;
  }

  [[nodiscard]] Digits supportedAt(std::size_t place) const { return supported_[place]; }

 private:
  const Cells* cells_;
  std::span<const Digits> candidates_;
  std::array<Digits, kMaxVariantSize> supported_{};
  std::unordered_map<Digits, bool> outcomes_;
};

/// For each term of a sum, the digits that can make it, if peers may be equal.
std::vector<Digits> supportsOf(const LinearSum& sum, std::span<const Digits> candidates) {
  const std::vector<Term>& terms = sum.terms;
  const auto eachDigit = [&](std::size_t place, const auto& visit) {
    for (Digits left = candidates[terms[place].cell]; left != 0; left &= left - 1) {
      visit(left & -left, terms[place].factor * lowestDigit(left));
    }
  };
  int reach = 0;
  for (const Term& term : terms) reach += std::abs(term.factor) * kMaxVariantSize;
  std::vector<Digits> supported(terms.size());
  if (std::abs(sum.total) > reach) return supported;

  // At [place][reach + s]: whether the terms before that place can make s.
  std::vector<std::vector<bool>> made(terms.size() + 1, std::vector<bool>(2 * reach + 1));
  made[0][reach] = true;
  for (std::size_t place = 0; place < terms.size(); ++place) {
    for (int before = 0; before <= 2 * reach; ++before) {
      if (made[place][before])
        eachDigit(place, [&](Digits /*digit*/, int value) { made[place + 1][before + value] = true; });
    }
  }
  // Backwards, `made` keeps only the sums from which the rest can make the total.
  for (int all = 0; all <= 2 * reach; ++all) made.back()[all] = made.back()[all] && all == reach + sum.total;
  for (std::size_t place = terms.size(); place-- > 0;) {
    for (int before = 0; before <= 2 * reach; ++before) {
      if (!made[place][before]) continue;
      Digits onward = 0;
      eachDigit(place,
                [&](Digits digit, int value) { onward |= made[place + 1][before + value] ? digit : 0; });
      made[place][before] = onward != 0;
      supported[place] |= onward;
    }
  }
  return supported;
}

/// Tries every filling of a sum in which peers differ.
class SumFillings {
 public:
  SumFillings(const Model& model, const LinearSum& sum, const std::vector<Digits>& allowed)
      : model_(&model),
        terms_(sum.terms),
        allowed_(&allowed),
        chosen_(allowed.size()),
        supported_(allowed.size()) {
    fill(0, sum.total);
  }

  [[nodiscard]] const std::vector<Digits>& supported() const { return supported_; }

 private:
  bool fill(std::size_t place, int rest) {
    if (place == terms_.size()) return rest == 0;
    const auto [cell, factor] = terms_[place];
    Digits left = (*allowed_)[place];
    if (place + 1 == terms_.size()) left &= digitsFromTo(rest / factor, rest / factor);
    for (std::size_t earlier = 0; earlier < place; ++earlier) {
      if (model_->peers[cell].has(terms_[earlier].cell)) left &= ~chosen_[earlier];
    }
    Digits fitting = 0;
    for (; left != 0; left &= left - 1) {
      chosen_[place] = left & -left;
      if (fill(place + 1, rest - factor * lowestDigit(left))) fitting |= chosen_[place];
    }
    supported_[place] |= fitting;
    return fitting != 0;
  }

  const Model* model_;
  std::span<const Term> terms_;
  const std::vector<Digits>* allowed_;
  std::vector<Digits> chosen_;
  std::vector<Digits> supported_;
};

bool keepApart(std::span<const int> cells, std::span<Digits> candidates) {
  for (const int cell : cells) {
    if (!std::has_single_bit(candidates[cell])) continue;
    for (const int other : cells) {
      if (other == cell) continue;
      candidates[other] &= ~candidates[cell];
      if (candidates[other] == 0) return false;
    }
  }
  return true;
}

bool narrow(const Model& /*model*/, const House& house, std::span<Digits> candidates) {
  return keepApart(house.cells, candidates);
}

bool narrow(const Model& /*model*/, const Clique& clique, std::span<Digits> candidates) {
  return keepApart(clique.cells, candidates);
}

bool narrow(const Model& /*model*/, const Unequal& pair, std::span<Digits> candidates) {
  return keepApart(std::array{pair.first, pair.second}, candidates);
}

bool narrow(const Model& /*model*/, const Restriction& restriction, std::span<Digits> candidates) {
  return (candidates[restriction.cell] &= restriction.digits) != 0;
}

}  // namespace

bool narrow(const Model& model, const PairTable& pair, std::span<Digits> candidates) {
  Digits firsts = 0;
  Digits seconds = 0;
  for (Digits left = candidates[pair.first]; left != 0; left &= left - 1) {
    const Digits partners = model.relations[pair.relation][lowestDigit(left) - 1] & candidates[pair.second];
    if (partners != 0) firsts |= left & -left;
    seconds |= partners;
  }
  candidates[pair.first] = firsts;
  candidates[pair.second] = seconds;
  return firsts != 0;
}

bool narrow(const Model& /*model*/, const DigitSetGroup& group, std::span<Digits> candidates) {
  SetFillings fillings(group.cells, candidates);
  for (const Digits set : group.sets) fillings.fill(set);
  for (std::size_t place = 0; place < group.cells.size(); ++place) {
    candidates[group.cells[place]] = fillings.supportedAt(place);
  }
  return fillings.supportedAt(0) != 0;
}

bool narrow(const Model& model, const LinearSum& sum, std::span<Digits> candidates) {
  constexpr double kMostFillings = 60'000;
  std::vector<Digits> supported = supportsOf(sum, candidates);
  double fillings = 1;
  for (const Digits digits : supported) fillings *= std::popcount(digits);
  if (fillings > 0 && fillings <= kMostFillings)
    supported = std::vector(SumFillings(model, sum, supported).supported());
  for (std::size_t place = 0; place < supported.size(); ++place)
    candidates[sum.terms[place].cell] = supported[place];
  return supported.front() != 0;
}

bool narrow(const Model& /*model*/, const Filter& filter, std::span<Digits> candidates) {
  std::vector<Digits> own;
  own.reserve(filter.cells.size());
  for (const int cell : filter.cells) own.push_back(candidates[cell]);
  if (std::count(own.begin(), own.end(), 0) != 0) return false;
  filter.narrow(own);
  bool holds = true;
  for (std::size_t place = 0; place < own.size(); ++place)
    holds &= (candidates[filter.cells[place]] &= own[place]) != 0;
  return holds;
}

bool narrowBy(const Model& model, Origin origin, std::span<Digits> candidates) {
  // Each list is in the order of its parts' origins.
  const auto apply = [&](const auto& parts) {
    auto part = std::partition_point(parts.begin(), parts.end(),
                                     [&](const auto& each) { return each.origin < origin; });
    for (; part != parts.end() && part->origin == origin; ++part) {
      if (!narrow(model, *part, candidates)) return false;
    }
    return true;
  };
  for (std::vector<Digits> before;
       !std::equal(before.begin(), before.end(), candidates.begin(), candidates.end());) {
    before.assign(candidates.begin(), candidates.end());
    if (!(apply(model.restrictions) && apply(model.houses) && apply(model.cliques) && apply(model.unequals) &&
          apply(model.pairs) && apply(model.groups) && apply(model.sums) && apply(model.filters))) {
      return false;
    }
  }
  return true;
}

}  // namespace unriddle::sudoku::rules
