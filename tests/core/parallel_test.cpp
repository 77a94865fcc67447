#include "core/parallel.h"

#include <gtest/gtest.h>

#include <atomic>
#include <numeric>
#include <stdexcept>
#include <thread>
#include <vector>

namespace unriddle {
namespace {

auto countingUpTo(int& next, int end) {
  return [&next, end] { return next < end ? std::optional(next++) : std::nullopt; };
}

TEST(MapInOrder, DeliversInOrderHoweverTheWorkIsTimed) {
  for (const int threads : {1, 2, 7}) {
    int next = 0;
    std::vector<int> delivered;
    const auto unevenWork = [](int job, int) {
      if (job % 3 == 0) std::this_thread::yield();
      return job;
    };
    mapInOrder(threads, countingUpTo(next, 500), unevenWork,
               [&](int result) { delivered.push_back(result); });
    std::vector<int> expected(500);
    std::iota(expected.begin(), expected.end(), 0);
    EXPECT_EQ(delivered, expected);
  }
}

TEST(MapInOrder, DeliversWhileTheNextJobIsAwaited) {
  std::atomic<int> delivered = 0;
  int next = 0;
  const auto afterEachAnswer = [&] {
    while (delivered < next) std::this_thread::yield();
    return countingUpTo(next, 20)();
  };
  mapInOrder(
      3, afterEachAnswer, [](int job, int) { return job; }, [&](int) { ++delivered; });
  EXPECT_EQ(delivered, 20);
}

TEST(MapInOrder, AFailureKeepsTheResultsBeforeItAndEndsTheRun) {
  int next = 0;
  int delivered = 0;
  const auto failAtTen = [](int job, int) { return job == 10 ? throw std::runtime_error("ten") : job; };
  EXPECT_THROW(mapInOrder(4, countingUpTo(next, 100000), failAtTen, [&](int) { ++delivered; }),
               std::runtime_error);
  EXPECT_EQ(delivered, 10);
  EXPECT_LT(next, 100);
}

TEST(ParallelFor, VisitsEachIndexOnce) {
  std::vector<int> visits(1000);
  parallelFor(visits.size(), 4, [&](std::size_t index, int) { ++visits[index]; });
  EXPECT_EQ(visits, std::vector<int>(1000, 1));
}

}  // namespace
}  // namespace unriddle
