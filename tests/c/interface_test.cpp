#include <gmock/gmock.h>
#include <unriddle.h>

#include <future>

#include "support/json.h"

namespace unriddle {
namespace {

using test::Json;

Json taken(char* text) {
  Json json = Json::parse(text);
  unriddle_free(text);
  return json;
}

TEST(CInterface, AnswersAsTheCommandDoes) {
  int status = 0;
  const Json reply =
      taken(unriddle_call("queens/list", R"({"input": "6", "options": {"distinct": true}})", &status));
  EXPECT_EQ(status, UNRIDDLE_OK);
  EXPECT_EQ(reply["results"], Json(test::runJson({"queens", "list", "6", "--distinct"})));
}

TEST(CInterface, TurnsEveryFaultIntoARefusal) {
  const std::vector<std::tuple<const char*, const char*, int, std::string>> faults{
      {"sudoku/solve", R"({"input": "123"})", UNRIDDLE_BAD_INPUT, "found no Sudoku"},
      {"sudoku/solve", "{", UNRIDDLE_BAD_INPUT, "cut short"},
      {"sudoku/solve", "\xff\xfe", UNRIDDLE_BAD_INPUT, "not valid JSON"},
      {"sudoku/solve", R"({"input": 1e999})", UNRIDDLE_BAD_INPUT, "too large"},
      {"sudoku/solve", nullptr, UNRIDDLE_BAD_INPUT, "found no Sudoku"},
      {"sudoku/solve", R"({"input": "examples/sudoku/first.txt"})", UNRIDDLE_BAD_INPUT, "found no Sudoku"},
      {"hexapawn/play", "{}", UNRIDDLE_NO_SUCH_OPERATION, "no operation"},
      {nullptr, nullptr, UNRIDDLE_NO_SUCH_OPERATION, "no operation"}};
  for (const auto& [operation, request, expected, cause] : faults) {
    int status = 0;
    const Json reply = taken(unriddle_call(operation, request, &status));
    EXPECT_EQ(status, expected) << reply;
    EXPECT_THAT(reply["error"]["message"].get<std::string>(), testing::HasSubstr(cause));
  }
  unriddle_free(nullptr);
}

TEST(CInterface, DescribesItself) {
  const Json description = taken(unriddle_describe());
  EXPECT_EQ(description["info"]["version"], unriddle_version());
  EXPECT_TRUE(description["paths"].contains("/api/nonogram/solve"));
}

TEST(CInterface, ServesSeveralThreadsAtOnce) {
  const auto work = [] {
    return taken(
        unriddle_call("ladder/draw", R"({"input": "cold warm", "options": {"to": "png"}})", nullptr));
  };
  std::array<std::future<Json>, 4> replies;
  for (auto& reply : replies) reply = std::async(std::launch::async, work);
  const Json alone = work();
  EXPECT_EQ(alone["file"]["type"], "image/png");
  for (auto& reply : replies) EXPECT_EQ(reply.get(), alone);
}

}  // namespace
}  // namespace unriddle
