// `hexapawn play`: game after game against the robot, a line of input at a time, until the input ends.
#include "api/common/common_options.h"
#include "api/hexapawn/input.h"
#include "api/hexapawn/operations.h"
#include "api/hexapawn/records.h"
#include "api/hexapawn/robot_file.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::api::hexapawn_ops {
namespace {

constexpr std::string_view kRules =
    "You are White (W), and move first. A pawn steps one square forward, or captures one square diagonally "
    "forward. Win by reaching the far row, or by leaving the robot no move. Type a move such as a1-a2, or "
    "boxes, help or quit.";

/// A line that is no legal move. It is asked for again, so it does not count as bad input.
struct Refusal {
  std::string cause;
  Pen pen;

  static void declare(Fields<Refusal>& fields) { fields.add("refused", &Refusal::cause); }
  void plain(std::string& out) const { out += pen.paragraph(format("Try again: {}.", cause)); }
};

class Conversation {
 public:
  explicit Conversation(Call& call)
      : call_(&call),
        pen_(call.sink.view() == View::Terminal ? Pen(call.sink.style()) : Pen()),
        robot_(robotOf(call.options)),
        seed_(seedOf(call)) {}

  void run() {
    say(pen_.paragraph(std::string(kRules)));
    while (playGame()) {
    }
    if (call_->options.has("robot") && call_->options.document("robot") == nullptr)
      saveRobot(robot_, call_->sink);
    say(pen_.paragraph("Goodbye."));
  }

 private:
  /// For people only: a program gets just the records.
  void say(const std::string& text) const {
    if (call_->sink.view() != View::Json) call_->sink.print(text);
  }

  /// False if the person has left. An unfinished game teaches nothing.
  bool playGame() {
    say(format("\nGame {}\n", withCommas(robot_.games() + 1)));
    Match match(robot_, rewardOf(call_->options), seed_);
    while (true) {
      const ExchangeRecord record{match.respond(), seed_};
      const bool over = record.exchange.result.has_value();
      if (over) saveRobot(robot_, call_->sink);
      call_->sink.add(record);
      if (over) return true;

      const std::optional<Move> move = askForMove(match.position());
      if (!move) return false;
      match.play(*move);
    }
  }

  /// The next line in lower case; the end of the input reads as "quit".
  [[nodiscard]] std::string askForLine(const Position& position) const {
    const bool typed = call_->sink.view() == View::Terminal;
    say(format("Your move ({}):{}", listed(namesOf(position.moves()), "or"), typed ? ' ' : '\n'));
    const std::optional<std::string> line =
        call_->replies != nullptr ? call_->replies->nextLine() : std::nullopt;
    if (!line && typed) say("\n");
    return line && !call_->context.cancelled() ? lowerAscii(trim(*line)) : "quit";
  }

  [[nodiscard]] std::optional<Move> askForMove(const Position& position) const {
    while (true) {
      const std::string line = askForLine(position);
      if (line == "quit" || line == "q" || line == "exit") return std::nullopt;
      if (line == "help" || line == "?") {
        say(pen_.paragraph(std::string(kRules)));
      } else if (line == "boxes") {
        say(pen_.boxes(robot_) + pen_.abreast({pen_.board(position)}));
      } else if (!line.empty()) {
        try {
          return readMove(line, position);
        } catch (const InputError& error) {
          call_->sink.add(Refusal{error.what(), pen_});
        }
      }
    }
  }

  Call* call_;
  Pen pen_;
  Robot robot_;
  std::uint64_t seed_;
};

}  // namespace

Operation playOperation() {
  return {.name = "play",
          .summary = "Play against the matchbox robot, and watch it learn",
          .options = {robotOption(), boxesOption(), rewardOption(), seedOption()},
          .example = {.options = {{"seed", "1"}}},
          .run = [](Call& call) { Conversation(call).run(); },
          .converses = true,
          .records = recordsOf<ExchangeRecord, Refusal>()};
}

}  // namespace unriddle::api::hexapawn_ops
