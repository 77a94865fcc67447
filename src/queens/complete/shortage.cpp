// Each demand needs a crossing line of its own. Demands are matched to lines one by one, moving earlier ones
// aside where that helps. When one cannot be matched, the demands met on the way share too few lines (Hall's
// theorem).

#include <unordered_map>
#include <unordered_set>

#include "core/format.h"
#include "core/text.h"
#include "queens/complete/demands.h"

namespace unriddle::queens {
namespace {

class LineMatcher {
 public:
  LineMatcher(Direction across, int size) : across_(across), size_(size) {}

  /// Empty if the demand is matched; else the demands that are too many for their lines.
  std::vector<int> crowdAround(const Demand& demand) {
    seen_.clear();
    if (match(demand)) return {};
    std::vector<int> crowd{demand.line.index};
    for (const int line : seen_) crowd.push_back(holder_.at(line)->line.index);
    std::sort(crowd.begin(), crowd.end());
    return crowd;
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

std::string describeShortage(const std::vector<int>& crowd, Direction along, Direction across) {
  if (crowd.size() == 1) {
    return format("every cell of {} {} is attacked or blocked", nounFor(along), crowd[0] + 1);
  }
  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(crowd.size(), kMostNamed); ++i)
    names.push_back(std::to_string(crowd[i] + 1));
  if (crowd.size() > kMostNamed) names.push_back(format("{} more", crowd.size() - kMostNamed));
  return format("{}s {} need {} queens, but their open cells lie on only {}", nounFor(along), listed(names),
                crowd.size(), counted(crowd.size() - 1, nounFor(across)));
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
      LineMatcher matcher(across, size);
      for (const Demand& demand : demands) {
        if (demand.line.direction != along || context.stopped()) continue;
        const std::vector<int> crowd = matcher.crowdAround(demand);
        if (!crowd.empty()) return describeShortage(crowd, along, across);
      }
    }
  }
  return std::nullopt;
}

}  // namespace unriddle::queens
