#include <gtest/gtest.h>

#include "api/common/record_stream.h"

namespace unriddle::api {
namespace {

struct Point {
  int x = 0;
};

void declarePoint(Fields<Point>& fields) { fields.add("x", &Point::x); }

struct Sample {
  std::optional<Point> point;
  std::vector<Point> points;
  std::variant<int, std::string> either;
  bool wide = false;
  std::optional<Effort> effort;

  [[nodiscard]] Verdict verdict() const { return wide ? Verdict::Found : Verdict::None; }

  static void declare(Fields<Sample>& fields) {
    fields.add("verdict", &Sample::verdict);
    fields.includeOrNull(&Sample::point, declarePoint);
    fields.add("points", &Sample::points, declarePoint);
    fields.addIfAny("point", &Sample::point, declarePoint);
    fields.when(&Sample::wide, [](Fields<Sample>& more) { more.add("either", &Sample::either); });
  }
  void plain(std::string& /*out*/) const {}
};

struct Listing {
  bool complete = false;

  static void declare(Fields<Listing>& fields) {
    fields.add("nodes", [](const Listing&) { return RawJsonOf<int>{"4"}; });
    fields.addStreamed<int>("items");
    fields.add("complete", &Listing::complete);
  }
  void plain(std::string& /*out*/) const {}
};

struct TextSink final : Sink {
  TextSink() : Sink(View::Json, {}) {}
  void write(const Batch& batch) override { text += batch.rendered(); }
  void writeFile(std::string_view /*bytes*/, std::string_view /*mediaType*/) override {}
  void save(std::string_view /*option*/, std::string_view /*bytes*/) override {}
  std::string text;
};

TEST(Fields, WriteWhatIsDeclared) {
  TextSink sink;
  sink.add(Sample{});
  sink.add(Sample{Point{1}, {{2}, {3}}, "a", true, Effort{5, 0.5}});
  EXPECT_EQ(sink.text, R"({"verdict":"none","x":null,"points":[]}
{"verdict":"found","x":1,"points":[{"x":2},{"x":3}],"point":{"x":1},"either":"a","nodes":5,"seconds":0.5}
)");
}

TEST(Fields, GiveTheTypes) {
  const JsonType& type = typeOfRecord<Sample>();
  EXPECT_EQ(type.field("verdict")->type.choices.size(), 5);
  EXPECT_TRUE(type.field("x")->always && type.field("x")->type.nullable);
  EXPECT_EQ(type.field("points")->type.inner.at(0).field("x")->type.kind, JsonType::Kind::Integer);
  EXPECT_FALSE(type.field("point")->always || type.field("point")->type.nullable);
  EXPECT_FALSE(type.field("either")->always);
  EXPECT_EQ(type.field("either")->type.inner.size(), 2);
}

TEST(RecordStream, WritesOneRecordInPiecesAndKeepsItsOwnNodes) {
  TextSink sink;
  sink.expect({}, true);
  RecordStream stream(sink, Listing{}, 1);
  for (const char* item : {"1", "2"}) stream.addText([&](std::string& out) { out += item; });
  EXPECT_EQ(sink.text, R"({"nodes":4,"items":[1,2)");
  stream.finish({.complete = true});
  EXPECT_TRUE(sink.text.starts_with(R"({"nodes":4,"items":[1,2],"complete":true,"seconds":)")) << sink.text;
}

TEST(Spelling, NamesOptionsAsEachFrontEndDoesAndLeavesQuotedTextAlone) {
  const std::string message = "--max-using isn't 'a --b'; give --size 9";
  EXPECT_EQ(respelt(message, Spelling::Flag), message);
  EXPECT_EQ(respelt(message, Spelling::Name), "max-using isn't 'a --b'; give the option size 9");
  EXPECT_EQ(respelt("--max-using", Spelling::Keyword), "max_using");
}

}  // namespace
}  // namespace unriddle::api
