// The sums over all placements of a bundle's lines. Weights are rescaled by a power of two at every place,
// and logarithms are rough, since beliefs only guide: they never decide a cell.

#include "core/kernel.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include "nonogram/belief/lanes.h"
#include "unriddle/nonogram/grid.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::nonogram::UNRIDDLE_ISA {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, kLanes>;
using IntegerTag = hn::RebindToSigned<Tag>;
using Vector = hn::Vec<Tag>;

constexpr int kFractionBits = std::numeric_limits<float>::digits - 1;
constexpr int kExponentBias = std::numeric_limits<float>::max_exponent - 1;
constexpr float kOneInExponent = 1 << kFractionBits;

Vector all(float value) { return hn::Set(Tag(), value); }

// The bits of a float, read as an integer, are its binary logarithm to within 0.09, scaled and shifted.
Vector logarithm(Vector x) {
  return hn::ConvertTo(Tag(), hn::BitCast(IntegerTag(), x)) * all(1 / kOneInExponent) - all(kExponentBias);
}

Vector power(Vector x) {
  return hn::BitCast(Tag(), hn::ConvertTo(IntegerTag(), (x + all(kExponentBias)) * all(kOneInExponent)));
}

// Processors are very slow to multiply numbers too small to be normal, and WebAssembly has no mode that
// flushes them. So the weights of paths are kept within a range where no product is that small, and below it
// count as 0.
constexpr int kTopExponent = 54;
constexpr float kLeastPath = 0x1p-46F;
constexpr float kLeastScaled = 0x1p-72F;  // a smaller one's scale would overflow

/// The power of two that brings x near to the top of that range.
Vector scaleFor(Vector x) {
  const hn::RebindToUnsigned<Tag> bits;
  const auto exponent = hn::BitCast(bits, hn::And(x, all(std::numeric_limits<float>::infinity())));
  constexpr std::uint32_t kBoth = std::uint32_t{2 * kExponentBias + kTopExponent} << kFractionBits;
  return hn::BitCast(Tag(), hn::Set(bits, kBoth) - exponent);
}

Vector scaled(Vector path, Vector scale) {
  const Vector product = path * scale;
  return hn::IfThenZeroElse(product < all(kLeastPath), product);
}

/// One vector's worth of a bundle's lanes, starting at `lane`.
template <bool kColoured>
class Weigher {
 public:
  Weigher(const Bundle& bundle, BeliefParameters parameters, Lanes* scratch, std::size_t lane)
      : parameters_(parameters),
        lane_(lane),
        colours_(bundle.colours),
        places_(static_cast<int>(bundle.ranges.size())),
        states_(static_cast<int>(bundle.colourOf.size())),
        ranges_(bundle.ranges.data()),
        colourOf_(bundle.colourOf.data()),
        mayBeSkipped_(bundle.mayBeSkipped.data()),
        isLast_(bundle.isLast.data()),
        weights_(scratch),
        paths_(weights_ + places_ * colours_),
        arrivals_(paths_ + states_) {}

  void receive(const float* incoming) {
    for (int first = 0; first < places_ * colours(); first += colours()) {
      Vector most = loadAt(incoming, first);
      for (int i = first + 1; i < first + colours(); ++i) most = hn::Max(most, loadAt(incoming, i));
      for (int i = first; i < first + colours(); ++i) {
        const Vector log = loadAt(incoming, i);
        const Vector weight = power(hn::Max(log - most, all(-parameters_.mostBits)));
        store(hn::IfThenZeroElse(log < all(kImpossible / 2), weight), weights_[i]);
      }
    }
  }

  /// Keeps, for each place and state, the weight of the paths that arrive there.
  void goForward() {
    for (int state = 0; state < states_; ++state)
      store(all(state == Bundle::kFirstGap ? 1 : 0), paths_[state]);
    Vector most = all(1);
    int oldLow = Bundle::kFirstGap;
    for (int place = 0; place < places_; ++place) {
      const auto [low, high] = ranges_[place];
      const PerColour weights = weightsAt(place);
      const Vector scale = scaleFor(std::exchange(most, all(kLeastScaled)));
      for (int state = high; state >= low; --state) {
        const Vector colour = load(colourOf_[state]);
        const Vector arrival = scaled(stepTo(state, colour, -1), scale);
        const Vector passed = arrival * pick(weights, colour);
        store(arrival, *arrivals_++);
        store(passed, paths_[state]);
        most = hn::Max(most, passed);
      }
      for (; oldLow < low; ++oldLow) store(all(0), paths_[oldLow]);
    }
  }

