#include "sudoku/variant/tables.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>

#include "sudoku/model/digits.h"
#include "sudoku/variant/implied.h"

namespace unriddle::sudoku::variant {
namespace {

using rules::Relation;

/// A sum with more digit sets than this, which takes more than nine digits, is cheaper as a linear sum.
constexpr std::size_t kMostSetsOfSum = 4 * kBlock;

/// More innies are most of a house. They gather much weight, yet their set says little.
constexpr int kLargestGuessedInnies = 4;

/// The first weights. A propagator's is shared among its cells.
constexpr int kWeightOfCell = 16;
constexpr int kWeightOfScope = 256;
constexpr int kWeightOfArc = 16;

int roundedUp(int count) { return (count + kBlock - 1) / kBlock * kBlock; }

Relation transposed(const Relation& relation) {
  Relation mirror{};
  for (int first = 1; first <= kMaxVariantSize; ++first) {
    for (Digits left = relation[first - 1]; left != 0; left &= left - 1)
      mirror[lowestDigit(left) - 1] |= only(first);
  }
  return mirror;
}

bool allowsEqual(const Relation& relation) {
  Digits equal = 0;
  for (int digit = 1; digit <= kMaxVariantSize; ++digit) equal |= relation[digit - 1] & only(digit);
  return equal != 0;
}

class TableBuilder {
 public:
  explicit TableBuilder(const rules::Model& model) : model_(&model), cellCount_(std::ssize(model.start)) {
    tables_.digitCount = model.digitCount;
    tables_.capacity = cellCount_ <= kSmallGrid   ? kSmallGrid
                       : cellCount_ <= kLargeGrid ? kLargeGrid
                                                  : kSamuraiGrid;
    words_ = wordsFor(tables_.capacity);
  }

  Tables build() && {
    const Implied implied = impliedBy(*model_);
    addCells();
    addHouses(implied.houses);
    addArcs();
    sharePeersOfEquals();
    spreadPeers(tables_);
    for (const rules::DigitSetGroup& group : model_->groups) addGroup(group);
    for (const rules::LinearSum& sum : model_->sums) addSum(sum.terms, sum.total);
    const std::size_t statedGroups = tables_.groups.size();
    for (const rules::LinearSum& sum : implied.sums) addSum(sum.terms, sum.total);
    for (Group& group : std::span(tables_.groups).subspan(statedGroups))
      group.isWorthGuessing = group.scope.size <= kLargestGuessedInnies;
    for (const rules::Cells& cells : implied.leftovers) tables_.leftovers.push_back({scopeOf(cells)});
    for (const rules::Filter& filter : model_->filters) tables_.filters.push_back(&filter);
    tables_.at.required = extendRoot(std::ssize(tables_.groups), 0);
    tables_.at.checksums = extendRoot(std::ssize(tables_.groups), 0);
    tables_.at.guessedGroup = extendRoot(1, 0);
    addWatchers();
    weighCells();
    return std::move(tables_);
  }

 private:
  /// Returns where the new masks start.
  int extendRoot(int count, Mask value) {
    const int start = std::ssize(tables_.root);
    tables_.root.resize(start + roundedUp(count), value);
    return start;
  }

  void addTo(std::vector<Word>& sets, int index, int cell) const {
    sets[index * words_ + cell / 64] |= Word{1} << cell % 64;
  }

  [[nodiscard]] bool arePeers(int first, int second) const {
    return (tables_.peers[first * words_ + second / 64] >> second % 64 & 1) != 0;
  }

  void addCells() {
    constexpr std::size_t kUsualNode = 2048;
    constexpr std::size_t kUsualMembers = 512;
    tables_.root.reserve(kUsualNode);
    tables_.members.reserve(kUsualMembers);
    extendRoot(tables_.capacity, 1);
    extendRoot(tables_.capacity, 1);
    extendRoot(words_ * static_cast<int>(sizeof(Word) / sizeof(Mask)), 0);
    tables_.peers.resize(tables_.capacity * words_);
    for (int cell = 0; cell < cellCount_; ++cell) {
      if (model_->start[cell] == 0) continue;
      tables_.root[cell] = model_->allDigits();
      tables_.root[tables_.capacity + cell] = 0;
      std::copy_n(model_->peers[cell].words.begin(), words_, tables_.peers.begin() + cell * words_);
    }
    for (const rules::Restriction& restriction : model_->restrictions)
      tables_.root[restriction.cell] &= restriction.digits;
  }

