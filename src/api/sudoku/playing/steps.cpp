#include "api/sudoku/playing/steps.h"

#include <algorithm>
#include <optional>

#include "api/sudoku/outcome.h"

namespace unriddle::api::sudoku_ops {
namespace {

/// A part of a step, with the shape by which its cells are named.
template <class Part>
struct Named {
  sudoku::Shape shape;
  const Part* part;
};

/// A getter of one of a step's lists.
template <class Part>
auto partsOf(std::vector<Part> sudoku::Step::*list) {
  return [list](const NamedStep& whole) {
    std::vector<Named<Part>> parts;
    parts.reserve((whole.step->*list).size());
    for (const Part& part : whole.step->*list) parts.push_back({whole.shape, &part});
    return parts;
  };
}

template <class Part>
void declareCandidate(Fields<Named<Part>>& fields) {
  fields.add("cell", [](const Named<Part>& each) { return cellName(each.shape, each.part->cell); });
  fields.add("value", [](const Named<Part>& each) { return each.part->digit; });
}

void declarePatternCandidate(Fields<Named<sudoku::PatternCandidate>>& fields) {
  declareCandidate(fields);
  fields.add("role", [](const Named<sudoku::PatternCandidate>& each) { return each.part->role; });
}

void declareArea(Fields<Named<sudoku::StepArea>>& fields) {
  using Area = Named<sudoku::StepArea>;
  fields.add("kind", [](const Area& area) { return area.part->kind; });
  fields.add("name", [](const Area& area) { return area.part->name; });
  fields.add("cells", [](const Area& area) { return cellNames(area.shape, area.part->cells); });
  fields.add("role", [](const Area& area) { return area.part->role; });
  fields.addIfAny("sum", [](const Area& area) { return valueIf(area.part->sum != 0, area.part->sum); });
}

void declareLinkEnd(Fields<Named<sudoku::LinkEnd>>& fields) {
  using End = Named<sudoku::LinkEnd>;
  fields.add("cells", [](const End& end) { return cellNames(end.shape, end.part->cells); });
  fields.add("value", [](const End& end) { return end.part->digit; });
}

void declareLink(Fields<Named<sudoku::StepLink>>& fields) {
  using Link = Named<sudoku::StepLink>;
  using End = Named<sudoku::LinkEnd>;
  fields.add(
      "from",
      [](const Link& link) {
        return End{link.shape, &link.part->from};
      },
      declareLinkEnd);
  fields.add(
      "to",
      [](const Link& link) {
        return End{link.shape, &link.part->to};
      },
      declareLinkEnd);
  fields.add("strong", [](const Link& link) { return link.part->strong; });
  fields.add("branch", [](const Link& link) { return link.part->branch; });
}

}  // namespace

void NamedStep::declare(Fields<NamedStep>& fields) {
  fields.add("technique", [](const NamedStep& self) { return self.step->technique; });
  fields.add("rating", [](const NamedStep& self) { return sudoku::toNumber(self.step->rating); });
  declareDetails(fields);
}

void NamedStep::declareDetails(Fields<NamedStep>& fields) {
  using sudoku::Step;
  fields.add("text", [](const NamedStep& self) -> const std::string& { return self.step->text; });
  fields.add("place", partsOf(&Step::place), &declareCandidate<sudoku::Candidate>);
  fields.add("eliminate", partsOf(&Step::eliminate), &declareCandidate<sudoku::Candidate>);
  fields.add("cells", [](const NamedStep& self) { return cellNames(self.shape, self.step->cells); });
  fields.add("pattern", partsOf(&Step::pattern), declarePatternCandidate);
  fields.add("houses", partsOf(&Step::areas), declareArea);
  fields.add("links", partsOf(&Step::links), declareLink);
}

std::vector<NamedStep> named(const std::vector<sudoku::Step>& steps, sudoku::Shape shape) {
  std::vector<NamedStep> all;
  all.reserve(steps.size());
  for (const sudoku::Step& step : steps) all.push_back({shape, &step});
  return all;
}

std::string onOneLine(std::string text) {
  std::replace(text.begin(), text.end(), '\n', ' ');
  return text;
}

}  // namespace unriddle::api::sudoku_ops