  /// Joins the paths from the end with those that arrived, and puts totals in place of the weights.
  void goBack() {
    for (int state = 0; state < states_; ++state) store(load(isLast_[state]), paths_[state]);
    Vector most = all(1);
    int oldHigh = states_ - 1;
    for (int place = places_ - 1; place >= 0; --place) {
      const auto [low, high] = ranges_[place];
      const PerColour weights = weightsAt(place);
      const Vector scale = scaleFor(std::exchange(most, all(kLeastScaled)));
      PerColour totals;
      for (int each = 0; each < colours(); ++each) totals[each] = all(kLeastPath);
      for (int state = low; state <= high; ++state) {
        const Vector colour = load(colourOf_[state]);
        const Vector departure = scaled(stepTo(state, colour, +1), scale);
        const Vector passed = departure * pick(weights, colour);
        addTo(totals, colour, departure * load(*--arrivals_));
        store(passed, paths_[state]);
        most = hn::Max(most, passed);
      }
      for (; oldHigh > high; --oldHigh) store(all(0), paths_[oldHigh]);
      for (int each = 0; each < colours(); ++each) store(totals[each], weights_[place * colours() + each]);
    }
  }

  void send(float* outgoing) const {
    for (int first = 0; first < places_ * colours(); first += colours()) {
      Vector sum = load(weights_[first]);
      for (int i = first + 1; i < first + colours(); ++i) sum += load(weights_[i]);
      const Vector toShare = all(1 - parameters_.damping) / sum;
      const Vector least = sum * power(all(-parameters_.mostBits));
      for (int i = first; i < first + colours(); ++i) {
        const Vector share = hn::Max(load(weights_[i]), least) * toShare +
                             all(parameters_.damping) * power(loadAt(outgoing, i));
        hn::StoreU(logarithm(share), Tag(), outgoing + i * kLanes + lane_);
      }
    }
  }

 private:
  using PerColour = std::array<Vector, kColoured ? kMaxColours + 1 : 2>;

  [[nodiscard]] int colours() const { return kColoured ? colours_ : 2; }
  [[nodiscard]] Vector load(const Lanes& lanes) const { return hn::Load(Tag(), lanes.data() + lane_); }
  [[nodiscard]] Vector loadAt(const float* logs, int i) const {
    return hn::LoadU(Tag(), logs + i * kLanes + lane_);
  }
  void store(Vector value, Lanes& lanes) const { hn::Store(value, Tag(), lanes.data() + lane_); }

  [[nodiscard]] PerColour weightsAt(int place) const {
    PerColour weights;
    for (int each = 0; each < colours(); ++each) weights[each] = load(weights_[place * colours() + each]);
    return weights;
  }

  /// The weight of the paths that may step to the state from the states on one `side` of it.
  [[nodiscard]] Vector stepTo(int state, Vector colour, int side) const {
    Vector sum = load(paths_[state + side]) + hn::IfThenElseZero(colour == all(kBlank), load(paths_[state]));
    if constexpr (kColoured) sum += load(mayBeSkipped_[state + side]) * load(paths_[state + 2 * side]);
    return sum;
  }

  [[nodiscard]] Vector pick(const PerColour& values, Vector colour) const {
    Vector value = values[colours() - 1];
    for (int each = 0; each < colours() - 1; ++each)
      value = hn::IfThenElse(colour == all(each), values[each], value);
    return value;
  }

  void addTo(PerColour& totals, Vector colour, Vector value) const {
    for (int each = 0; each < colours(); ++each) {
      totals[each] += kColoured || each == kBlank ? hn::IfThenElseZero(colour == all(each), value)
                                                  : hn::IfThenZeroElse(colour == all(kBlank), value);
    }
  }

  // The bundle's fields are copied here, where the compiler can see that no store changes them.
  BeliefParameters parameters_;
  std::size_t lane_;
  int colours_;
  int places_;
  int states_;
  const StateRange* ranges_;
  const Lanes* colourOf_;
  const Lanes* mayBeSkipped_;
  const Lanes* isLast_;
  Lanes* weights_;   ///< For each place and colour.
  Lanes* paths_;     ///< For each state, at the place last passed.
  Lanes* arrivals_;  ///< The top of a stack that the forward pass fills and the backward pass empties.
};

template <bool kColoured>
HWY_FLATTEN void weighAllLanes(const Bundle& bundle, BeliefParameters parameters, const float* incoming,
                               float* outgoing, Lanes* scratch) {
  for (std::size_t lane = 0; lane < kLanes; lane += hn::Lanes(Tag())) {
    Weigher<kColoured> weigher(bundle, parameters, scratch, lane);
    weigher.receive(incoming);
    weigher.goForward();
    weigher.goBack();
    weigher.send(outgoing);
  }
}

}  // namespace

void weighPlacements(const Bundle& bundle, BeliefParameters parameters, const float* incoming,
                     float* outgoing, std::vector<Lanes>& scratch) {
  const std::size_t needed = bundle.ranges.size() * bundle.colours + bundle.colourOf.size() + bundle.steps;
  if (scratch.size() < needed) scratch.resize(needed);

  (bundle.colours == 2 ? weighAllLanes<false> : weighAllLanes<true>)(bundle, parameters, incoming, outgoing,
                                                                     scratch.data());
}

}  // namespace unriddle::nonogram::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
