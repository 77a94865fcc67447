#include "api/munch/terminal/drawing.h"

#include <array>
#include <vector>

#include "api/munch/names.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::munch_ops {
namespace {

using munch::Direction;
using munch::Node;

constexpr std::array kMuncherInks{Ink::Green, Ink::Cyan, Ink::Yellow, Ink::Magenta, Ink::Blue};
constexpr std::string_view kMuncherMarks = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+";
constexpr std::array<std::string_view, 4> kArrows{"↑", "→", "↓", "←"};
constexpr int kMostRowsDrawn = 200;

/// A place for each node and for each edge between two.
class RunCanvas {
 public:
  explicit RunCanvas(const munch::Graph& graph)
      : graph_(graph), marks_((2 * graph.rows()) - 1, std::vector<Mark>((2 * graph.columns()) - 1)) {
    for (Node node = 0; node < graph.size(); ++node) {
      at(placeOf(node)) = {"o", Ink::Red};
      if (graph.links()[node][munch::Right] != munch::kNoNode)
        at(beside(placeOf(node), munch::Right)) = {"-", Ink::Dim};
      if (graph.links()[node][munch::Down] != munch::kNoNode)
        at(beside(placeOf(node), munch::Down)) = {"|", Ink::Dim};
    }
  }

  void trace(std::span<const Node> path, std::size_t who) {
    if (path.empty()) return;
    const Ink ink = kMuncherInks[who % kMuncherInks.size()];
    at(placeOf(path[0])) = {kMuncherMarks.substr(std::min(who, kMuncherMarks.size() - 1), 1), ink};
    for (std::size_t step = 1; step < path.size(); ++step) {
      const Direction direction =
          *munch::directionBetween(graph_.cell(path[step - 1]), graph_.cell(path[step]));
      at(beside(placeOf(path[step - 1]), direction)) = {kArrows[direction], ink};
      at(placeOf(path[step])) = {step + 1 == path.size() ? "@" : "•", ink};
    }
  }

  [[nodiscard]] std::string text(const Style& style) const {
    const bool roomy = 4 * graph_.columns() <= style.columns;
    std::string out;
    for (const std::vector<Mark>& row : marks_) {
      for (const Mark& mark : row) {
        out += mark.sign.empty() ? " " : style.paint(mark.sign, mark.ink);
        if (roomy) out += ' ';
      }
      out.erase(out.find_last_not_of(' ') + 1);
      out += '\n';
    }
    return out;
  }

 private:
  struct Mark {
    std::string_view sign;
    Ink ink = Ink::Plain;
  };

  [[nodiscard]] Cell placeOf(Node node) const {
    return {2 * graph_.cell(node).row, 2 * graph_.cell(node).column};
  }
  Mark& at(Cell place) { return marks_[place.row][place.column]; }

  const munch::Graph& graph_;
  std::vector<std::vector<Mark>> marks_;
};

}  // namespace

bool canDraw(const munch::Graph& graph, const Style& style) {
  return graph.columns() <= style.columns / 2 && graph.rows() <= kMostRowsDrawn;
}

std::string drawRun(const munch::Graph& graph, const munch::Run& run, const Style& style) {
  if (!canDraw(graph, style)) {
    return format("(A graph of {} by {} cells is too large to draw here.)\n", graph.rows(), graph.columns());
  }
  RunCanvas canvas(graph);
  for (std::size_t who = 0; who < run.paths.size(); ++who) canvas.trace(run.paths[who], who);
  const std::string key = format("{} start   @ black hole{}", run.paths.size() == 1 ? "1" : "1, 2...",
                                 run.munched() ? "" : "   o left");
  return format("{}\n{}\n", canvas.text(style), style.paint(key, Ink::Dim));
}

std::string summaryOf(const munch::Graph& graph, const munch::Run& run, const Style& style) {
  if (run.munched())
    return format("{} {} eaten, none left.\n", style.paint("Munched:", Ink::Green),
                  counted(graph.size(), "node"));
  return format("{} {} of {} left: {}\n", style.paint("Not munched:", Ink::Red), withCommas(run.left.size()),
                counted(graph.size(), "node"), briefly(graph, run.left));
}

std::string briefly(const munch::Graph& graph, std::span<const Node> nodes) {
  constexpr std::size_t kMostListed = 12;
  if (nodes.size() <= kMostListed) return join(Labeller(graph, Context()).labelsOf(nodes), " ");
  return format("{} ... {}", briefly(graph, nodes.first(4)), briefly(graph, nodes.last(2)));
}

void printHeading(Sink& sink, std::string_view heading) {
  if (sink.view() == View::Terminal) sink.print(sink.style().paint(heading, Ink::Bold) + '\n');
}

}  // namespace unriddle::api::munch_ops
