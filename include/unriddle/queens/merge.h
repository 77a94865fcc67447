// Adds up the shards of a count.

#pragma once

#include <string>
#include <vector>

#include "unriddle/queens/count.h"

namespace unriddle::queens {

struct ShardResult {
  std::string origin;  ///< for messages, such as a file's name
  Count count;
};

/// The whole count. Throws InputError, naming the shard, if one is foreign, repeated, unfinished or missing.
Count merge(const std::vector<ShardResult>& shards);

}  // namespace unriddle::queens
