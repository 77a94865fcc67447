#include "unriddle/munch/draw.h"

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::munch {
namespace {

constexpr double kNodePitch = 36;
constexpr double kNodeRadius = 5;

scene::Point pointOf(const Graph& graph, Node node) {
  return scene::Point{graph.cell(node).column + 0.5, graph.cell(node).row + 0.5} * kNodePitch;
}

void drawPath(scene::Scene& scene, const Graph& graph, const std::vector<Node>& path, std::size_t muncher) {
  const scene::Rgb colour = scene::seriesColour(muncher);
  for (std::size_t step = 1; step < path.size(); ++step) {
    const scene::Point from = pointOf(graph, path[step - 1]);
    const scene::Point to = pointOf(graph, path[step]);
    scene.line(from, to, {3, colour});
    scene.arrow(from, from * 0.33 + to * 0.67, {3, colour});
  }
  for (const Node node : path) scene.circle(pointOf(graph, node), kNodeRadius + 0.7, {.fill = colour});
  const scene::Point hole = pointOf(graph, path.back());
  scene.rectangle(scene::Box{hole.x, hole.y}.inset(-7), {.fill = scene::kBlack}, 2);
  scene.circle(pointOf(graph, path.front()), 9, {colour, scene::Pen{.width = 1.2}});
  scene.label(pointOf(graph, path.front()), std::to_string(muncher + 1),
              {.colour = scene::inkOn(colour), .bold = true});
}

}  // namespace

scene::Scene draw(const Graph& graph, const Run& run) {
  if (graph.size() > kMaxDrawnNodes) {
    throw InputError(format("a graph of {} is too large to draw; the limit is {}",
                            counted(graph.size(), "node"), withCommas(kMaxDrawnNodes)));
  }
  scene::Scene scene{.width = graph.columns() * kNodePitch,
                     .height = graph.rows() * kNodePitch,
                     .description = "A graph of " + counted(graph.size(), "node")};
  for (Node node = 0; node < graph.size(); ++node) {
    for (const Node next : graph.links()[node]) {
      if (next > node) scene.line(pointOf(graph, node), pointOf(graph, next), {1.2, scene::kMidGrey});
    }
  }
  for (Node node = 0; node < graph.size(); ++node) {
    scene.circle(pointOf(graph, node), kNodeRadius, {scene::kWhite, scene::Pen{.width = 1.2}});
    scene.text(pointOf(graph, node) + scene::Point{7, -8}, std::string(graph.name(node)),
               {.size = 8, .colour = scene::kDarkGrey});
  }
  for (std::size_t muncher = 0; muncher < run.paths.size(); ++muncher) {
    if (!run.paths[muncher].empty()) drawPath(scene, graph, run.paths[muncher], muncher);
  }
  return scene;
}

}  // namespace unriddle::munch