  void addHouses(const std::vector<rules::Cells>& impliedHouses) {
    const int size = model_->digitCount;
    std::vector<int>& cells = tables_.houseCells;
    cells.reserve((model_->houses.size() + impliedHouses.size()) * size);
    for (const rules::House& house : model_->houses)
      cells.insert(cells.end(), house.cells.begin(), house.cells.end());
    for (const rules::Cells& house : impliedHouses) {
      cells.insert(cells.end(), house.begin(), house.end());
      for (const int cell : house) {
        for (const int other : house) {
          if (other != cell) addTo(tables_.peers, cell, other);
        }
      }
    }
    tables_.houseCount = std::ssize(cells) / size;
    tables_.houseStride = roundedUp(tables_.houseCount);
    // A spare house stays filled in order.
    tables_.at.byHouse = std::ssize(tables_.root);
    for (int place = 0; place < size; ++place) extendRoot(tables_.houseStride, only(place + 1));
    tables_.at.placeCounts = extendRoot(2 * tables_.houseStride, model_->allDigits());

    std::vector<int> houseCounts(tables_.capacity);
    for (const int cell : cells) tables_.slotsPerCell = std::max(tables_.slotsPerCell, ++houseCounts[cell]);
    const int unread = extendRoot(1, 0);
    tables_.slots.assign(tables_.capacity * tables_.slotsPerCell, unread);
    tables_.slotHouses.assign(tables_.slots.size(), tables_.houseStride);
    tables_.houseSets.resize(tables_.houseCount * words_);
    for (int house = 0; house < tables_.houseCount; ++house) {
      for (int place = 0; place < size; ++place) {
        const int cell = cells[house * size + place];
        const int slot = cell * tables_.slotsPerCell + --houseCounts[cell];
        tables_.slots[slot] = tables_.at.byHouse + place * tables_.houseStride + house;
        tables_.slotHouses[slot] = house;
        addTo(tables_.houseSets, house, cell);
      }
    }
  }

  /// All that is said of two cells, that they are peers included, becomes one relation.
  void addArcs() {
    tables_.firstArcs.resize(tables_.capacity + 1);
    if (model_->pairs.empty()) return;
    std::vector<Relation> relations;
    for (const Relation& relation : model_->relations)
      relations.insert(relations.end(), {relation, transposed(relation)});
    struct Tie {
      int target;
      int relation;
    };
    // A counting sort by source.
    std::vector<int> starts(cellCount_ + 1);
    for (const rules::PairTable& pair : model_->pairs) ++starts[pair.first], ++starts[pair.second];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Tie> ties(starts.back());
    for (const rules::PairTable& pair : model_->pairs) {
      ties[--starts[pair.first]] = {pair.second, 2 * pair.relation};
      ties[--starts[pair.second]] = {pair.first, 2 * pair.relation + 1};
    }

    tables_.arcs.reserve(ties.size());
    for (int cell = 0; cell < cellCount_; ++cell) {
      const std::span<Tie> own = std::span(ties).subspan(starts[cell], starts[cell + 1] - starts[cell]);
      std::sort(own.begin(), own.end(), [](Tie a, Tie b) { return a.target < b.target; });
      for (auto tie = own.begin(); tie != own.end();) {
        const int target = tie->target;
        Relation joint = relations[tie->relation];
        for (++tie; tie != own.end() && tie->target == target; ++tie) {
          for (int index = 0; index < kMaxVariantSize; ++index)
            joint[index] &= relations[tie->relation][index];
        }
        addArc(cell, target, joint);
      }
      tables_.firstArcs[cell + 1] = std::ssize(tables_.arcs);
    }
    std::fill(tables_.firstArcs.begin() + cellCount_, tables_.firstArcs.end(), std::ssize(tables_.arcs));
  }

