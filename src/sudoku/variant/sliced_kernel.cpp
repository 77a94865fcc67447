// Bit-sliced depth-first search, for a 9x9 whose tree has proved large. Each of 256 lanes searches a subtree
// of its own, and they all propagate, guess and backtrack together.
//
// There is no stack. A lane's depth is its number of waiting branches, and each value has a stamp: the depth
// of the last guess at which it was still possible. To backtrack, a lane takes back the values stamped with
// its depth. A variable's stamp is the depth at which it was guessed, and the guessed value is marked,
// so the other branch is the same without that one. An idle lane steals its neighbour's branch of depth 1.

#include "core/kernel.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <functional>
#include <memory>
#include <vector>

#include "sudoku/variant/sliced.h"
#include "sudoku/variant/sweep.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::variant::UNRIDDLE_ISA {
namespace {

/// The guesses are then ranked again, and the weights lose a quarter.
constexpr int kSweepsBetweenRankings = 16;
/// In sixteenths: of the weight of its cells together, and of a cell with two digits.
constexpr int kWorthOfGroup = 4;
constexpr int kWorthOfBilocal = 15;
/// Stealing takes as long for one lane as for all.
constexpr int kFewestIdleToSteal = 16;

/// A number for each row and lane, with a plane for each of its bits. It has as many bits as are in use.
class Stamps {
 public:
  /// A number for each lane; the bits that are not in use are 0.
  using Number = std::array<Plane, 8>;

  explicit Stamps(int rows) : rows_(rows), planes_(rows) {}

  /// Makes room for the number.
  void widenFor(const Number& number) {
    if (bits_ < std::ssize(number) && hasAnyLane(number[bits_]))
      planes_.resize(static_cast<std::size_t>(++bits_) * rows_);
  }

  [[nodiscard]] HWY_INLINE Plane equals(int row, const Number& number, Plane lanes) const {
    for (int bit = 0; bit < bits_; ++bit) lanes -= planes_[bit * rows_ + row] ^ number[bit];
    return lanes;
  }

  [[nodiscard]] HWY_INLINE Plane nonZero(int row) const {
    Plane any = noLanes();
    for (int bit = 0; bit < bits_; ++bit) any |= planes_[bit * rows_ + row];
    return any;
  }

  HWY_INLINE void set(int row, const Number& number, const Plane& lanes) {
    for (int bit = 0; bit < bits_; ++bit)
      planes_[bit * rows_ + row] = blend(lanes, number[bit], planes_[bit * rows_ + row]);
  }

  /// Takes 1 from those of the lanes that are not 0, and returns them.
  HWY_INLINE Plane lower(int row, const Plane& lanes) {
    const Plane lowered = lanes & nonZero(row);
    Plane borrow = lowered;
    for (int bit = 0; bit < bits_; ++bit)
      borrow &= planes_[bit * rows_ + row] = planes_[bit * rows_ + row] ^ borrow;
    return lowered;
  }

  void clear(const Plane& lanes) {
    for (Plane& plane : planes_) plane -= lanes;
  }

 private:
  int rows_;
  int bits_ = 1;
  std::vector<Plane> planes_;
};

/// Adds 1 in the lanes of `up`, and takes 1 in those of `down`.
HWY_INLINE Stamps::Number stepped(Stamps::Number number, const Plane& up, const Plane& down) {
  Plane carry = up | down;
  for (Plane& bit : number) {
    bit ^= carry;
    carry -= bit ^ down;
  }
  return number;
}

class SlicedSearch final : public Search {
 public:
  SlicedSearch(const Tables& tables, const Network& network, std::span<const Mask* const> nodes,
               std::span<const std::uint32_t> weights)
      : sweeper_(tables, network, weights),
        tables_(&tables),
        network_(&network),
        stamps_(network.planeCount + static_cast<int>(network.variables.size())),
        sizes_(network.variables.size()),
        picked_(network.variables.size()),
        hasBilocal_(network.variables.size()),
        bilocal_(network.planeCount),
        guessed_(network.planeCount) {
    assert(std::ssize(nodes) <= kPlaneLanes);
    for (int lane = 0; lane < std::ssize(nodes); ++lane) load(nodes[lane], onlyLane(lane));
    fresh_ = busy_;
  }

