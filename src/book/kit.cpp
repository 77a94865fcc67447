#include "unriddle/book/kit.h"

#include <algorithm>

#include "book/layout/galley.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/hexapawn/draw.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::book {
namespace {

using hexapawn::BoxSet;

std::string_view mirrorRuleFor(BoxSet set) {
  if (set == BoxSet::Gardner) {
    return "No box shows a game that opens with c1-c2, because that is the game of a1-a2 seen in a mirror. "
           "After that opening, mirror everything until the game ends: swap left and right in the position "
           "to find its box, and in the arrow to make its move. After any other opening, mirror nothing. "
           "Some boxes are mirror images of each other; they learn separately.";
  }
  if (set == BoxSet::Merged) {
    return "A position shares a box with its mirror image. If no label matches the board, swap left and "
           "right in the position to find its box, and then swap them in the arrow to make its move.";
  }
  return "Every position has a box of its own, mirror images included, so nothing is ever mirrored.";
}

class Kit {
 public:
  Kit(BoxSet set, Trim paper, const media::Typeface& typeface)
      : robot_(set), paper_(paper), typeface_(&typeface) {}

  std::vector<scene::Scene> pages() && {
    addInstructions();
    addLabels();
    addBeadList();
    addBoard();
    addResultSheet();
    std::vector<scene::Scene> scenes;
    for (const Page& page : pages_) {
      scenes.push_back({paper_.width, paper_.height, page.title});
      scenes.back().place(page.galley.whole(), {kMargin, kMargin});
    }
    return scenes;
  }

 private:
  static constexpr double kMargin = 46;
  static constexpr scene::Type kBody{.size = 11};

  struct Page {
    std::string title;
    Galley galley;
  };

  Galley& startPage(std::string_view title, std::string_view lead) {
    Galley& page =
        pages_.emplace_back(Page{std::string(title), {*typeface_, paper_.width - 2 * kMargin}}).galley;
    page.paragraph(title, {.size = 22, .bold = true});
    page.skip(4);
    page.rule(1.5);
    page.skip(8);
    page.paragraph(lead, kBody);
    page.skip(10);
    return page;
  }

  static void writeSteps(Galley& page, std::string_view heading, const std::vector<std::string>& steps) {
    page.paragraph(heading, {.size = 12, .bold = true});
    page.skip(2);
    const bool numbered = steps.size() > 1;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      page.paragraph({{steps[i]}}, kBody, numbered ? 1.6 * kBody.size : 0,
                     numbered ? format("{}.", i + 1) : "");
      page.skip(4);
    }
    page.skip(9);
  }

  [[nodiscard]] std::string beadsNeeded() const {
    std::vector<std::string> amounts;
    for (std::size_t index = 0; index < hexapawn::kColours; ++index) {
      const auto colour = static_cast<hexapawn::Colour>(index);
      int total = 0;
      for (const hexapawn::Box& box : robot_.boxes()) total += robot_.beads(box, colour);
      if (total > 0) amounts.push_back(format("{} {}", total, nameOf(colour)));
    }
    return format("{} beads or sweets ({})", robot_.beads(), listed(amounts));
  }

  void addInstructions() {
    Galley& page =
        startPage("A robot that learns, made of matchboxes",
                  format("Martin Gardner's robot knows only the legal moves of Hexapawn. Each game that it "
                         "loses teaches it one thing, until nobody can beat it. You need {} matchboxes, {}, "
                         "three light coins and three dark ones, scissors and glue.",
                         robot_.boxes().size(), beadsNeeded()));
    writeSteps(
        page, "The game",
        {"You have the light coins on row 1 and move first; the robot has the dark ones on row 3. A coin "
         "steps straight ahead onto an empty square, or captures one square diagonally ahead. You win by "
         "reaching the far row, by capturing every coin, or by leaving the other side without a move."});
    writeSteps(page, "Build it",
               {"Cut out the labels and glue one on each box.",
                "Put in each box one bead for each arrow, of the arrow's colour. Lay out the boxes in three "
                "rows, for moves 2, 4 and 6 of the game."});
    writeSteps(page, "Run it",
               {"Make your move. Then find the box whose label shows the board.",
                "Shake it, draw a bead without looking, and move the robot's coin along the arrow of that "
                "colour. Leave the bead on top of its box. If the box is empty, the robot resigns.",
                "If the robot loses or resigns, take away for good the bead of the last move that it played. "
                "Put all other beads back. If it wins, put every bead back.",
                "Mark the result on the sheet, and play again. Watch the losses grow rare."});
    writeSteps(page, "Mirror images", {std::string(mirrorRuleFor(robot_.set()))});
    page.skip(14);
    if (robot_.set() != BoxSet::All) page.figure(mirrorExample());
  }

  [[nodiscard]] scene::Scene mirrorExample() const {
    const hexapawn::Box& box = robot_.boxes().front();
    const hexapawn::Bead& bead = box.beads.back();
    const hexapawn::Position board = box.position.mirrored();
    const std::array<std::pair<scene::Scene, std::string>, 3> panels{{
        {draw(board, 29), "This board has no box."},
        {drawLabel(box, robot_), format("Its mirror image has. Draw {}...", nameOf(bead.colour))},
        {drawMove(board, 29, board.mirrored(bead.move), bead.colour), "...and mirror that arrow."},
    }};
    std::vector<scene::Scene> tiles;
    for (const auto& [picture, caption] : panels) {
      scene::Scene& tile = tiles.emplace_back(scene::Scene{.width = 160, .height = 120});
      tile.place(picture, {(tile.width - picture.width) / 2, 0});
      tile.label({tile.width / 2, 113}, caption, {.size = 9, .colour = scene::kDarkGrey});
    }
    return scene::tiled(tiles, 3, 6);
  }

