// `ladder play`: the game, a line at a time. Under JSON the conversation goes to the notes, so that the
// output is the one record of the result.

#include "api/common/common_options.h"
#include "api/ladder/attempt.h"
#include "api/ladder/input.h"
#include "api/ladder/operations.h"
#include "api/ladder/terminal/drawing.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::ladder_ops {
namespace {

constexpr std::string_view kKeys = "Type the next word, ? for a hint, - to undo, or ! to give up.";

enum class Request : std::uint8_t { None, Hint, Undo, Quit, Help };

Request requestNamed(std::string_view line) {
  const std::string name = lowerAscii(trim(line, ":/"));
  if (name == "?" || name == "hint" || name == "h") return Request::Hint;
  if (name == "-" || name == "undo" || name == "u" || name == "back") return Request::Undo;
  if (name == "!" || name == "quit" || name == "q" || name == "exit" || name == "give up")
    return Request::Quit;
  return name == "help" ? Request::Help : Request::None;
}

struct NoPuzzleRecord {
  static Status status() { return Status::Timeout; }
  static void declare(Fields<NoPuzzleRecord>& fields) {
    fields.add("verdict", [](const NoPuzzleRecord&) { return Verdict::Timeout; });
  }
  static void plain(std::string& out) { out += "Time ran out before a puzzle was found.\n"; }
};

struct PlayRecord {
  AttemptRecord played;
  std::uint64_t hints = 0;
  std::uint64_t undos = 0;
  ladder::Ladder answer;  ///< Empty if there is none without an avoided word.
  std::optional<std::uint64_t> seed;
  std::optional<int> generator;

  [[nodiscard]] Status status() const { return played.status(); }

  static void declare(Fields<PlayRecord>& fields) {
    fields.include(&PlayRecord::played);
    fields.add("over_par", [](const PlayRecord& self) {
      const ladder::Attempt& attempt = self.played.attempt;
      return valueIf(attempt.solved(), attempt.game.steps() - attempt.par().value_or(0));
    });
    fields.add("hints", &PlayRecord::hints);
    fields.add("undos", &PlayRecord::undos);
    fields.add("solution", [](const PlayRecord& self) { return valueIf(!self.answer.empty(), self.answer); });
    fields.addIfAny("seed", &PlayRecord::seed);
    fields.addIfAny("generator", &PlayRecord::generator);
  }

  void plain(std::string& out) const {
    const ladder::Attempt& attempt = played.attempt;
    const bool gaveUp = status() == Status::Ok && !attempt.solved();
    out += gaveUp
               ? format("Stopped after {}. Par is {}.", counted(attempt.game.steps(), "step"), *attempt.par())
               : attempt.standing();
    if (hints != 0) formatTo(out, " You took {}.", counted(hints, "hint"));
    out += '\n';
    if (!answer.empty() && (gaveUp || answer.size() <= attempt.game.steps())) {
      formatTo(out, "In {}: {}\n", counted(answer.size() - 1, "step"), join(answer, " → "));
    }
  }
};

class Conversation {
 public:
  Conversation(Call& call, PlayRecord& record)
      : call_(call), record_(record), game_(record.played.attempt.game) {}

  void run() {
    const ladder::Ends& ends = record_.played.attempt.ends;
    say(format("Turn {} into {}, one letter at a time. Par is {}.", style().paint(ends.start, Ink::Bold),
               style().paint(ends.end, Ink::Bold), *record_.played.attempt.par()));
    say(kKeys);
    showLadder();
    for (bool playing = true; playing && !game_.solved();) {
      if (drawn()) call_.sink.print(style().paint(format("to {}> ", ends.end), Ink::Dim));
      const std::optional<std::string> line =
          call_.replies == nullptr ? std::nullopt : call_.replies->nextLine();
      if (!line && drawn()) say("");
      playing = line && (trim(*line).empty() || obey(trim(*line)));
    }
  }