  Halt resume(const VariantQuery& /*query*/, std::uint64_t& guesses, std::uint64_t pauseAt) override {
    while (true) {
      if (hasAnyLane(solved_)) {
        solvedLane_ = firstLaneOf(solved_);
        solved_ -= onlyLane(solvedLane_);
        return Halt::Solution;
      }
      if (hasAnyLane(spent_ | guessing_)) move();
      if (!hasAnyLane(busy_)) return Halt::Exhausted;
      if (kPlaneLanes - laneCountOf(busy_) >= kFewestIdleToSteal) steal();
      if (guesses >= pauseAt) return Halt::Paused;
      if (sweeps_++ % kSweepsBetweenRankings == 0) rank();
      const Plane alive = sweeper_.sweep(busy_, fresh_);
      // A lane is stuck once a sweep has filled no cell. If it is full, that sweep has checked every rule.
      const Plane stuck = alive - countValues() - fresh_;
      findBilocals();
      solved_ = pick(stuck);
      spent_ = (busy_ - alive) | solved_;
      fresh_ = noLanes();
      guesses += laneCountOf(guessing_);
    }
  }

  std::span<const Mask> solution() override {
    const Plane lane = onlyLane(solvedLane_);
    for (int plane = 0; plane < Network::kCells * Network::kDigits; ++plane) {
      if (hasAnyLane(sweeper_.planes[plane] & lane))
        solution_[plane / Network::kDigits] = 1U << plane % Network::kDigits;
    }
    return solution_;
  }

  /// Every other lane.
  std::unique_ptr<Search> giveAway() override {
    if (2 * laneCountOf(busy_) <= kPlaneLanes) return nullptr;
    auto other = std::make_unique<SlicedSearch>(*this);
    const Plane even = eachWord(~Word{0} / 3);
    drop(even);
    other->drop(allLanes() - even);
    return other;
  }

 private:
  /// How many values a variable has, in binary. One with more than fit is never guessed.
  using Size = std::array<Plane, 4>;
  static constexpr int kLargestSize = 15;
  /// In the ranking, in place of a size.
  static constexpr int kBilocal = 0;

  static HWY_INLINE Plane severalIn(const Size& size) { return size[1] | size[2] | size[3]; }

  void load(const Mask* node, const Plane& lane) {
    busy_ |= lane;
    Plane* plane = sweeper_.planes.data();
    for (int cell = 0; cell < Network::kCells; ++cell) {
      for (int digit = 0; digit < Network::kDigits; ++digit)
        *plane++ |= lane & eachWord(-Word{(node[cell] >> digit) & 1U});
    }
    for (int index = 0; index < std::ssize(tables_->groups); ++index) {
      const Group& group = tables_->groups[index];
      const std::span<const Mask> left(node + group.sets, group.blocks * kBlock);
      for (int set = 0; set < network_->variables[Network::kCells + index].size; ++set, ++plane) {
        if (std::ranges::count(left, tables_->root[group.sets + set]) != 0) *plane |= lane;
      }
    }
  }

  void drop(const Plane& lanes) {
    busy_ -= lanes;
    stamps_.clear(lanes);
    for (Plane& bit : depth_) bit -= lanes;
    for (Plane& value : guessed_) value -= lanes;
  }

