// The sums over all placements of a bundle's lines. Weights are rescaled by a power of two at every place,
// and logarithms are rough, since beliefs only guide: they never decide a cell.

#include "core/kernel.h"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

#include <algorithm>
#include <limits>

#include "nonogram/lanes.h"
#include "unriddle/nonogram/grid.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::nonogram::UNRIDDLE_ISA {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Weight, kLanes>;
using IntegerTag = hn::RebindToSigned<Tag>;
using Vector = hn::Vec<Tag>;

constexpr int kFractionBits = std::numeric_limits<Weight>::digits - 1;
constexpr int kExponentBias = std::numeric_limits<Weight>::max_exponent - 1;

Vector all(double value) { return hn::Set(Tag(), static_cast<Weight>(value)); }

/// 2 to the power of x, within 1%.
Vector power(Vector x) {
  const Vector shifted = x + all(kExponentBias);
  const auto whole = hn::ConvertTo(IntegerTag(), shifted);
  const Vector part = shifted - hn::ConvertTo(Tag(), whole);
  return hn::BitCast(Tag(), hn::ShiftLeft<kFractionBits>(whole)) *
         (all(1) + part * (all(0.66) + all(0.34) * part));
}

/// The binary logarithm plus a constant, within 0.01. That of 0 is finite.
Vector logarithm(Vector x) {
  const auto exponent = hn::ShiftRight<kFractionBits>(hn::BitCast(IntegerTag(), x));
  const Vector part = hn::Or(hn::AndNot(all(std::numeric_limits<Weight>::infinity()), x), all(1)) - all(1);
  return hn::ConvertTo(Tag(), exponent) + part * (all(1.346) - all(0.346) * part);
}

/// The power of two that brings x near to 1.
Vector scaleFor(Vector x) {
  const auto exponent = hn::BitCast(IntegerTag(), hn::And(x, all(std::numeric_limits<Weight>::infinity())));
  return hn::BitCast(Tag(),
                     hn::ShiftLeft<kFractionBits>(hn::Set(IntegerTag(), 2 * kExponentBias - 1)) - exponent);
}

/// While it lives, numbers too small to be normal count as 0. Many processors take a hundred times longer on
/// them.
class FlushToZero {
 public:
  FlushToZero(const FlushToZero&) = delete;
  FlushToZero& operator=(const FlushToZero&) = delete;
#ifdef __SSE__
  FlushToZero() { _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON); }
  ~FlushToZero() { _MM_SET_FLUSH_ZERO_MODE(mode_); }

 private:
  unsigned mode_ = _MM_GET_FLUSH_ZERO_MODE();
#else
  FlushToZero() = default;
  ~FlushToZero() = default;
#endif
};

/// One vector's worth of a bundle's lanes, starting at `lane`.
template <bool kColoured>
class Weigher {
 public:
  Weigher(const Bundle& bundle, Lanes<Weight>* scratch, std::size_t lane)
      : bundle_(bundle),
        places_(static_cast<int>(bundle.ranges.size())),
        lane_(lane),
        weights_(scratch),
        paths_(weights_ + places_ * colours()),
        arrivals_(paths_ + bundle.colourOf.size()) {}

  void hear(const Lanes<Weight>* heard) {
    for (int first = 0; first < places_ * colours(); first += colours()) {
      const Vector most = heaviest(heard + first);
      for (int i = first; i < first + colours(); ++i) {
        const Vector log = load(heard[i]);
        const Vector weight = power(hn::Max(log - most, floor_));
        store(hn::IfThenZeroElse(log < all(kImpossible / 2), weight), weights_[i]);
      }
    }
  }

  /// Keeps, for each place and state, the weight of the paths that arrive there.
  void goForward() {
    for (std::size_t state = 0; state < bundle_.colourOf.size(); ++state) store(all(0), paths_[state]);
    store(all(1), paths_[Bundle::kFirstGap]);
    Vector scale = all(1);
    int oldLow = Bundle::kFirstGap;
    for (int place = 0; place < places_; ++place) {
      const auto [low, high] = bundle_.ranges[place];
      const PerColour weights = weightsAt(place, scale);
      Vector most = all(0);
      for (int state = high; state >= low; --state) {
        const Vector arrival = stepTo(state, -1);
        store(arrival, *arrivals_++);
        most = hn::Max(most, pass(state, arrival, weights));
      }
      for (; oldLow < low; ++oldLow) store(all(0), paths_[oldLow]);
      scale = scaleFor(most);
    }
  }

