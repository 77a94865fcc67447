#include "unriddle/queens/count.h"

#include <gmock/gmock.h>

#include "oracle.h"
#include "queens/join/parts.h"
#include "support/files.h"
#include "unriddle/core/error.h"
#include "unriddle/core/random.h"
#include "unriddle/queens/merge.h"

namespace unriddle::queens {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<ShardResult> shardsOf(int size, int of) {
  std::vector<ShardResult> shards;
  for (int index = 1; index <= of; ++index) {
    shards.push_back({"file" + std::to_string(index), finishCount(startCount(size, {index, of}))});
  }
  return shards;
}

TEST(Count, MatchesThePublishedCounts) {
  for (int size = 1; size <= 16; ++size) {
    const Count count = finishCount(startCount(size), Context().withThreads(1 + size % 3));
    EXPECT_EQ(count.tally.all, kAllSolutions[size]) << size;
    EXPECT_EQ(count.distinct(), kDistinctSolutions[size]) << size;
  }
}

TEST(Count, IsTestedAgainstTheReferenceTable) {
  SKIP_WITHOUT_DATA();
  const std::vector<test::Row> table = test::readTable(test::dataPath("queens/counts.tsv"));
  for (std::size_t size = 1; size < kAllSolutions.size(); ++size) {
    EXPECT_EQ(kAllSolutions[size], std::stoull(table.at(size - 1).at("all")));
    EXPECT_EQ(kDistinctSolutions[size], std::stoull(table.at(size - 1).at("distinct")));
  }
}

TEST(Parts, AreAsManyAsForetold) {
  const Context context;
  Pacer pacer(context);
  for (int size = 1; size <= 18; ++size) EXPECT_EQ(listParts(size, pacer).size(), countParts(size)) << size;
}

// If this fails, stored shards and checkpoints no longer fit: raise kCountFormat, and pin the new values.
TEST(Parts, KeepTheirTalliesWithinAFormat) {
  EXPECT_EQ(kCountFormat, 1);
  EXPECT_EQ(finishCount(startCount(13, {2, 7})).tally, (Tally{9846, 10}));
  EXPECT_EQ(finishCount(startCount(14, {5, 7})).tally, (Tally{56240, 44}));
}

TEST(Shards, HoldAboutEqualShares) {
  for (const ShardResult& shard : shardsOf(15, 16)) {
    EXPECT_NEAR(static_cast<double>(shard.count.tally.all) * 16 / static_cast<double>(kAllSolutions[15]), 1,
                0.1);
  }
}

TEST(Shards, AddUpInAnyNumberAndOrder) {
  for (const int size : {1, 3, 8, 11}) {
    for (const int of : {1, 2, 7, 40}) {
      std::vector<ShardResult> shards = shardsOf(size, of);
      Random(of).shuffle(shards);
      EXPECT_EQ(merge(shards), finishCount(startCount(size))) << size << ' ' << of;
    }
  }
}

TEST(Merge, NamesWhatItRefuses) {
  const auto shards = shardsOf(9, 3);
  const auto refuses = [](const std::vector<ShardResult>& given, const std::string& message) {
    EXPECT_THAT([&] { merge(given); }, ThrowsMessage<InputError>(HasSubstr(message)));
  };
  refuses({}, "no shards");
  refuses({shards[0], shards[2]}, "shard 2/3 for N = 9 is missing");
  refuses({shards[1]}, "shards 1/3 and 3/3 for N = 9 are missing");
  refuses({shards[0], shards[1], shards[2], {"copy", shards[1].count}},
          "2/3 for N = 9 is repeated, in file2 and in copy");
  refuses({{"stray", shardsOf(8, 3)[0].count}, shards[1], shards[2]}, "stray is foreign");
  refuses({shards[0], shards[1], {"stray", shardsOf(9, 4)[2].count}}, "stray is foreign");
  refuses({shards[0], shards[1], {"early", startCount(9, {3, 3})}}, "early is unfinished");
  refuses({{"lone", finishCount(startCount(4, {1, kMaxShards}))}}, "999,999,979 more");
}

TEST(Ledger, CanBeResumedFromAnyMomentOfAnUnrulyCount) {
  constexpr int kSize = 10;
  PartCounter counter(kSize);
  Ledger ledger(startCount(kSize), 2);
  std::vector<Parts> lots;
  while (const auto parts = ledger.handOut()) lots.push_back(*parts);
  Random(3).shuffle(lots);
  for (const Parts parts : lots) {
    ledger.record(parts, counter.count(parts).value_or(Tally{}));
    EXPECT_EQ(finishCount(ledger.count()).tally.all, kAllSolutions[kSize]);
  }
  EXPECT_TRUE(ledger.count().complete());
  EXPECT_THROW(ledger.record(lots[0], {}), std::logic_error);
}

TEST(Count, StoppedAgainAndAgainLosesNothing) {
  Count count = startCount(12);
  int runs = 0;
  for (; !count.complete(); ++runs) {
    std::atomic<bool> stop = false;
    EXPECT_EQ(count.distinct(), std::nullopt);
    count = finishCount(count, Context().withThreads(2).withCancel(stop), [&](const Count&) { stop = true; });
  }
  EXPECT_GT(runs, 5);
  EXPECT_EQ(count, finishCount(startCount(12)));
}

TEST(Count, GivesNothingFromTablesThatWereCutShort) {
  const std::atomic<bool> stop = true;
  EXPECT_FALSE(PartCounter(16, Context().withCancel(stop)).count({0, 1}).has_value());
}

TEST(Count, RefusesWhatIsOutOfRange) {
  EXPECT_THROW(startCount(0), InputError);
  EXPECT_THROW(startCount(kMaxCountedSize + 1), InputError);
  EXPECT_THROW(startCount(8, {0, 2}), InputError);
  EXPECT_THROW(startCount(8, {3, 2}), InputError);
  EXPECT_THROW(finishCount({.size = 8, .left = {{0, 1000}}}), InputError);
  EXPECT_THROW(finishCount({.size = 8, .left = {{0, 5}, {4, 6}}}), InputError);
}

}  // namespace
}  // namespace unriddle::queens
