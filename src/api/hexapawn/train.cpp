// `hexapawn train`: one robot's lessons, or the averages over many.
#include "api/common/common_options.h"
#include "api/hexapawn/input.h"
#include "api/hexapawn/operations.h"
#include "api/hexapawn/records.h"
#include "api/hexapawn/robot_file.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::hexapawn_ops {
namespace {

void declareCurvePoint(Fields<CurvePoint>& fields) {
  fields.add("games", &CurvePoint::games);
  fields.add("losses", &CurvePoint::losses);
  fields.add("perfect", &CurvePoint::perfect);
}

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

  static void declare(Fields<Course>& fields) {
    using Self = const Course&;
    fields.add("verdict", [](Self self) { return valueIf(self.timedOut, Verdict::Timeout); });
    fields.add("set", [](Self self) { return self.robot.set(); });
    fields.add("opponent", [](Self self) { return self.options.opponent; });
    fields.add("reward", [](Self self) { return self.options.reward == Reward::Bead; });
    fields.add("seed", [](Self self) { return self.options.seed; });
    fields.add("curve", &Course::curve, declareCurvePoint);
  }
};

void declareLoss(Fields<Loss>& fields) {
  fields.add("game", &Loss::game);
  fields.include(&Loss::lesson, declareLesson);
}

struct OneRun : Course {
  Training training;

  static void declare(Fields<OneRun>& fields) {
    using Self = const OneRun&;
    fields.add("games", [](Self self) { return self.training.games; });
    fields.add("losses", [](Self self) { return self.training.losses.size(); });
    fields.add("perfect", [](Self self) { return self.training.perfectAfter.has_value(); });
    fields.add("perfect_after", [](Self self) { return self.training.perfectAfter; });
    fields.add("stop", [](Self self) { return self.training.stop; });
    fields.add("complete", [](Self self) { return !self.timedOut && self.training.stop != Stop::Limit; });
    fields.include([](Self self) -> const Course& { return self; });
    fields.add(
        "lessons", [](Self self) { return std::span(self.training.losses); }, declareLoss);
    fields.add("robot", &OneRun::robot, declareRobot);
  }
};

void declareExperiment(Fields<Experiment>& fields) {
  using Self = const Experiment&;
  fields.add("runs", &Experiment::runs);
  fields.add("games", [](Self self) { return self.games.total; });
  fields.add("losses", [](Self self) { return self.losses.total; });
  fields.add("perfect", [](Self self) { return self.runs > 0 && self.perfectRuns == self.runs; });
  fields.add("perfect_runs", &Experiment::perfectRuns);
  const auto addSpread = [&](std::string_view name, Spread Experiment::*spread) {
    const auto figure = [spread](auto member) {
      return [spread, member](Self self) { return valueIf(self.runs > 0, self.*spread.*member); };
    };
    fields.add(format("mean_{}", name), figure(&Spread::mean));
    fields.add(format("sd_{}", name), figure(&Spread::deviation));
    fields.add(format("min_{}", name), figure(&Spread::least));
    fields.add(format("max_{}", name), figure(&Spread::most));
  };
  addSpread("games", &Experiment::games);
  addSpread("losses", &Experiment::losses);
}

struct ManyRuns : Course {
  Experiment experiment;

  static void declare(Fields<ManyRuns>& fields) {
    fields.include(&ManyRuns::experiment, declareExperiment);
    fields.add("complete",
               [](const ManyRuns& self) { return !self.timedOut && self.experiment.limitedRuns == 0; });
    fields.include([](const ManyRuns& self) -> const Course& { return self; });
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
      .run = runTrain,
      .records = recordsOf<OneRun, ManyRuns>()};
}

}  // namespace unriddle::api::hexapawn_ops