  /// Joins the paths from the end with those that arrived from the start.
  void goBack(Lanes<Weight>* told) {
    for (std::size_t state = 0; state < bundle_.colourOf.size(); ++state) {
      store(load(bundle_.isLast[state]), paths_[state]);
    }
    Vector scale = all(1);
    int oldHigh = static_cast<int>(bundle_.colourOf.size()) - 1;
    for (int place = places_ - 1; place >= 0; --place) {
      const auto [low, high] = bundle_.ranges[place];
      const PerColour weights = weightsAt(place, scale);
      PerColour totals;
      for (int colour = 0; colour < colours(); ++colour) totals[colour] = all(0);
      Vector most = all(0);
      for (int state = low; state <= high; ++state) {
        const Vector departure = stepTo(state, +1);
        const Vector through = departure * load(*--arrivals_);
        for (int colour = 0; colour < colours(); ++colour) {
          totals[colour] += hn::IfThenElseZero(has(state, colour), through);
        }
        most = hn::Max(most, pass(state, departure, weights));
      }
      for (; oldHigh > high; --oldHigh) store(all(0), paths_[oldHigh]);
      scale = scaleFor(most);
      tell(totals, told + place * colours());
    }
  }

 private:
  using PerColour = std::array<Vector, kColoured ? kMaxColours + 1 : 2>;

  [[nodiscard]] int colours() const { return kColoured ? bundle_.colours : 2; }
  [[nodiscard]] Vector load(const Lanes<Weight>& lanes) const {
    return hn::Load(Tag(), lanes.data() + lane_);
  }
  void store(Vector value, Lanes<Weight>& lanes) const { hn::Store(value, Tag(), lanes.data() + lane_); }

  [[nodiscard]] hn::Mask<Tag> has(int state, int colour) const {
    return load(colourOf_[state]) == all(colour);
  }

  [[nodiscard]] Vector heaviest(const Lanes<Weight>* logs) const {
    Vector most = load(logs[0]);
    for (int colour = 1; colour < colours(); ++colour) most = hn::Max(most, load(logs[colour]));
    return most;
  }

  [[nodiscard]] PerColour weightsAt(int place, Vector scale) const {
    PerColour weights;
    for (int colour = 0; colour < colours(); ++colour) {
      weights[colour] = load(weights_[place * colours() + colour]) * scale;
    }
    return weights;
  }

  /// The weight of the paths that may step to the state from the states on one `side` of it.
  [[nodiscard]] Vector stepTo(int state, int side) const {
    Vector sum = load(paths_[state + side]) + hn::IfThenElseZero(has(state, kBlank), load(paths_[state]));
    if constexpr (kColoured) sum += load(bundle_.mayBeSkipped[state + side]) * load(paths_[state + 2 * side]);
    return sum;
  }

  /// Takes the paths through the state, which multiplies them by the weight of its colour.
  Vector pass(int state, Vector paths, const PerColour& weights) {
    Vector weight = weights[colours() - 1];
    for (int colour = 0; colour < colours() - 1; ++colour) {
      weight = hn::IfThenElse(has(state, colour), weights[colour], weight);
    }
    store(paths * weight, paths_[state]);
    return paths * weight;
  }

  void tell(PerColour& totals, Lanes<Weight>* told) const {
    Vector most = all(0);
    for (int colour = 0; colour < colours(); ++colour) {
      totals[colour] = logarithm(totals[colour]);
      most = hn::Max(most, totals[colour]);
    }
    for (int colour = 0; colour < colours(); ++colour) {
      const Vector news = hn::Max(totals[colour] - most, floor_);
      store(news + damping_ * (load(told[colour]) - news), told[colour]);
    }
  }

  Vector floor_ = all(-47), damping_ = all(0);
  const Bundle& bundle_;
  const Lanes<Weight>* colourOf_ = bundle_.colourOf.data();
  int places_;
  std::size_t lane_;
  Lanes<Weight>* weights_;  ///< For each place and colour.
  Lanes<Weight>* paths_;    ///< For each state, at the place last passed.
  Lanes<Weight>*
      arrivals_;  ///< The top of a stack that the forward pass fills and the backward pass empties.
};

template <bool kColoured>
HWY_FLATTEN void weighAllLanes(const Bundle& bundle, const Lanes<Weight>* heard, Lanes<Weight>* told,
                               Lanes<Weight>* scratch) {
  for (std::size_t lane = 0; lane < kLanes; lane += hn::Lanes(Tag())) {
    Weigher<kColoured> weigher(bundle, scratch, lane);
    weigher.hear(heard);
    weigher.goForward();
    weigher.goBack(told);
  }
}

}  // namespace

void weighPlacements(const Bundle& bundle, const Lanes<Weight>* heard, Lanes<Weight>* told,
                     std::vector<Lanes<Weight>>& scratch) {
  const std::size_t needed = bundle.ranges.size() * bundle.colours + bundle.colourOf.size() + bundle.steps;
  if (scratch.size() < needed) scratch.resize(needed);

  [[maybe_unused]] const FlushToZero flush;
  (bundle.colours == 2 ? weighAllLanes<false> : weighAllLanes<true>)(bundle, heard, told, scratch.data());
}

}  // namespace unriddle::nonogram::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
