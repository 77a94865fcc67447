// An answer to test against that shares no code with the library: compare all pairs of words, and flood.

#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "unriddle/core/error.h"
#include "unriddle/core/random.h"

namespace unriddle::ladder {

inline bool oneApart(const std::string& one, const std::string& other) {
  if (one.size() != other.size()) return false;
  int changes = 0;
  for (std::size_t place = 0; place < one.size(); ++place) changes += one[place] != other[place] ? 1 : 0;
  return changes == 1;
}

class Oracle {
 public:
  struct Reach {
    std::size_t steps = 0;
    std::uint64_t ladders = 0;
  };

  explicit Oracle(const std::vector<std::string>& words) {
    const std::set<std::string> distinct(words.begin(), words.end());
    for (const std::string& word : distinct) {
      std::vector<std::string>& near = neighbours[word];
      for (const std::string& other : distinct) {
        if (oneApart(word, other)) near.push_back(other);
      }
    }
  }

  [[nodiscard]] std::map<std::string, Reach> from(const std::string& start) const {
    std::map<std::string, Reach> reached{{start, {0, 1}}};
    std::vector<std::string> queue{start};
    for (std::size_t at = 0; at < queue.size(); ++at) {
      const Reach here = reached[queue[at]];
      for (const std::string& next : neighbours.at(queue[at])) {
        const auto [entry, isNew] = reached.try_emplace(next, Reach{here.steps + 1, 0});
        if (isNew) queue.push_back(next);
        if (entry->second.steps == here.steps + 1) entry->second.ladders += here.ladders;
      }
    }
    return reached;
  }

  std::map<std::string, std::vector<std::string>> neighbours;
};

/// Numbers, with repeats, from sparse to crowded.
inline std::vector<std::string> randomNumbers(Random& random, int count, int length, int digits) {
  std::vector<std::string> numbers(static_cast<std::size_t>(count));
  for (std::string& number : numbers) {
    for (int place = 0; place < length; ++place) number += static_cast<char>('0' + random.below(digits));
  }
  return numbers;
}

/// Every number of this many digits.
inline std::string allNumbers(int length) {
  int first = 1;
  for (int place = 0; place < length; ++place) first *= 10;
  std::string text;
  for (int number = first; number < 2 * first; ++number) text += std::to_string(number).substr(1) + "\n";
  return text;
}

inline bool isLadder(const std::vector<std::string>& rungs) {
  return std::adjacent_find(rungs.begin(), rungs.end(), [](const auto& one, const auto& next) {
           return !oneApart(one, next);
         }) == rungs.end();
}

/// The message of the InputError that `work` throws.
template <class Work>
std::string refusalOf(const Work& work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.line() == 0 ? error.what() : std::to_string(error.line()) + ": " + error.what();
  }
  return "no refusal";
}

}  // namespace unriddle::ladder
