// `ladder check` and `ladder hint`.

#include "api/ladder/attempt.h"

#include "api/ladder/shared.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::ladder_ops {

Option levelOption() {
  return Option::integer("level", "a hint tells the steps left, also the letter to change, or also the word",
                         1, ladder::kFullHint)
      .byDefault("3");
}

Attempt::Attempt(const ladder::WordList& words, const ladder::Ends& puzzle, const Context& context)
    : game(words, puzzle), ends(game.ends()), best(ladder::solve(words, puzzle, {}, context.forPuzzle())) {}

Status Attempt::status() const { return std::max(statusOf(best.verdict), mistake ? Status::No : Status::Ok); }

std::string Attempt::standing() const {
  if (mistake) return format("Rung {} is a mistake: {}.", mistake->cell.row + 1, mistake->text);
  if (best.verdict == Verdict::Timeout) return "Time ran out before par was found.";
  if (best.verdict == Verdict::None) return format("There is no ladder: {}.", best.reason);
  const std::string steps = counted(game.steps(), "step");
  if (!solved()) return format("No mistake in {}, but the end is not reached yet. Par is {}.", steps, par());
  if (game.steps() == par()) return format("Solved in {}: par.", steps);
  return format("Solved in {}: {} over the par of {}.", steps, game.steps() - par(), par());
}

void Attempt::fields(JsonWriter& json) const {
  json.field("start", ends.start);
  json.field("end", ends.end);
  if (best.verdict != Verdict::Found) json.field("verdict", best.verdict);
  if (!best.reason.empty()) json.field("reason", best.reason);
  json.fieldOrNull("par", !best.ladder.empty(), par());
  json.field("solved", solved());
  json.field("steps", game.steps());
  json.field("ladder", game.rungs());
  json.field("mistakes", mistake ? std::vector{*mistake} : std::vector<ladder::BadRung>(),
             [&](const ladder::BadRung& bad) {
               json.field("cell", bad.cell);
               json.field("kind", MistakeKind::Conflict);
               json.field("text", bad.text);
               json.field("rung", bad.cell.row + 1);
               json.field("word", bad.word);
               json.field("fault", bad.fault);
             });
}

namespace {

std::vector<std::string> rungsGiven(const Call& call) {
  const Document* board = call.options.document("board");
  return board == nullptr ? std::vector<std::string>() : board->parse(ladder::readRungs);
}

Attempt attemptAt(Call& call, const ladder::WordList& words, const ladder::Ends& ends,
                  const std::vector<std::string>& rungs) {
  Attempt attempt(words, ends, call.context);
  attempt.mistake = attempt.game.climbAll(rungs);
  return attempt;
}

/// A ladder that comes with no puzzle is its own. Its last rung may be the bad one, and then there is no par.
Attempt attemptOfItsOwn(Call& call, const ladder::WordList& words, const std::vector<std::string>& rungs) {
  const std::optional<ladder::Listed> first = words.find(rungs.front());
  const std::optional<ladder::Listed> last = words.find(rungs.back());
  if (!first || (last && last->graph == first->graph)) {
    return attemptAt(call, words, {rungs.front(), rungs.back()}, rungs);
  }
  Attempt attempt = attemptAt(call, words, {rungs.front(), rungs.front()}, rungs);
  attempt.ends.end = rungs.back();
  attempt.best.ladder.clear();
  return attempt;
}

std::string drawAttempt(const Attempt& attempt, const Style& style) {
  std::string drawing = drawLadder(attempt.game.rungs(), style);
  if (const std::optional<ladder::BadRung>& bad = attempt.mistake) {
    const std::string letters = printable(join(ladder::lettersOf(bad->word), " "));
    drawing += style.paint(format("{:>4} ✗ {}", bad->cell.row + 1, letters), Ink::Red) + "\n";
  }
  return drawing;
}

struct CheckRecord {
  Attempt attempt;

  [[nodiscard]] Status status() const { return attempt.status(); }
  void fields(JsonWriter& json) const { attempt.fields(json); }
  void plain(std::string& out) const { formatTo(out, "{}\n", attempt.standing()); }
  void terminal(std::string& out, const Style& style) const {
    out += drawAttempt(attempt, style);
    plain(out);
  }
};

void runCheck(Call& call) {
  const ladder::WordList words = wordListOf(call);
  const std::vector<std::string> given = wordsGiven(call);
  const bool hasBoard = call.options.has("board");
  const std::vector<std::string> rungs = hasBoard ? rungsGiven(call) : given;
  if (hasBoard && (!given.empty() || words.numberEnds())) {
    call.sink.add(CheckRecord{attemptAt(call, words, endsOf(given, words), rungs)});
  } else if (rungs.size() >= 2) {
    call.sink.add(CheckRecord{attemptOfItsOwn(call, words, rungs)});
  } else {
    throw InputError("give a start, an end and the rungs as --board, or else a whole ladder");
  }
}

struct HintRecord {
  Attempt attempt;
  std::optional<ladder::Hint> hint;  ///< Nothing if the ladder is finished, wrong or impossible.
  bool full = true;

  [[nodiscard]] Status status() const { return hint ? statusOf(hint->verdict) : attempt.status(); }

  void fields(JsonWriter& json) const {
    attempt.fields(json);
    const ladder::Hint step = hint.value_or(ladder::Hint());
    if (hint && step.verdict != Verdict::Found) {
      json.field("verdict", step.verdict);
      json.field("reason", step.text);
    }
    json.fieldOrNull("step", step.verdict == Verdict::Found, [&] {
      json.field("technique", step.technique);
      json.field("text", step.text);
      json.field("place", std::vector(full ? 1 : 0, step.cell), [&](Cell cell) {
        json.field("cell", cell);
        json.field("value", step.letter);
      });
      json.field("eliminate", RawJson{"[]"});
      json.fieldOrNull("word", full && !step.word.empty(), step.word);
      json.field("steps_left", step.stepsLeft);
    });
  }

  void plain(std::string& out) const { formatTo(out, "{}\n", hint ? hint->text : attempt.standing()); }
  void terminal(std::string& out, const Style& style) const {
    out += drawAttempt(attempt, style);
    plain(out);
  }
};

void runHint(Call& call) {
  const ladder::WordList words = wordListOf(call);
  const auto level = static_cast<int>(call.options.integer("level"));
  HintRecord record{attemptAt(call, words, endsOf(wordsGiven(call), words), rungsGiven(call)), std::nullopt,
                    level == ladder::kFullHint};
  if (record.attempt.status() == Status::Ok && !record.attempt.solved()) {
    record.hint = record.attempt.game.hint(level, call.context.forPuzzle());
  }
  call.sink.add(record);
}

Option boardOption() {
  return Option::document("board", "the player's rungs, with or without the start", looksLikeWords);
}

}  // namespace

Operation checkOperation() {
  return {.name = "check",
          .summary = "Name a player's first bad rung, or score the ladder against par",
          .inputs = endsInput("the two ends; without --board, a whole ladder"),
          .options = {boardOption(), wordsOption()},
          .example = {{"cold", "warm"}, {{"board", "cord card ward warm"}}},
          .run = runCheck};
}

Operation hintOperation() {
  return {.name = "hint",
          .summary = "Give the next step from a player's own rungs",
          .inputs = endsInput("the two ends"),
          .options = {boardOption(), levelOption(), wordsOption(), avoidOption()},
          .example = {{"cold", "warm"}, {{"board", "cord"}}},
          .run = runHint};
}

}  // namespace unriddle::api::ladder_ops