  void addArc(int cell, int target, Relation relation) {
    if (arePeers(cell, target)) {
      for (int index = 0; index < kMaxVariantSize; ++index) relation[index] &= ~(1 << index);
    } else if (!allowsEqual(relation)) {
      addTo(tables_.peers, cell, target);
    }
    const int highCount = 1 << std::max(0, model_->digitCount - 8);
    const auto index = std::find(tabled_.begin(), tabled_.end(), relation) - tabled_.begin();
    tables_.arcs.push_back({target, static_cast<int>(index) * (256 + highCount)});
    if (index < std::ssize(tabled_)) return;
    tabled_.push_back(relation);
    for (const auto& [firstDigit, count] : {std::pair(0, 256), std::pair(8, highCount)}) {
      tables_.supports.resize(tables_.supports.size() + count);
      Mask* table = &tables_.supports.back() + 1 - count;
      for (int bit = 0; 1 << bit < count; ++bit) {
        const Mask partners = relation[firstDigit + bit];
        for (int lower = 0; lower < 1 << bit; ++lower) table[(1 << bit) + lower] = table[lower] | partners;
      }
    }
  }

  /// Two cells that hold the same digit, as on a palindrome, see each other's peers.
  void sharePeersOfEquals() {
    const auto share = [&](int first, int second) {
      for (int other = 0; other < cellCount_; ++other) {
        if (other == first || other == second || arePeers(first, other) == arePeers(second, other)) continue;
        for (const int cell : {first, second}) {
          addTo(tables_.peers, cell, other);
          addTo(tables_.peers, other, cell);
        }
      }
    };
    Relation equal{};
    for (int digit = 1; digit <= model_->digitCount; ++digit) equal[digit - 1] = only(digit);
    for (const rules::PairTable& pair : model_->pairs) {
      if (model_->relations[pair.relation] == equal) share(pair.first, pair.second);
    }
    for (const auto& [terms, total, origin] : model_->sums) {
      if (terms.size() == 2 && total == 0 && terms[0].factor == -terms[1].factor)
        share(terms[0].cell, terms[1].cell);
    }
  }

  Scope scopeOf(const rules::Cells& cells) {
    const Scope scope{static_cast<int>(tables_.members.size()), static_cast<int>(cells.size())};
    for (const int cell : cells) tables_.members.push_back({.cell = cell});
    return scope;
  }

  void addGroup(const rules::DigitSetGroup& group) {
    const Scope scope = scopeOf(group.cells);
    if (group.sum != 0 && group.sets.size() > kMostSetsOfSum)
      return tables_.sums.push_back({scope, group.sum});
    addGroup(scope, group.sets);
  }

  void addGroup(Scope scope, const std::vector<Digits>& sets) {
    if (scope.size == 1 || sets.empty()) {
      tables_.root[tables_.members[scope.first].cell] &=
          std::reduce(sets.begin(), sets.end(), Digits{0}, std::bit_or());
      return;
    }
    const int start = extendRoot(std::ssize(sets), 0);
    std::copy(sets.begin(), sets.end(), tables_.root.begin() + start);
    tables_.groups.push_back({scope, start, roundedUp(std::ssize(sets)) / kBlock});
  }

  /// Moves to the front the terms that have the first one's factor and lie in the house that has most of
  /// those, and any that are peers of them all. Returns how many.
  int gatherPart(std::span<Member> members) {
    const int factor = members.front().factor;
    const auto housesOf = [&](const Member& member) {
      const int count = member.factor == factor ? tables_.slotsPerCell : 0;
      return std::span(tables_.slotHouses).subspan(member.cell * tables_.slotsPerCell, count);
    };
    overlaps_.assign(tables_.houseStride + 1, 0);
    std::pair<int, int> best{0, 0};
    for (const Member& member : members) {
      for (const int house : housesOf(member)) {
        if (house < tables_.houseCount) best = std::max(best, {++overlaps_[house], house});
      }
    }
    int size = 0;
    for (Member& member : members) {
      if (std::ranges::count(housesOf(member), best.second) != 0) std::swap(members[size++], member);
    }
    for (Member& member : members.subspan(size)) {
      const auto isPeer = [&](const Member& other) { return arePeers(member.cell, other.cell); };
      if (member.factor == factor && std::ranges::all_of(members.first(size), isPeer))
        std::swap(members[size++], member);
    }
    return size;
  }

