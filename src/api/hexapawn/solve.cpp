// `hexapawn solve`: best play from the start of a board, from one position, or from a position a line. They
// are solved one at a time, so that the memory cap holds for the whole run.
#include "unriddle/hexapawn/solve.h"

#include "api/common/answer_each.h"
#include "api/common/common_options.h"
#include "api/common/effort.h"
#include "api/hexapawn/input.h"
#include "api/hexapawn/operations.h"
#include "api/hexapawn/terminal/drawing.h"
#include "core/format.h"
#include "core/saved_text.h"
#include "core/text.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::api::hexapawn_ops {
namespace {

/// The part of --memory that is kept for everything but the table of positions.
constexpr std::int64_t kReservedMegabytes = 16;

struct BestPlay {
  Position position;
  Outcome outcome;
  std::optional<Effort> effort;

  [[nodiscard]] Verdict verdict() const { return outcome.plies ? Verdict::Found : Verdict::Timeout; }
  [[nodiscard]] Status status() const { return statusOf(verdict()); }

  /// How the line ends.
  [[nodiscard]] std::optional<Ending> ending() const {
    Position last = position;
    for (const Move move : outcome.line) last = last.after(move);
    const std::optional<Result> result = last.result();
    return result ? std::optional(result->ending) : std::nullopt;
  }

  static void declare(Fields<BestPlay>& fields) {
    using Self = const BestPlay&;
    fields.add("verdict", &BestPlay::verdict);
    fields.add("winner", [](Self self) { return self.outcome.winner; });
    fields.add("plies", [](Self self) { return self.outcome.plies; });
    fields.add("line", [](Self self) { return self.outcome.plies ? &self.outcome.line : nullptr; });
    fields.add("reason", &BestPlay::ending);
    fields.add("rows", [](Self self) { return self.position.rows(); });
    fields.add("cols", [](Self self) { return self.position.columns(); });
    fields.add("board", [](Self self) { return boardText(self.position); });
    fields.add("to_move", [](Self self) { return self.position.toMove(); });
  }

  void plain(std::string& out) const {
    formatTo(out, "{}\t{}\t{}", outcome.winner ? nameOf(*outcome.winner) : "-",
             outcome.plies ? std::to_string(*outcome.plies) : "timeout",
             outcome.line.empty() ? "-" : join(namesOf(outcome.line), " "));
    if (effort) formatTo(out, "\t{}\t{:.6f}", effort->nodes, effort->seconds);
    out += '\n';
  }

  [[nodiscard]] std::string finding() const {
    if (!outcome.winner) return "The time ran out before a winner was proved.";
    const std::string_view winner = *outcome.winner == Side::White ? "White" : "Black";
    if (!outcome.plies) return format("{} wins, but the time ran out before the length was proved.", winner);
    if (*outcome.plies == 0) return format("{} has won ({}).", winner, nameOf(*ending()));
    return format(
        "With {} to move, {} wins in {} ({}): {}", position.toMove() == Side::White ? "White" : "Black",
        winner, counted(*outcome.plies, "ply", "plies"), nameOf(*ending()), join(namesOf(outcome.line), " "));
  }

  void terminal(std::string& out, const Style& style) const {
    const Pen pen(style);
    out += pen.abreast({pen.board(position)}) + pen.paragraph(finding());
    if (effort) formatTo(out, "{} in {:.3f} s\n", counted(effort->nodes, "node"), effort->seconds);
  }
};

/// The position, once it is seen to agree with the options that were given beside it.
Position checkedPosition(std::string_view text, const Options& options) {
  const auto toMove = options.choice<Side>("to-move");
  const Position position = readPosition(text, toMove);
  for (const auto& [name, size] : {std::pair{"rows", position.rows()}, {"cols", position.columns()}}) {
    if (!options.has(name) || options.integer(name) == size) continue;
    throw InputError(format("the position is {}x{}, but --{} is {}; leave it out", position.rows(),
                            position.columns(), name, options.integer(name)));
  }
  if (options.has("to-move") && position.toMove() != toMove) {
    throw InputError(format("the position has {} to move, but --to-move is {}; leave it out",
                            nameOf(position.toMove()), nameOf(toMove)));
  }
  return position;
}

BestPlay bestPlayFrom(const Position& position, const Call& call, const Context& context) {
  const EffortMeter meter(call);
  const SolveOptions options{
      .megabytes = static_cast<std::size_t>(call.options.integer("memory") - kReservedMegabytes)};
  const Outcome outcome = solve(position, options, context);
  return {position, outcome, meter.read(outcome.nodes)};
}

/// The lines of an input that hold a position, without comments and what a spreadsheet adds.
TextReader positionLinesOf(const Input& input) {
  return [lines = eachLineOf(input)]() -> std::optional<Found<std::string>> {
    while (std::optional<Found<std::string>> line = lines()) {
      const std::string typed = asTyped(line->item);
      line->item = trim(std::string_view(typed).substr(0, typed.find('#')));
      if (!line->item.empty()) return line;
    }
    return std::nullopt;
  };
}

void runSolve(Call& call) {
  const Options& options = call.options;
  if (options.has("position")) {
    const Position position =
        reading("--position", [&] { return checkedPosition(options.text("position"), options); });
    call.sink.add(bestPlayFrom(position, call, call.context));
  } else if (call.inputs.empty()) {
    call.sink.add(bestPlayFrom(startOf(options), call, call.context));
  }
  const auto answer = [&](const std::string& line, const auto& turn, Batch& batch) {
    batch.add(bestPlayFrom(checkedPosition(line, options), call, turn.context));
  };
  answerInputs(call, positionLinesOf, answer,
               {.oneAtATime = true, .ifEmpty = "found no position; write one as in BBB/.../WWW"});
}

bool isInlinePosition(std::string_view argument) {
  if (argument.starts_with('{')) return true;
  const std::vector<std::string_view> words = splitWords(argument);
  return !words.empty() && words[0].find('/') != std::string_view::npos &&
         words[0].find_first_not_of("WwBb.-_/,") == std::string_view::npos;
}

}  // namespace

Operation solveOperation() {
  constexpr std::int64_t kMostMegabytes = std::int64_t{1} << 20;
  return {.name = "solve",
          .summary = "Prove who wins a board or a position, how soon, and by what line",
          .inputs = {Inputs::Kind::OptionalDocuments, "[POSITIONS...]",
                     "positions, one a line, each with its side to move if it is not --to-move",
                     isInlinePosition},
          .options = {Option::integer("rows", "the board's length", kMinRows, kMaxSide).byDefault("3"),
                      Option::integer("cols", "the board's width, above 8 only on three rows", 1, kMaxColumns)
                          .byDefault("3"),
                      Option::text("position", "BOARD", "the rows from Black's home down, as in BBB/.../WWW"),
                      toMoveOption(),
                      Option::integer("memory", "the most megabytes to use", 2 * kReservedMegabytes,
                                      kMostMegabytes)
                          .shownAs("MB")
                          .byDefault(std::to_string(SolveOptions{}.megabytes)),
                      statsOption()},
          .example = {.options = {{"rows", "4"}, {"cols", "4"}}},
          .run = runSolve,
          .records = recordsOf<BestPlay>()};
}

}  // namespace unriddle::api::hexapawn_ops
