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
