// `hexapawn train`: one robot's lessons, or the averages over many.
#include "api/common/common_options.h"
#include "api/hexapawn/exchange.h"
#include "api/hexapawn/operations.h"
#include "api/hexapawn/robot_file.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::hexapawn_ops {
namespace {

/// What a single run and an experiment both report.
struct Course {
  Robot robot;
  TrainOptions options;
  std::vector<CurvePoint> curve;
  std::string summary;  ///< a sentence a line
  bool timedOut = false;

  [[nodiscard]] Status status() const { return timedOut ? Status::Timeout : Status::Ok; }

  void plain(std::string& out) const { out += summary; }

  void terminal(std::string& out, const Style& style) const {
    if (curve.size() > 1) out += drawCurve(curve, style);
    for (const std::string_view line : splitLines(summary)) out += wrapped(line, style.columns) + '\n';
  }

  void sharedFields(JsonWriter& json) const {
    json.fieldOrNull("verdict", timedOut, Verdict::Timeout);
    json.field("set", robot.set());
    json.field("opponent", options.opponent);
    json.field("reward", options.reward == Reward::Bead);
    json.field("seed", options.seed);
    json.field("curve", curve, [&](const CurvePoint& point) {
      json.field("games", point.games);
      json.field("losses", point.losses);
      json.field("perfect", point.perfect);
    });
  }
};

struct OneRun : Course {
  Training training;

  void fields(JsonWriter& json) const {
    json.field("games", training.games);
    json.field("losses", training.losses.size());
    json.field("perfect", training.perfectAfter.has_value());
    json.field("perfect_after", training.perfectAfter);
    json.field("stop", training.stop);
    json.field("complete", !timedOut && training.stop != Stop::Limit);
    sharedFields(json);
    json.field("lessons", training.losses, [&](const Loss& loss) {
      json.field("game", loss.game);
      writeLesson(json, loss.lesson);
    });
    json.field("robot", RawJson{robotJson(robot)});
  }
};

struct ManyRuns : Course {
  Experiment experiment;

  void fields(JsonWriter& json) const {
    const bool any = experiment.runs > 0;
    json.field("runs", experiment.runs);
    json.field("games", experiment.games.total);
    json.field("losses", experiment.losses.total);
    json.field("perfect", any && experiment.perfectRuns == experiment.runs);
    json.field("perfect_runs", experiment.perfectRuns);
    for (const auto& [name, spread] : {std::pair{"games", experiment.games}, {"losses", experiment.losses}}) {
      json.fieldOrNull(format("mean_{}", name), any, spread.mean);
      json.fieldOrNull(format("sd_{}", name), any, spread.deviation);
      json.fieldOrNull(format("min_{}", name), any, spread.least);
      json.fieldOrNull(format("max_{}", name), any, spread.most);
    }
    json.field("complete", !timedOut && experiment.limitedRuns == 0);
    sharedFields(json);
  }
};

std::string standingOf(const Training& training) {
  if (training.perfectAfter == 0) return "It was unbeatable from the start.";
  if (training.perfectAfter) {
    return format("It became unbeatable in game {}: no game that its beads allow ends in a loss.",
                  withCommas(*training.perfectAfter));
  }
  if (training.stop == Stop::Exhausted)
    return "It can still be beaten, but this opponent has no more to teach it.";
  return training.stop == Stop::Limit ? "It can still be beaten; raise --limit to go on."
                                      : "It can still be beaten.";
}

void trainOne(Call& call, Robot robot, const TrainOptions& options) {
  const Training training = train(robot, options, call.context);
  saveRobot(robot, call.sink);
  const bool timedOut = training.stop == Stop::Timeout;
  const std::string summary =
      format("The robot lost {} of {} against the {} opponent{}.\n{}\n", training.losses.size(),
             counted(training.games, "game"), nameOf(options.opponent), timedOut ? " before the timeout" : "",
             standingOf(training));
  call.sink.add(OneRun{{robot, options, curveOf(training), summary, timedOut}, training});
}

std::string summaryOf(const Experiment& experiment, Opponent opponent, bool timedOut) {
  std::string text =
      format("{} against the {} opponent{}; {} ended unbeatable.\n", counted(experiment.runs, "run"),
             nameOf(opponent), timedOut ? " before the timeout" : "", withCommas(experiment.perfectRuns));
  if (experiment.runs == 0) return text;
  for (const auto& [name, spread] : {std::pair{"Losses", experiment.losses}, {"Games", experiment.games}}) {
    formatTo(text, "{}: mean {:.3f}, standard deviation {:.3f}, from {} to {}.\n", name, spread.mean,
             spread.deviation, withCommas(spread.least), withCommas(spread.most));
  }
  if (experiment.limitedRuns > 0) {
    formatTo(text, "--limit cut off {}, so the true means are higher.\n",
             counted(experiment.limitedRuns, "run"));
  }
  return text;
}

void runTrain(Call& call) {
  const Options& given = call.options;
  const Robot robot = robotOf(given);
  const TrainOptions options{
      .opponent = given.choice<Opponent>("opponent"),
      .reward = rewardOf(given),
      .games = given.has("games") ? std::optional(given.integer("games")) : std::nullopt,
      .limit = given.integer("limit"),
      .seed = seedOf(call)};
  if (!given.has("runs")) return trainOne(call, robot, options);

  const Experiment experiment = trainMany(robot, given.integer("runs"), options, call.context);
  const bool timedOut = experiment.runs < given.integer("runs");
  if (given.has("robot")) call.sink.note("each run trained a copy, so the robot's file is unchanged");
  const std::string summary = summaryOf(experiment, options.opponent, timedOut);
  call.sink.add(ManyRuns{{robot, options, experiment.curve, summary, timedOut}, experiment});
}

}  // namespace

Option opponentOption() {
  std::vector<std::string> opponents;
  opponents.reserve(kOpponents.size());
  for (const Opponent opponent : kOpponents) opponents.emplace_back(nameOf(opponent));
  return Option::choice("opponent", "who plays White", opponents).shownAs("WHO").byDefault("random");
}

Operation trainOperation() {
  return {
      .name = "train",
      .summary = "Train the robot until it is proved unbeatable, and draw its learning curve",
      .options = {opponentOption(),
                  Option::integer("games", "play exactly this many, not until there is no more to learn", 0),
                  Option::integer("runs", "train this many copies of the robot, and report the averages", 1),
                  robotOption(), boxesOption(), rewardOption(),
                  limitOption("games in a run without --games", TrainOptions{}.limit), seedOption()},
      .example = {.options = {{"runs", "1000"}, {"seed", "1"}}},
      .run = runTrain};
}

}  // namespace unriddle::api::hexapawn_ops
