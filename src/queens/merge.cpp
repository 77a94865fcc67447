#include "unriddle/queens/merge.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::queens {
namespace {

using ShardsByIndex = std::map<int, const ShardResult*>;

std::pair<int, int> familyOf(const ShardResult& shard) { return {shard.count.size, shard.count.shard.of}; }

/// One that belongs with the most others, so that a stray is named as the stray even if it comes first.
const ShardResult& typicalOf(const std::vector<ShardResult>& shards) {
  std::map<std::pair<int, int>, int> members;
  for (const ShardResult& shard : shards) ++members[familyOf(shard)];
  return *std::max_element(shards.begin(), shards.end(), [&](const ShardResult& a, const ShardResult& b) {
    return members[familyOf(a)] < members[familyOf(b)];
  });
}

void admit(const ShardResult& shard, const ShardResult& typical, ShardsByIndex& admitted) {
  validate(shard.count);
  const std::string name = describe(shard.count);
  if (familyOf(shard) != familyOf(typical)) {
    throw InputError(format("{} is foreign: it holds {}, but {} holds {}; leave it out", shard.origin, name,
                            typical.origin, describe(typical.count)));
  }
  if (const auto [earlier, isNew] = admitted.try_emplace(shard.count.shard.index, &shard); !isNew) {
    throw InputError(
        format("{} is repeated, in {} and in {}; give it once", name, earlier->second->origin, shard.origin));
  }
  if (!shard.count.complete()) {
    throw InputError(
        format("{} is unfinished: {} has {} left; run it again with that file as its --checkpoint",
               shard.origin, name, counted(shard.count.partsLeft(), "part")));
  }
}

void requireAll(const ShardsByIndex& admitted, const Count& typical) {
  constexpr std::size_t kMostNamed = 20;
  const int of = typical.shard.of;
  const std::size_t missing = of - admitted.size();
  if (missing == 0) return;
  std::vector<std::string> names;
  for (int index = 1; names.size() < std::min(missing, kMostNamed); ++index) {
    if (!admitted.contains(index)) names.push_back(format("{}/{}", index, of));
  }
  if (missing > kMostNamed) names.push_back(format("{} more", withCommas(missing - kMostNamed)));
  throw InputError(format("{} {} for N = {} {} missing; give all {} together",
                          missing == 1 ? "shard" : "shards", listed(names), typical.size,
                          missing == 1 ? "is" : "are", of));
}

}  // namespace

Count merge(const std::vector<ShardResult>& shards) {
  if (shards.empty()) throw InputError("there are no shards to merge; give what `count --shard I/K` wrote");
  const ShardResult& typical = typicalOf(shards);
  ShardsByIndex admitted;
  Count whole{.size = typical.count.size};
  for (const ShardResult& shard : shards) {
    admit(shard, typical, admitted);
    whole.tally += shard.count.tally;
  }
  requireAll(admitted, typical.count);
  return whole;
}

}  // namespace unriddle::queens