  void addLabels() {
    constexpr std::size_t kMostOnAPage = 15;
    const std::vector<hexapawn::Box>& boxes = robot_.boxes();
    const std::size_t sheets = (boxes.size() + kMostOnAPage - 1) / kMostOnAPage;
    const std::size_t rowsOnEach = (boxes.size() + 3 * sheets - 1) / (3 * sheets);
    for (std::size_t first = 0; first < boxes.size(); first += 3 * rowsOnEach) {
      const std::size_t end = std::min(boxes.size(), first + 3 * rowsOnEach);
      std::vector<scene::Scene> labels;
      for (std::size_t i = first; i < end; ++i) labels.push_back(drawLabel(boxes[i], robot_));
      startPage(format("Labels {} to {}", first + 1, end),
                "Print at actual size: each label is 50 by 35 mm. The letters on the arrows are the initials "
                "of their colours, so a grey print works too.")
          .figure(scene::tiled(labels, 3, 18));
    }
  }

  void addBeadList() {
    std::vector<scene::Scene> lines;
    for (const hexapawn::Box& box : robot_.boxes()) {
      scene::Scene& line =
          lines.emplace_back(scene::Scene{.width = 240, .height = robot_.set() == BoxSet::All ? 22.0 : 36.0});
      line.line({0, 0}, {line.width, 0}, {.colour = scene::kMidGrey});
      const double y = line.height / 2 + 4;
      line.label({12, y}, std::to_string(box.number), {.size = 13, .bold = true});
      double x = 40;
      for (const hexapawn::Bead& bead : box.beads) {
        drawBead(line, {x, y}, 7, bead.colour);
        line.text({x + 10, y + 3}, nameOf(bead.move), {.size = 8.5});
        x += 53;
      }
    }
    startPage("The beads for each box", format("In all, {}. Cross out each bead that is taken away, and this "
                                               "page becomes a record of what the robot has learnt.",
                                               beadsNeeded()))
        .figure(scene::tiled(lines, 2, 8));
  }

  void addBoard() {
    Galley& page =
        startPage("The board", "Put the robot's dark coins on row 3 and your light ones on row 1.");
    const auto writeSide = [&](std::string_view name) {
      page.skip(20);
      page.paragraph(name, {.size = 16, .align = scene::Align::Centre, .bold = true});
      page.skip(10);
    };
    writeSide("The robot");
    page.figure(draw(hexapawn::Position(), 138));
    writeSide("You");
  }

  void addResultSheet() {
    constexpr int kGames = 50;
    constexpr int kLosses = 20;
    constexpr double kStep = 9.4;
    Galley& page =
        startPage("Results",
                  "After each game, write W if the robot won or L if it lost. Then put a dot on the graph at "
                  "the number of games that it has lost so far. The curve flattens as it learns.");
    std::vector<scene::Scene> cells;
    for (int game = 1; game <= kGames; ++game) {
      scene::Scene& cell = cells.emplace_back(scene::Scene{.width = 49, .height = 36});
      cell.rectangle({0, 0, cell.width, cell.height}, {.pen = scene::Pen{}});
      cell.text({3, 10}, std::to_string(game), {.size = 8, .colour = scene::kDarkGrey});
    }
    page.figure(scene::tiled(cells, 10, 0));
    page.skip(26);

    const scene::Box plot{22, 22, kGames * kStep, kLosses * 16.0};
    scene::Scene graph{.width = plot.right() + 6, .height = plot.bottom() + 36};
    const auto penFor = [](int line) {
      return scene::Pen{.colour = line % 5 == 0 ? scene::kDarkGrey : 0xcccccc};
    };
    for (int game = 0; game <= kGames; ++game) {
      const double x = plot.left + game * kStep;
      graph.line({x, plot.top}, {x, plot.bottom()}, penFor(game));
      if (game % 5 == 0) graph.label({x, plot.bottom() + 10}, std::to_string(game), {.size = 9});
    }
    for (int losses = 0; losses <= kLosses; ++losses) {
      const double y = plot.bottom() - losses * plot.height / kLosses;
      graph.line({plot.left, y}, {plot.right(), y}, penFor(losses));
      if (losses % 5 == 0) graph.label({plot.left - 11, y}, std::to_string(losses), {.size = 9});
    }
    graph.text({4, 10}, "Games lost so far", {.bold = true});
    graph.label({plot.centre().x, plot.bottom() + 27}, "Games played", {.bold = true});
    page.figure(graph);
  }

  hexapawn::Robot robot_;
  Trim paper_;
  const media::Typeface* typeface_;
  std::vector<Page> pages_;
};

}  // namespace

std::vector<scene::Scene> matchboxKit(BoxSet set, Trim paper, const media::Typeface& typeface) {
  return Kit(set, paper, typeface).pages();
}

}  // namespace unriddle::book