  /// Returns the lanes in which a cell has been filled since the last count.
  Plane countValues() {
    Plane filled = noLanes();
    for (int variable = 0; variable < std::ssize(sizes_); ++variable) {
      const Scope values = network_->variables[variable];
      Size size{};
      for (Plane carry : std::span(sweeper_.planes).subspan(values.first, values.size)) {
        for (Plane& bit : size) {
          bit ^= carry;
          carry -= bit;
        }
      }
      if (variable < Network::kCells) filled |= severalIn(sizes_[variable]) - severalIn(size);
      sizes_[variable] = size;
    }
    return filled;
  }

  /// The digits that have just two places in a house. One of them is as good a guess as a cell with two
  /// digits.
  void findBilocals() {
    constexpr int kDigits = Network::kDigits;
    const Plane* const planes = sweeper_.planes.data();
    Plane* const bilocal = bilocal_.data();
    for (int plane = 0; plane < Network::kCells * kDigits; ++plane) bilocal[plane] = noLanes();
    for (int house = 0; house < tables_->houseCount; ++house) {
      std::array<int, kDigits> firsts;
      for (int place = 0; place < kDigits; ++place)
        firsts[place] = tables_->houseCells[house * kDigits + place] * kDigits;
      for (int digit = 0; digit < kDigits; ++digit) {
        Plane once = noLanes();
        Plane twice = noLanes();
        Plane thrice = noLanes();
        for (const int first : firsts) {
          thrice |= twice & planes[first + digit];
          twice |= once & planes[first + digit];
          once |= planes[first + digit];
        }
        for (const int first : firsts) bilocal[first + digit] |= (twice - thrice) & planes[first + digit];
      }
    }
    for (int cell = 0; cell < Network::kCells; ++cell) {
      Plane any = noLanes();
      for (int digit = 0; digit < kDigits; ++digit) any |= bilocal[cell * kDigits + digit];
      hasBilocal_[cell] = any & severalIn(sizes_[cell]);
    }
  }

  /// Orders all pairs of a variable and a number of values by dom/wdeg. Each is in the low bytes of its
  /// score.
  void rank() {
    ranking_.clear();
    for (int variable = 0; variable < std::ssize(sizes_); ++variable) {
      Word weight = 0;
      if (variable < Network::kCells) {
        weight = Word{16} * sweeper_.weights[variable];
      } else {
        const Group& group = tables_->groups[variable - Network::kCells];
        if (!group.isWorthGuessing) continue;
        for (const Member& member : tables_->membersOf(group.scope))
          weight += Word{sweeper_.weights[member.cell]} * kWorthOfGroup;
      }
      if (variable < Network::kCells)
        ranking_.push_back((weight * kWorthOfBilocal / 2) << 16 | variable << 8 | kBilocal);
      const int most = network_->variables[variable].size;
      for (int size = 2; size <= most && most <= kLargestSize; ++size)
        ranking_.push_back((weight * 16 / size) << 16 | variable << 8 | size);
    }
    std::sort(ranking_.begin(), ranking_.end(), std::greater());
    for (std::uint32_t& weight : sweeper_.weights) weight -= weight / 4;
  }

  /// Finds a variable to guess for each of the lanes, and returns those that have none left.
  Plane pick(Plane lanes) {
    guessing_ = lanes;
    for (const Word score : ranking_) {
      if (!hasAnyLane(lanes)) break;
      const std::size_t variable = score >> 8 & 0xff;
      Plane fits = lanes;
      for (std::size_t bit = 0; bit < Size().size(); ++bit)
        fits -= sizes_[variable][bit] ^ eachWord(-(score >> bit & 1));
      if ((score & 0xff) == kBilocal) fits = lanes & hasBilocal_[variable];
      picked_[variable] |= fits;
      lanes -= fits;
    }
    guessing_ -= lanes;
    return lanes;
  }

  [[nodiscard]] Plane lanesWithBranches() const {
    Plane any = noLanes();
    for (const Plane& bit : depth_) any |= bit;
    return any;
  }

