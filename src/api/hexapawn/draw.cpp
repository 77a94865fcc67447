// `hexapawn draw`.
#include "unriddle/hexapawn/draw.h"

#include "api/common/common_options.h"
#include "api/hexapawn/input.h"
#include "api/hexapawn/operations.h"
#include "api/print/pictures.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/hexapawn/notation.h"
#include "unriddle/hexapawn/solve.h"

namespace unriddle::api::hexapawn_ops {
namespace {

void drawPosition(Album& album, const Call& call) {
  constexpr double kSquareSize = 48;
  const Options& options = call.options;
  Position position = startOf(options);
  const std::string given = options.has("position") ? options.text("position")
                                                    : join(call.words(0, kMaxSide + 1, "one position"), " ");
  if (!given.empty()) position = readPosition(given, position.toMove());
  if (!options.has("solved")) return album.add(draw(position, kSquareSize));

  const Outcome outcome = solve(position, {}, call.context);
  if (!album.accepts(outcome.plies ? Verdict::Found : Verdict::Timeout)) return;
  const std::span first(outcome.line.data(), outcome.line.empty() ? 0 : 1);
  album.add(draw(position, kSquareSize, first), {},
            format("{} wins{}{}", outcome.winner == Side::White ? "White" : "Black",
                   first.empty() ? "" : ": ", join(namesOf(outcome.line), " ")));
}

void drawLearningCurve(Album& album, Call& call) {
  const Options& options = call.options;
  Robot robot = robotOf(options);
  const TrainOptions training{
      .opponent = options.choice<Opponent>("opponent"),
      .reward = rewardOf(options),
      .games = options.has("games") ? std::optional(options.integer("games")) : std::nullopt,
      .seed = seedOf(call)};
  const std::int64_t runs = options.integer("runs");
  const std::vector<CurvePoint> curve = runs == 1 ? curveOf(train(robot, training, call.context))
                                                  : trainMany(robot, runs, training, call.context).curve;
  if (!album.accepts(call.context.stopped() ? Verdict::Timeout : Verdict::Found)) return;
  album.add(draw(curve), {},
            format("{} with {} boxes, against the {} opponent",
                   runs == 1 ? "One robot" : "The mean of " + counted(runs, "robot"), robot.boxes().size(),
                   nameOf(training.opponent)));
}

void runDraw(Call& call) {
  const Options& options = call.options;
  Album album(call);
  if (options.has("curve")) {
    drawLearningCurve(album, call);
  } else if (options.has("boxes") || options.has("robot")) {
    album.add(draw(robotOf(options)));
  } else {
    drawPosition(album, call);
  }
  album.write();
}

}  // namespace

Operation drawOperation() {
  return {
      .name = "draw",
      .summary =
          "Draw a position, the matchboxes (with --boxes or --robot) or a learning curve as SVG, PDF or PNG",
      .inputs = {Inputs::Kind::Words, "[POSITION]", "the rows from Black's home down, as in BBB/.../WWW"},
      .options = withDrawOptions({
          Option::integer("rows", "the length of a board at the start", kMinRows, kMaxSide).byDefault("3"),
          Option::integer("cols", "its width", 1, kMaxColumns).byDefault("3"),
          Option::text("position", "BOARD", "another way to give the position"),
          toMoveOption(),
          Option::flag("solved", "show the best move and a best line"),
          boxesOption(),
          Option::document("robot", "draw the beads that this robot has left"),
          Option::flag("curve", "train a copy of the robot, and draw its losses"),
          opponentOption(),
          Option::integer("games", "end the curve after this many", 0),
          Option::integer("runs", "average the curve over this many robots", 1).byDefault("1"),
          rewardOption(),
          seedOption(),
      }),
      .example = {.options = {{"boxes", "gardner"}, {"output", "boxes.svg"}}},
      .run = runDraw,
      .makesFile = true,
      .records = fileRecords()};
}

}  // namespace unriddle::api::hexapawn_ops
