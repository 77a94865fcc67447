#include "unriddle/scene/svg.h"

#include <gmock/gmock.h>

#include <cmath>

#include "unriddle/scene/chart.h"

namespace unriddle::scene {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Svg, ATitleStaysText) {
  const std::string svg = toSvg(framed({.width = 100, .height = 100}, "<script>&\x01\xff</script>"));
  EXPECT_THAT(svg, HasSubstr(">&lt;script&gt;&amp;\uFFFD\uFFFD&lt;/script&gt;</text>"));
  EXPECT_THAT(svg, Not(HasSubstr("<script")));
}

TEST(Svg, HoldsNoCharacterThatXmlBars) {
  Scene scene{.description = "\uFFFF"};
  scene.text({}, "a\uFFFE\uFFFF\x0b\xed\xa0\x80", {});
  const std::string svg = toSvg(scene);
  EXPECT_THAT(svg, HasSubstr("<title>\uFFFD</title>"));
  EXPECT_THAT(svg, HasSubstr(">a\uFFFD\uFFFD \uFFFD\uFFFD\uFFFD</text>"));
}

TEST(Scene, IsScaledAndTurnedAsAWhole) {
  Scene small;
  small.line({0, 0}, {10, 0}, {.width = 1, .dash = 2, .gap = 3});
  small.text({10, 0}, "a", {.size = 5});
  Scene large;
  large.place(small, {100, 100}, 2, 90);
  const std::string svg = toSvg(large);
  EXPECT_THAT(
      svg,
      HasSubstr(
          R"(d="M 100,100 100,120" fill="none" stroke="#000000" stroke-width="2" stroke-dasharray="4 6")"));
  EXPECT_THAT(svg, HasSubstr("font-size=\"10\" transform=\"rotate(90 100 120)\""));
}

TEST(Scene, CanBeMadeFitForOneInk) {
  Scene scene;
  scene.circle({}, 1, {.fill = kBlack, .pen = Pen{.colour = kRed}, .opacity = 0.5});
  scene.text({}, "a", {.colour = kBlue});
  EXPECT_THAT(toSvg(scene), HasSubstr("fill-opacity"));
  const std::string svg = toSvg(inBlack(flattened(scene)));
  EXPECT_THAT(svg, HasSubstr(R"(fill="#7f7f7f" stroke="#000000")"));
  EXPECT_THAT(svg, Not(HasSubstr("0072b2")));
}

TEST(Scene, ALongTitleWrapsOrWidensThePicture) {
  const Scene small{.width = 50, .height = 50};
  const std::string word(80, 'W');
  EXPECT_GT(framed(small, word).width, roomFor(word, 15));
  const Scene wrapped =
      framed(small, "many short words that go on and on and on, far beyond one line of a title");
  EXPECT_LT(wrapped.width, 300);
  EXPECT_GT(wrapped.marks.size(), 1U);
}

TEST(Chart, KeepsEveryPointInsideWhateverTheRange) {
  for (const std::vector<Point>& points :
       {std::vector<Point>{}, {{0, 0}}, {{1000, 3}, {1001, 977}}, {{1e18, 1}}}) {
    const Scene chart = draw({.series = {{.points = points, .look = Series::Look::Dots}}});
    std::size_t dots = 0;
    for (const Mark& mark : chart.marks) {
      const auto* dot = std::get_if<Circle>(&mark);
      if (dot != nullptr && dot->centre.x > 0 && dot->centre.x < chart.width && dot->centre.y > 0 &&
          dot->centre.y < chart.height)
        ++dots;
    }
    EXPECT_EQ(dots, points.size());
  }
}

TEST(Colours, NeighbouringSeriesDifferInGrey) {
  for (std::size_t series = 0; series < 4; ++series) {
    EXPECT_GT(std::abs(lightnessOf(seriesColour(series)) - lightnessOf(seriesColour(series + 1))), 0.1);
  }
}

}  // namespace
}  // namespace unriddle::scene
