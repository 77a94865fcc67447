#include "unriddle/api/json_writer.h"

#include <gtest/gtest.h>

#include <cmath>

#include "support/json.h"
#include "unriddle/core/verdict.h"

namespace unriddle::api {
namespace {

TEST(JsonWriter, WritesEveryKindOfValue) {
  std::string text;
  JsonWriter json(text);
  json.write([&] {
    json.field("verdict", Verdict::Unique);
    json.field("cells", std::vector<Cell>{{0, 0}, {2, 6}});
    json.field("nested", std::vector<std::vector<int>>{{}, {1, -2}});
    json.field("absent", std::optional<int>());
    json.field("largest", ~std::uint64_t{0});
    json.field("notANumber", std::nan(""));
    json.field("squares", std::vector{2, 3}, [&](int side) { json.field("area", side * side); });
    json.fieldOrNull("half", true, 0.5);
  });
  EXPECT_EQ(
      text,
      R"({"verdict":"unique","cells":["r1c1","r3c7"],"nested":[[],[1,-2]],"absent":null,)"
      R"("largest":18446744073709551615,"notANumber":null,"squares":[{"area":4},{"area":9}],"half":0.5})");
}

TEST(JsonWriter, AnyBytesMakeValidJson) {
  for (int byte = 0; byte < 256; ++byte) {
    const std::string given{'[', static_cast<char>(byte), '{'};
    std::string text;
    JsonWriter(text).write(given);
    EXPECT_EQ(test::Json::parse(text), byte < 0x80 ? given : "[\uFFFD{");
  }
}

}  // namespace
}  // namespace unriddle::api
