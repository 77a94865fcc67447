// Bipartite matching by augmenting paths. Each demand needs a crossing line of its own. Demands are matched
// to lines one by one, moving earlier ones aside where that helps. When one cannot be matched, the demands
// met on the way are a Hall set: between them they have fewer lines than they are demands.

#include <unordered_map>
#include <unordered_set>

#include "core/format.h"
#include "core/text.h"
#include "queens/complete/demands.h"

namespace unriddle::queens {
namespace {

class LineMatching {
 public:
  LineMatching(Direction across, int size) : across_(across), size_(size) {}

  /// Empty if the demand is matched; else the demands that are too many for their lines.
  std::vector<int> hallSetOf(const Demand& demand) {
    seen_.clear();
    if (match(demand)) return {};
    std::vector<int> hallSet{demand.line.index};
    for (const int line : seen_) hallSet.push_back(holder_.at(line)->line.index);
    std::sort(hallSet.begin(), hallSet.end());
    return hallSet;
  }

 private:
  bool match(const Demand& demand) {
    for (const Cell cell : demand.cells) {
      if (holder_.try_emplace(lineThrough(cell, across_, size_), &demand).second) return true;
    }
    for (const Cell cell : demand.cells) {
      const int line = lineThrough(cell, across_, size_);
      if (seen_.insert(line).second && match(*holder_.at(line))) {
        holder_[line] = &demand;
        return true;
      }
    }
    return false;
  }

  Direction across_;
  int size_;
  std::unordered_map<int, const Demand*> holder_;
  std::unordered_set<int> seen_;
};

std::string_view nounFor(Direction direction) {
  return direction == Direction::Row ? "row" : direction == Direction::Column ? "column" : "diagonal";
}

std::string describeShortage(const std::vector<int>& hallSet, Direction along, Direction across) {
  if (hallSet.size() == 1) {
    return format("every cell of {} {} is attacked or blocked", nounFor(along), hallSet[0] + 1);
  }
  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(hallSet.size(), kMostNamed); ++i)
    names.push_back(std::to_string(hallSet[i] + 1));
  if (hallSet.size() > kMostNamed) names.push_back(format("{} more", hallSet.size() - kMostNamed));
  return format("{}s {} need {} queens, but their open cells lie on only {}", nounFor(along), listed(names),
                hallSet.size(), counted(hallSet.size() - 1, nounFor(across)));
}

}  // namespace

std::optional<std::string> findShortage(const std::vector<Demand>& demands, int size,
                                        const Context& context) {
  for (const Demand& demand : demands) {
    if (demand.cells.empty()) return describeShortage({demand.line.index}, demand.line.direction, {});
  }
  for (const Direction along : {Direction::Column, Direction::Row}) {
    for (const Direction across : kDirections) {
      if (across == along) continue;
      LineMatching matching(across, size);
      for (const Demand& demand : demands) {
        if (demand.line.direction != along || context.stopped()) continue;
        const std::vector<int> hallSet = matching.hallSetOf(demand);
        if (!hallSet.empty()) return describeShortage(hallSet, along, across);
      }
    }
  }
  return std::nullopt;
}

}  // namespace unriddle::queens
