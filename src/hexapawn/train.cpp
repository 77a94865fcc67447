// One run of training. Whether the robot can still lose changes only when a bead is taken away, so it is
// proved afresh only then.
#include "unriddle/hexapawn/train.h"

#include <algorithm>

#include "core/format.h"
#include "hexapawn/trainer.h"
#include "hexapawn/tree.h"
#include "unriddle/core/error.h"

namespace unriddle::hexapawn {
namespace {

class Trainer {
 public:
  Trainer(Robot& robot, const TrainOptions& options, std::uint64_t run)
      : robot_(&robot),
        options_(options),
        root_(&gameTree(robot.set())),
        random_(Random::forItem(options.seed, run)) {
    if (options.opponent == Opponent::Robot) rival_ = Robot::forWhite();
    takeStock();
  }

  Training run(const Context& context) {
    constexpr std::int64_t kGamesBetweenLooks = 1 << 14;
    while (true) {
      if (const std::optional<Stop> stop = reasonToStop()) return finish(*stop);
      playGame();
      if (training_.games % kGamesBetweenLooks != 0) continue;
      if (context.stopped()) return finish(Stop::Timeout);
      context.report(static_cast<double>(training_.games), static_cast<double>(options_.games.value_or(0)));
    }
  }

 private:
  [[nodiscard]] std::optional<Stop> reasonToStop() const {
    if (options_.games) return training_.games >= *options_.games ? std::optional(Stop::Games) : std::nullopt;
    if (training_.perfectAfter) return Stop::Perfect;
    if (exhausted_) return Stop::Exhausted;
    if (options_.limit != 0 && training_.games >= options_.limit) return Stop::Limit;
    return std::nullopt;
  }

  Training finish(Stop stop) {
    training_.stop = stop;
    return std::move(training_);
  }

  std::optional<Colour> whiteChoice(const GameNode& node) {
    if (rival_) return rival_->draw(*node.box, random_);
    if (options_.opponent == Opponent::Perfect) return random_.pick(node.best);
    return static_cast<Colour>(random_.below(node.box->beads.size()));
  }

  /// Plays one game, noting each side's last move, and tells whether the robot won.
  bool robotWins(Turn& whiteLast, Turn& blackLast) {
    const GameNode* node = root_;
    const auto follow = [&](std::optional<Colour> drawn, Turn& last) {
      if (!drawn) return false;
      last = node->turn(drawn);
      node = &node->after(*drawn);
      return true;
    };
    // Whoever is to move in a finished game has lost it.
    while (true) {
      if (node->result || !follow(whiteChoice(*node), whiteLast)) return true;
      if (node->result || !follow(robot_->draw(*node->box, random_), blackLast)) return false;
    }
  }

  void playGame() {
    Turn whiteLast;
    Turn blackLast;
    const bool won = robotWins(whiteLast, blackLast);
    const Lesson lesson = teach(*robot_, blackLast, won, options_.reward);
    const bool rivalChanged = rival_ && teach(*rival_, whiteLast, !won, Reward::None).change != 0;
    ++training_.games;
    if (!won) training_.losses.push_back({training_.games, lesson});
    if (!won || rivalChanged) takeStock();
  }

  // A robot that can lose can lose to the random and the perfect opponent alike: both try every move until
  // it draws a losing bead. The rival only ever loses moves, so what it cannot do now it never will.
  void takeStock() {
    if (!training_.perfectAfter && isPerfect(*robot_)) training_.perfectAfter = training_.games;
    exhausted_ = rival_ && !canLose(*robot_, &*rival_);
  }

  Robot* robot_;
  TrainOptions options_;
  const GameNode* root_;
  Random random_;
  std::optional<Robot> rival_;
  Training training_;
  bool exhausted_ = false;
};

/// Whether the robot still has the beads to force a win from here.
bool canBeTaught(const GameNode& node, const Robot& robot) {
  if (node.result) return node.result->winner == Side::Black;
  const auto wins = [&](const Bead& bead) { return canBeTaught(node.after(bead.colour), robot); };
  const std::vector<Bead>& beads = node.box->beads;
  if (node.position.toMove() == Side::White) return std::all_of(beads.begin(), beads.end(), wins);
  return std::any_of(beads.begin(), beads.end(),
                     [&](const Bead& bead) { return robot.beads(*node.box, bead.colour) > 0 && wins(bead); });
}

/// Learning never takes away a bead that the robot needs, but a person can. Such a robot would end up
/// resigning before its first move, with no bead left to lose, for ever.
void checkTeachable(const Robot& robot) {
  for (const GameNode& opening : gameTree(robot.set()).next) {
    if (canBeTaught(opening, robot)) continue;
    throw InputError(
        format("this robot can never become perfect, because beads that it needs after box {} are "
               "missing; put them back, or start a new robot",
               opening.box->number));
  }
}

}  // namespace

Training trainRun(Robot& robot, const TrainOptions& options, std::uint64_t run, const Context& context) {
  checkTeachable(robot);
  return Trainer(robot, options, run).run(context);
}

Training train(Robot& robot, const TrainOptions& options, const Context& context) {
  return trainRun(robot, options, 0, context);
}

std::vector<CurvePoint> curveOf(const Training& training) {
  std::vector<CurvePoint> curve;
  const auto add = [&](std::int64_t games, std::size_t losses) {
    const bool perfect = training.perfectAfter && games >= *training.perfectAfter;
    curve.push_back({games, static_cast<double>(losses), perfect ? 1.0 : 0.0});
  };
  add(0, 0);
  for (const Loss& loss : training.losses) add(loss.game, curve.size());
  if (training.games > curve.back().games) add(training.games, training.losses.size());
  return curve;
}

}  // namespace unriddle::hexapawn
