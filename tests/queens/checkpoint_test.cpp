// Stored counts, end to end: checkpoints under kills and full disks, shards, and MPI.

#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "support/files.h"
#include "support/json.h"
#include "support/process.h"
#include "unriddle/queens/count.h"

namespace unriddle::test {
namespace {

using testing::HasSubstr;

Words countWithCheckpoint(const std::string& size, const std::string& path) {
  return unriddleCommand({"queens", "count", size, "--checkpoint", path, "--threads", "2"});
}

Words afterShellCommand(const std::string& command, const Words& program) {
  Words words{"sh", "-c", command + "; exec \"$@\"", "sh"};
  words.insert(words.end(), program.begin(), program.end());
  return words;
}

std::uint64_t solutionsSavedIn(const std::string& path) {
  return exists(path) ? Json::parse(readFile(path))["tally"][0].get<std::uint64_t>() : 0;
}

void waitForMoreThan(std::uint64_t solutions, const std::string& path) {
  for (const Stopwatch stopwatch; solutionsSavedIn(path) <= solutions; usleep(1000)) {
    ASSERT_LT(stopwatch.seconds(), 200) << "the checkpoint does not advance";
  }
}

/// Counts afresh the parts that an unfinished checkpoint calls done.
void expectTrueCheckpoint(const std::string& path) {
  const Json saved = Json::parse(readFile(path));
  ASSERT_EQ(saved["complete"], false);
  queens::PartCounter counter(saved["size"].get<int>());
  std::uint64_t solutions = 0;
  std::uint32_t first = 0;
  for (const Json& left : saved["left"]) {
    solutions += counter.count({first, left[0]}).value_or(queens::Tally{}).all;
    first = left[1];
  }
  EXPECT_EQ(saved["tally"][0], solutions);
}

TEST(Checkpoint, HoldsJustWhatWasCountedAfterEachKill) {
  const ScratchFolder folder;
  const std::string path = folder.path("count.json");
  for (const int number : {SIGKILL, SIGTERM, SIGKILL}) {
    const std::uint64_t before = solutionsSavedIn(path);
    Process counting(countWithCheckpoint("19", path));
    waitForMoreThan(before, path);
    counting.signal(number);
    EXPECT_EQ(counting.finish().status, 128 + number);
  }
  expectTrueCheckpoint(path);
}

TEST(Checkpoint, GivesTheRightTotalAfterKillsAtAnyMoment) {
  const ScratchFolder folder;
  const std::string path = folder.path("count.json");
  for (int milliseconds = 0; milliseconds < 24; milliseconds += 3) {
    Process counting(countWithCheckpoint("16", path));
    usleep(1000 * milliseconds);
    counting.signal(SIGKILL);
    counting.finish();
  }
  EXPECT_EQ(run(countWithCheckpoint("16", path)).out, "14772512\t1846955\n");
  EXPECT_EQ(runJson({"queens", "count", "16", "--checkpoint", path, "--stats"}).at(0)["nodes"], 0);
}

TEST(Checkpoint, IsLeftWholeByAFullDisk) {
#ifdef __SANITIZE_THREAD__
  GTEST_SKIP() << "the sanitizer itself writes a file as it starts";
#endif
  const ScratchFolder folder;
  const std::string path = folder.path("count.json");
  EXPECT_EQ(runUnriddle({"queens", "count", "13", "--checkpoint", path, "--timeout", "1e-9"}).status, 3);
  const std::string before = readFile(path);
  EXPECT_EQ(run(afterShellCommand("ulimit -f 0", countWithCheckpoint("13", path))).status, 4);
  EXPECT_EQ(readFile(path), before);
  EXPECT_EQ(filesBelow(folder.path("")).size(), 1);
  EXPECT_EQ(run(countWithCheckpoint("13", path)).out, "73712\t9233\n");
}

TEST(Checkpoint, OutlastsASpellOfFailedSaves) {
  const ScratchFolder folder;
  const std::string here = folder.path("here");
  const std::string away = folder.path("away");
  const std::string path = here + "/count.json";
  Process counting(afterShellCommand("mkdir '" + here + "'; exec 2>&1", countWithCheckpoint("19", path)));
  waitForMoreThan(0, path);
  ASSERT_EQ(std::rename(here.c_str(), away.c_str()), 0);
  counting.readUntil("the count goes on");
  const std::uint64_t before = solutionsSavedIn(away + "/count.json");
  ASSERT_EQ(std::rename(away.c_str(), here.c_str()), 0);
  counting.signal(SIGTERM);
  counting.finish();
  EXPECT_GT(solutionsSavedIn(path), before);
}

TEST(Checkpoint, IsRefusedAndLeftAloneIfDamagedNewerOrForeign) {
  const ScratchFolder folder;
  const std::string good = runUnriddle({"queens", "count", "8", "--json"}).out;
  const auto with = [&](const std::string& name, const Json& value) {
    Json changed = Json::parse(good);
    changed[name] = value;
    return changed.dump();
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "empty"},
      {"[]", "empty"},
      {good.substr(0, 40), "damaged"},
      {with("all", 93), "damaged"},
      {with("tally", {92, 12}), "damaged"},
      {with("size", 9), "damaged"},
      {with("left", 7), "damaged"},
      {with("format", 2), "newer"},
      {runUnriddle({"queens", "count", "9", "--json"}).out, "N = 9, not"},
      {runUnriddle({"queens", "count", "8", "--shard", "1/2"}).out, "shard 1/2"}};
  for (const auto& [content, message] : cases) {
    const std::string path = folder.file("count.json", content);
    const Finished refused = run(countWithCheckpoint("8", path));
    EXPECT_EQ(refused.status, 2) << content;
    EXPECT_THAT(refused.err, HasSubstr(message));
    EXPECT_EQ(readFile(path), content);
  }
}

TEST(MergeCommand, ReadsShardsFromFilesOrAPipe) {
  const ScratchFolder folder;
  const std::string first = runUnriddle({"queens", "count", "10", "--shard", "1/3"}).out;
  const std::string second =
      runUnriddle({"queens", "count", "10", "--shard", "2/3", "--json", "--stats"}).out;
  const std::string third = folder.path("third");
  runUnriddle({"queens", "count", "10", "--shard", "3/3", "--checkpoint", third});

  const std::string indented = folder.file("second", Json::parse(second).dump(2));
  EXPECT_EQ(runUnriddle({"queens", "merge", third, indented, folder.file("first", first)}).out, "724\t92\n");
  EXPECT_EQ(runJson({"queens", "merge"}, first + "\r\n" + second + readFile(third)).at(0)["distinct"], 92);
  EXPECT_EQ(runUnriddle({"queens", "merge"}, "[" + first + "," + second + "," + readFile(third) + "]").out,
            "724\t92\n");
  const Finished missing = runUnriddle({"queens", "merge"}, first + readFile(third));
  EXPECT_EQ(missing.status, 2);
  EXPECT_THAT(missing.err, HasSubstr("shard 2/3"));
  EXPECT_THAT(runUnriddle({"queens", "merge"}, first + "oops\n").err, HasSubstr(":2: "));
}

/// Three ranks on this machine, over shared memory. Open MPI leaks, so the leak checker is off.
Words onThreeRanks(const Words& arguments) {
  Words words{"env",
              "ASAN_OPTIONS=detect_leaks=0",
              "HWLOC_COMPONENTS=-gl",
              "OMPI_MCA_plm=isolated",
              "OMPI_MCA_pml=ob1",
              "OMPI_MCA_btl=self,vader",
              "OMPI_MCA_oob_tcp_if_include=lo",
              "mpirun",
              "--allow-run-as-root",
              "--oversubscribe",
              "-n",
              "3",
              programPath("unriddle-mpi"),
              "queens",
              "count"};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return words;
}

class Mpi : public testing::Test {
  void SetUp() override {
    if (!exists(programPath("unriddle-mpi"))) GTEST_SKIP() << "built without MPI";
  }
};

TEST_F(Mpi, Counts) {
  const Finished counted = run(onThreeRanks({"14"}));
  EXPECT_EQ(counted.out, "365596\t45752\n") << counted.err;
  EXPECT_EQ(counted.status, 0);
  EXPECT_EQ(run(onThreeRanks({"1"})).out, "1\t1\n");
  EXPECT_EQ(run(onThreeRanks({"13", "--shard", "2/3", "--threads", "2"})).out,
            runUnriddle({"queens", "count", "13", "--shard", "2/3"}).out);
}

TEST_F(Mpi, EndsEveryRankOnBadUsageOrATimeout) {
  EXPECT_EQ(run(onThreeRanks({"29"})).status, 2);
  EXPECT_EQ(run(onThreeRanks({"22", "--timeout", "0.05"})).status, 3);
}

TEST_F(Mpi, SharesCheckpointsWithTheCommand) {
  const ScratchFolder folder;
  const std::string path = folder.path("count.json");
  {
    Process alone(countWithCheckpoint("16", path));
    waitForMoreThan(0, path);
  }
  EXPECT_EQ(run(onThreeRanks({"16", "--checkpoint", path})).out, "14772512\t1846955\n");
  EXPECT_EQ(runUnriddle({"queens", "merge", path}).out, "14772512\t1846955\n");
}

}  // namespace
}  // namespace unriddle::test