  void addSum(const std::vector<rules::Term>& terms, int total) {
    Sum sum{{static_cast<int>(tables_.members.size()), static_cast<int>(terms.size())}, total};
    for (const auto [cell, factor] : terms) {
      tables_.members.push_back({cell, factor});
    }
    std::span<Member> members = std::span(tables_.members).subspan(sum.scope.first);
    for (Member& member : members) {
      if (std::abs(member.factor) != 1) std::swap(members[sum.scaledCount++], member);
    }
    members = members.subspan(sum.scaledCount);
    int partCount = 0;
    for (std::span<Member> left = members; !left.empty(); ++partCount) {
      const int size = gatherPart(left);
      for (Member& member : left.first(size)) member.part = partCount;
      left = left.subspan(size);
    }
    if (partCount == 1 && sum.scaledCount == 0) {
      const std::vector<Digits> sets =
          rules::digitSetsOf(sum.scope.size, total * members[0].factor, model_->allDigits());
      if (sets.size() <= kMostSetsOfSum) return addGroup(sum.scope, sets);
    }
    tables_.sums.push_back(sum);
  }

  void addWatchers() {
    std::vector<Scope>& scopes = tables_.scopes;
    scopes.reserve(tables_.groups.size() + tables_.leftovers.size() + tables_.sums.size() +
                   tables_.filters.size());
    for (const Group& group : tables_.groups) scopes.push_back(group.scope);
    for (const Leftovers& leftovers : tables_.leftovers) scopes.push_back(leftovers.scope);
    for (const Sum& sum : tables_.sums) scopes.push_back(sum.scope);
    for (const rules::Filter* filter : tables_.filters) scopes.push_back(scopeOf(filter->cells));
    tables_.watchWords = std::max(kLeastWatchWords, wordsFor(std::ssize(scopes)));
    tables_.watchers.resize(tables_.capacity * tables_.watchWords);
    tables_.groupSets.resize(tables_.groups.size() * words_);
    for (int index = 0; index < std::ssize(scopes); ++index) {
      for (const Member& member : tables_.membersOf(scopes[index])) {
        tables_.watchers[member.cell * tables_.watchWords + index / 64] |= Word{1} << index % 64;
        if (index < std::ssize(tables_.groups)) addTo(tables_.groupSets, index, member.cell);
      }
    }
  }

  /// A cell is the more promising, the more and the smaller the constraints on it.
  void weighCells() {
    std::vector<std::uint32_t>& weights = tables_.firstWeights;
    weights.assign(tables_.capacity, kWeightOfCell);
    for (const Scope scope : tables_.scopes) {
      for (const Member& member : tables_.membersOf(scope)) {
        weights[member.cell] += kWeightOfScope / scope.size;
      }
    }
    for (const Arc& arc : tables_.arcs) weights[arc.target] += kWeightOfArc;
  }

  const rules::Model* model_;
  int cellCount_;
  int words_ = 0;
  Tables tables_;
  /// The relations that have tables in `supports`, in that order.
  std::vector<Relation> tabled_;
  std::vector<int> overlaps_;
};

}  // namespace

void spreadPeers(Tables& tables) {
  static constexpr auto kLanesOfByte = [] {
    std::array<std::array<Mask, 8>, 256> lanes{};
    for (int bit = 0; bit < 8 * 256; ++bit)
      lanes[bit / 8][bit % 8] = (bit / 8 >> bit % 8 & 1) != 0 ? 0xffff : 0;
    return lanes;
  }();
  const unsigned capacity = tables.capacity;
  tables.peerLanes = allocateMasks(std::size_t{capacity} * capacity);
  Mask* lanes = tables.peerLanes.get();
  for (unsigned cell = 0; cell < capacity; ++cell) {
    const Word* peers = &tables.peers[cell * wordsFor(tables.capacity)];
    for (unsigned other = 0; other < capacity; other += 8, lanes += 8) {
      std::memcpy(lanes, kLanesOfByte[peers[other / 64] >> other % 64 & 0xff].data(), 8 * sizeof(Mask));
    }
  }
}

Tables tablesOf(const rules::Model& model) { return TableBuilder(model).build(); }

}  // namespace unriddle::sudoku::variant