 private:
  [[nodiscard]] bool drawn() const { return call_.sink.view() == View::Terminal; }
  [[nodiscard]] Style style() const { return drawn() ? call_.sink.style() : Style(); }

  void say(std::string_view text) {
    if (call_.sink.view() == View::Json) {
      call_.sink.note(std::string(text));
    } else {
      call_.sink.print(format("{}\n", text));
    }
  }

  void showLadder() {
    if (drawn()) {
      call_.sink.print(drawLadder(game_.rungs(), style()));
    } else {
      say(join(game_.rungs(), " "));
    }
  }

  /// "hint" and "quit" are words too, so a line is a request only if it is no legal rung. False ends the
  /// game.
  bool obey(std::string_view line) {
    const std::optional<ladder::BadRung> bad = game_.climb(line);
    if (!bad) {
      showLadder();
      return true;
    }
    const Request request = requestNamed(line);
    if (request == Request::None) say(style().paint(bad->text + ".", Ink::Red));
    if (request == Request::Hint) giveHint();
    if (request == Request::Undo) undo();
    if (request == Request::Help) say(kKeys);
    return request != Request::Quit;
  }

  void giveHint() {
    const ladder::Hint hint =
        game_.hint(static_cast<int>(call_.options.integer("level")), call_.context.forPuzzle());
    record_.hints += hint.verdict == Verdict::Found ? 1 : 0;
    say(style().paint(hint.text, Ink::Cyan));
  }

  void undo() {
    if (game_.undo()) {
      ++record_.undos;
      showLadder();
    } else {
      say("There is no rung to take back.");
    }
  }

  Call& call_;
  PlayRecord& record_;
  ladder::Game& game_;
};

void runPlay(Call& call) {
  const ladder::WordList words = wordListOf(call);
  ignoreImpliedInput(call);  // it holds the player's replies
  const Given given = givenTo(call, words);
  bool wantsNew = !words.numberEnds() && given.empty();
  for (const char* name : {"length", "steps", "difficulty", "tier", "seed", "date", "generator"}) {
    if (!call.options.has(name)) continue;
    if (!given.empty())
      throw InputError(format("--{} describes a new puzzle, so give no start and end with it", name));
    wantsNew = true;
  }

  std::optional<std::uint64_t> seed;
  std::optional<int> generator;
  std::optional<ladder::Puzzle> puzzle;
  if (wantsNew) {
    const ladder::GenerateOptions request = puzzleRequest(call);
    seed = request.seed;
    generator = request.generator;
    puzzle = ladder::Generator(words, request).next(call.context.forPuzzle());
    if (!puzzle) {
      call.sink.add(NoPuzzleRecord());
      return;
    }
  }
  const ladder::Ends ends = puzzle ? ladder::Ends{puzzle->start, puzzle->end} : given.puzzles(words).front();
  PlayRecord record{
      .played = {{words, ends, {}, call.context.forPuzzle()}}, .seed = seed, .generator = generator};
  record.answer =
      puzzle ? puzzle->solution : record.played.attempt.game.wayOn(call.context.forPuzzle()).ladder;
  if (record.status() == Status::Ok) Conversation(call, record).run();
  call.sink.add(record);
}

}  // namespace

Operation playOperation() {
  std::vector<Option> options = withGenerateOptions(puzzleOptions());
  std::erase_if(options,
                [](const Option& option) { return option.name == "number" || option.name == "exclude"; });
  options.push_back(levelOption());
  return {.name = "play",
          .summary = "Play a ladder against par, with undo and hints",
          .inputs = endsInput("the two ends; without them, a new puzzle"),
          .options = std::move(options),
          .example = {{"cold", "warm"}, {}},
          .run = runPlay,
          .converses = true,
          .records = recordsOf<PlayRecord, NoPuzzleRecord>()};
}

}  // namespace unriddle::api::ladder_ops
