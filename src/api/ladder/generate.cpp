// `ladder generate`. One thread is enough: a puzzle takes a fraction of a millisecond, and each depends on
// those before it, so that none repeats.

#include "api/common/common_options.h"
#include "api/ladder/pairs.h"
#include "api/ladder/shared.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::ladder_ops {
namespace {

struct PuzzleRecord {
  std::optional<ladder::Puzzle> made;  ///< Nothing if time ran out.
  std::uint64_t seed = 0;

  [[nodiscard]] Status status() const { return made ? Status::Ok : Status::Timeout; }

  void fields(JsonWriter& json) const {
    const ladder::Puzzle puzzle = made.value_or(ladder::Puzzle());
    json.field("verdict", made ? Verdict::Found : Verdict::Timeout);
    json.fieldOrNull("start", made.has_value(), puzzle.start);
    json.fieldOrNull("end", made.has_value(), puzzle.end);
    json.fieldOrNull("par", made.has_value(), puzzle.par);
    json.fieldOrNull("band", made.has_value(), puzzle.band);
    json.fieldOrNull("puzzle", made.has_value(), format("{} {}", puzzle.start, puzzle.end));
    json.fieldOrNull("solution", made.has_value(), puzzle.solution);
    json.field("seed", seed);
    json.field("generator", ladder::kGeneratorNumber);
  }

  void plain(std::string& out) const {
    out += made ? format("{}\t{}\t{}\n", made->start, made->end, made->par) : "-\ttimeout\n";
  }

  void terminal(std::string& out, const Style& style) const {
    out += made
               ? format("{}  par {}, {}\n", style.paint(format("{} → {}", made->start, made->end), Ink::Bold),
                        made->par, nameOf(made->band))
               : "out of time\n";
  }
};

void runGenerate(Call& call) {
  const ladder::WordList words = wordListOf(call);
  ladder::GenerateOptions request = puzzleRequest(call);
  for (const Document& list : call.options.documents("exclude")) {
    for (ladder::Ends& ends : list.parse(allPairs)) request.exclude.push_back(std::move(ends));
  }
  ladder::Generator generator(words, request);
  const std::int64_t count = call.options.integer("number");
  for (std::int64_t made = 1; made <= count; ++made) {
    const PuzzleRecord record{generator.next(call.context.forPuzzle()), request.seed};
    call.sink.add(record);
    if (!record.made) return;
    call.context.report(static_cast<double>(made), static_cast<double>(count));
  }
}

}  // namespace

Operation generateOperation() {
  std::vector<Option> options = withGenerateOptions(puzzleOptions());
  options.push_back(timeoutOption().byDefault("60"));
  return {.name = "generate",
          .summary = "Make puzzles of common words, with a proved par",
          .options = std::move(options),
          .example = {{}, {{"length", "5"}, {"difficulty", "medium"}, {"number", "3"}, {"seed", "1"}}},
          .run = runGenerate};
}

}  // namespace unriddle::api::ladder_ops
