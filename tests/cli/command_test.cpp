// What every command promises, tried on Sudoku.
#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "support/files.h"
#include "support/json.h"

namespace unriddle {
namespace {

using test::Process;
using test::runUnriddle;
using test::unriddleCommand;
using testing::HasSubstr;
using testing::Not;

const std::string kPuzzle =
    ".23456789456789123789123456214365897365897214897214365531642978642978531978531642";
const std::string kAnswer = "1" + kPuzzle.substr(1) + "\tunique\n";
const std::string kImpossible = "11" + std::string(79, '.');
const std::string kEndless(81, '.');  // to count

TEST(Command, SuggestsForMistypedNames) {
  const std::vector<std::pair<test::Words, std::string>> slips{
      {{"sudok", "solve"}, "did you mean 'sudoku'?"},
      {{"sudoku", "sovle"}, "did you mean 'solve'?"},
      {{"sudoku", "solve", "--uniqe"}, "did you mean --unique?"},
      {{"sudoku", "solve", "--strategy", "fewset"}, "did you mean 'fewest'?"},
      {{"sudoku", "solve", "--threads", "0"}, "--threads must be a whole number from 1 to 1024"},
      {{"sudoku", "solve", "--timeout"}, "--timeout needs a value"},
  };
  for (const auto& [arguments, message] : slips) {
    const test::Finished finished = runUnriddle(arguments);
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr(message));
  }
}

TEST(Command, ExitsWithTheWorstStatus) {
  EXPECT_EQ(runUnriddle({"sudoku", "solve", kPuzzle}).status, 0);
  EXPECT_EQ(runUnriddle({"sudoku", "solve", kPuzzle, kImpossible}).status, 1);
  const test::Words timed{"sudoku", "count", "--limit", "0", "--timeout", "0.05"};
  EXPECT_EQ(runUnriddle(timed, kImpossible + "\n" + kEndless).status, 3);
  EXPECT_EQ(runUnriddle(timed, kEndless + "\n" + kPuzzle + "5").status, 2);

  const test::Finished missing = runUnriddle({"sudoku", "solve", "no-such-file.txt", kPuzzle});
  EXPECT_EQ(missing.status, 4);
  EXPECT_EQ(missing.out, kAnswer);
  EXPECT_THAT(missing.err, HasSubstr("cannot read no-such-file.txt"));
}

TEST(Command, HoldsAConversationThroughPipes) {
  Process solver(unriddleCommand({"sudoku", "solve", "--threads", "3"}));
  for (int turn = 0; turn < 3; ++turn) {
    solver.type(kPuzzle + "\n");
    EXPECT_EQ(solver.readUntil("\n"), kAnswer);
  }
  EXPECT_EQ(solver.finish().status, 0);
}

TEST(Command, EndsQuietlyWhenItsPipeCloses) {
  Process solver(unriddleCommand({"sudoku", "solve"}));
  solver.closeOutput();
  solver.type(kPuzzle + "\n");
  const test::Finished finished = solver.finish();
  EXPECT_EQ(finished.status, 128 + SIGPIPE);
  EXPECT_EQ(finished.err, "");
}

TEST(Command, AnInterruptedRunKeepsTheOldFileAndItsAnswersBesideIt) {
  const test::ScratchFolder scratch;
  const std::string output = scratch.file("out.txt", "old");
  Process solver(unriddleCommand({"sudoku", "solve", "-o", output}));
  solver.type(kPuzzle + "\n");
  while (!test::exists(output + ".partial")) std::this_thread::yield();
  solver.signal(SIGINT);
  EXPECT_EQ(solver.finish().status, 128 + SIGINT);
  EXPECT_EQ(test::readFile(output), "old");
  EXPECT_EQ(test::readFile(output + ".partial"), kAnswer);
}

TEST(Command, ReplacesItsOutputFileOnlyWithAnswers) {
  const test::ScratchFolder scratch;
  const std::string file = scratch.file("out.txt", "old");
  EXPECT_EQ(runUnriddle({"sudoku", "solve", "-o", file}, kPuzzle + "5").status, 2);
  EXPECT_EQ(test::readFile(file), "old");
  EXPECT_EQ(runUnriddle({"sudoku", "solve", kPuzzle, "-o", file}).status, 0);
  EXPECT_EQ(test::readFile(file), kAnswer);
  EXPECT_EQ(test::filesBelow(scratch.path("")).size(), 1U);

  runUnriddle({"sudoku", "solve", kPuzzle, "-o", scratch.path("out.jsonl")});
  EXPECT_EQ(test::jsonLines(test::readFile(scratch.path("out.jsonl"))).at(0)["verdict"], "unique");
}

TEST(Command, WritesNoTextUnderAPicturesExtension) {
  const test::ScratchFolder folder;
  for (const char* name : {"a.pdf", "a.jpg", "a.JPEG", "a.gif"}) {
    const std::string file = folder.file(name, "kept");
    EXPECT_THAT(test::runUnriddle({"queens", "solve", "4", "-o", file}).err, HasSubstr("writes text"))
        << name;
    EXPECT_EQ(test::readFile(file), "kept");
  }
}

TEST(Command, ReportsAFullDisk) {
  const test::Finished finished = runUnriddle({"sudoku", "solve", kPuzzle, "-o", "/dev/full"});
  EXPECT_EQ(finished.status, 4);
  EXPECT_THAT(finished.err, HasSubstr("No space left"));
}

TEST(Command, ColoursATerminalUnlessAskedNotTo) {
  test::Words command = unriddleCommand({"sudoku", "solve", kPuzzle});
  EXPECT_THAT(Process(command, Process::Wiring::Terminal).finish().out, HasSubstr("\x1b[0m"));
  command.insert(command.begin(), "NO_COLOR=1");
  EXPECT_THAT(Process(command, Process::Wiring::Terminal).finish().out, Not(HasSubstr("\x1b[0m")));
}

TEST(Command, ShowsTimeLeftOnATerminalAndStopsAtCtrlC) {
  Process counter(unriddleCommand({"queens", "count", "20"}), Process::Wiring::Terminal);
  EXPECT_THAT(counter.readUntil(" left"), HasSubstr("%"));
  counter.type("\x03");
  const test::Finished finished = counter.finish();
  EXPECT_EQ(finished.status, 128 + SIGINT);
  EXPECT_THAT(finished.out, Not(HasSubstr("timeout")));
}

TEST(Command, NamesItsInstructionSetAndObeysALowerOne) {
  const std::string program = test::programPath("unriddle");
  EXPECT_THAT(test::run({"UNRIDDLE_ISA=baseline", program, "--version"}).out, HasSubstr("(baseline)"));
  EXPECT_EQ(test::run({"UNRIDDLE_ISA=mmx", program, "--version"}).status, 2);
}

}  // namespace
}  // namespace unriddle
