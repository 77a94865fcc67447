#include "unriddle/arith/draw.h"

#include "core/format.h"
#include "unriddle/scene/chart.h"

namespace unriddle::arith {

scene::Scene draw(std::span<const Answer> answers, const Rules& rules) {
  scene::Series costs{.name = "cost", .look = scene::Series::Look::Dots};
  scene::Series average{.name = "average so far"};
  double total = 0;
  for (const Answer& answer : answers) {
    const auto number = static_cast<double>(answer.number);
    total += answer.cost;
    costs.points.push_back({number, static_cast<double>(answer.cost)});
    average.points.push_back({number, total / static_cast<double>(costs.points.size())});
  }
  return scene::draw(
      {.across = "Number", .up = format("Copies of {}", rules.digit), .series = {costs, average}});
}

}  // namespace unriddle::arith
