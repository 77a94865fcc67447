#include "unriddle/core/source.h"

#include <gtest/gtest.h>

#include "unriddle/core/error.h"

namespace unriddle {
namespace {

using namespace std::string_literals;

std::string streamed(const std::string& bytes, std::size_t pieceSize) {
  StringSource source(bytes);
  TextStream stream(source);
  std::string text;
  for (std::string lines; !(lines = stream.nextLines(pieceSize)).empty(); text += lines) {
    EXPECT_EQ(lines.back(), '\n');
  }
  return text;
}

TEST(TextStream, EveryWayOfSavingReadsAlikeWhereverItIsCut) {
  const std::string clean = "a é\n\n€\n";
  const std::vector<std::string> saved{
      clean,
      "\xef\xbb\xbf" + clean,
      "a é\r\n\r\n€",
      "a\u00a0é\r\r€\r",
      "a \xe9\n\n\x80\n",
      "\xff\xfe\x61\0 \0\xe9\0\r\0\n\0\n\0\xac\x20"s,
      "\0a\0 \0\xe9\0\n\0\n\x20\xac"s,
  };
  for (const std::string& bytes : saved) {
    for (const std::size_t size : {1, 2, 3, 5, 100}) EXPECT_EQ(streamed(bytes, size), clean) << size;
  }
}

TEST(TextStream, JoinsSurrogatePairs) { EXPECT_EQ(streamed("\xff\xfe\x3d\xd8\x00\xde"s, 1), "\U0001F600\n"); }

TEST(TextStream, HandsOutSingleLinesAndThenTheRest) {
  StringSource source("one\n\nthree\nfour");
  TextStream stream(source);
  EXPECT_EQ(stream.nextLine(), "one");
  EXPECT_EQ(stream.nextLine(), "");
  EXPECT_EQ(stream.nextLines(), "three\n");
  EXPECT_EQ(stream.nextLine(), "four");
  EXPECT_EQ(stream.nextLine(), std::nullopt);
}

TEST(ReadAll, RefusesBeyondItsLimit) {
  StringSource fits(std::string(100000, 'x'));
  EXPECT_EQ(readAll(fits, 100000).size(), 100000U);
  StringSource tooLong(std::string(100001, 'x'));
  EXPECT_THROW(readAll(tooLong, 100000), InputError);
}

}  // namespace
}  // namespace unriddle