  /// The guessing lanes go down, and the spent ones back to their last waiting branch.
  void move() {
    const Plane back = spent_ & lanesWithBranches();
    const Plane down = guessing_;
    const Stamps::Number before = depth_;
    const Stamps::Number after = depth_ = stepped(depth_, down, back);
    Stamps::Number afterGuess = after;
    for (Plane& bit : afterGuess) bit &= down;
    stamps_.widenFor(after);
    for (int variable = 0; variable < std::ssize(picked_); ++variable) {
      const int row = network_->planeCount + variable;
      const Plane accepts = picked_[variable];
      const Plane refuses = stamps_.equals(row, before, back);
      stamps_.set(row, afterGuess, accepts | refuses);
      picked_[variable] = noLanes();
      const Scope values = network_->variables[variable];
      const Plane isChoosy = hasBilocal_[variable];
      Plane undecided = accepts;
      for (int plane = values.first; plane < values.first + values.size; ++plane) {
        const Plane possible = (sweeper_.planes[plane] - back) | stamps_.equals(plane, before, back);
        stamps_.set(plane, after, possible & (back | down));
        const Plane accepted = (possible & undecided) - (isChoosy - bilocal_[plane]);
        const Plane refused = guessed_[plane] & refuses;
        undecided -= accepted;
        guessed_[plane] ^= accepted | refused;
        sweeper_.planes[plane] = possible - refused - (accepts - accepted);
      }
    }
    busy_ -= spent_ - back;
    fresh_ = back | down;
    spent_ = guessing_ = noLanes();
  }

  void steal() {
    const int dimension = static_cast<int>(steals_++ % kPlaneDimensions);
    const Plane thieves = exchanged(lanesWithBranches(), dimension) - busy_;
    if (!hasAnyLane(thieves)) return;
    const Plane donors = exchanged(thieves, dimension);
    for (int variable = 0; variable < std::ssize(picked_); ++variable) {
      const int row = network_->planeCount + variable;
      const Plane wasGuessed = stamps_.lower(row, donors);
      const Plane refuses = wasGuessed - stamps_.nonZero(row);
      const Scope values = network_->variables[variable];
      for (int plane = values.first; plane < values.first + values.size; ++plane) {
        const Plane possible = stamps_.lower(plane, donors);
        sweeper_.planes[plane] =
            (sweeper_.planes[plane] - thieves) | exchanged(possible - (guessed_[plane] & refuses), dimension);
        guessed_[plane] -= refuses;
      }
    }
    depth_ = stepped(depth_, noLanes(), donors);
    busy_ |= thieves;
    fresh_ |= thieves;
  }

  Sweeper sweeper_;
  /// The lanes that have a node, and those whose node has not been swept yet.
  Plane busy_{};
  Plane fresh_{};
  /// After a sweep: the lanes that have failed or are solved, the solved ones yet to be reported, and those
  /// that guess.
  Plane spent_{};
  Plane solved_{};
  Plane guessing_{};
  Stamps::Number depth_{};

  const Tables* tables_;
  const Network* network_;
  /// A row for each plane, and then one for each variable.
  Stamps stamps_;
  /// For each variable: its size, and the lanes that are about to guess it.
  std::vector<Size> sizes_;
  std::vector<Plane> picked_;
  std::vector<Plane> hasBilocal_;
  /// For each plane: the lanes in which it is bilocal, and those that have guessed it on their way.
  std::vector<Plane> bilocal_;
  std::vector<Plane> guessed_;
  std::vector<Word> ranking_;
  std::uint64_t sweeps_ = 0;
  std::uint64_t steals_ = 0;
  int solvedLane_ = 0;
  std::array<Mask, Network::kCells> solution_{};
};

}  // namespace

std::unique_ptr<Search> slicedSearch(const Tables& tables, const Network& network,
                                     std::span<const Mask* const> nodes,
                                     std::span<const std::uint32_t> weights) {
  return std::make_unique<SlicedSearch>(tables, network, nodes, weights);
}

}  // namespace unriddle::sudoku::variant::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
