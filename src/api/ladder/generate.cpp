// `ladder generate`. One thread is enough: a puzzle takes a fraction of a millisecond, and each depends on
// those before it, so that none repeats.

#include "api/common/common_options.h"
#include "api/ladder/input.h"
#include "api/ladder/operations.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::ladder_ops {
namespace {

void declarePuzzle(Fields<ladder::Puzzle>& fields) {
  using ladder::Puzzle;
  fields.add("start", &Puzzle::start);
  fields.add("end", &Puzzle::end);
  fields.add("par", &Puzzle::par);
  fields.add("band", &Puzzle::band);
  fields.add("puzzle", [](const Puzzle& puzzle) { return format("{} {}", puzzle.start, puzzle.end); });
  fields.add("solution", &Puzzle::solution);
}

struct PuzzleRecord {
  std::optional<ladder::Puzzle> made;  ///< Nothing if time ran out.
  std::uint64_t seed = 0;
  int generator = 0;

  [[nodiscard]] Status status() const { return made ? Status::Ok : Status::Timeout; }

  static void declare(Fields<PuzzleRecord>& fields) {
    fields.add("verdict",
               [](const PuzzleRecord& self) { return self.made ? Verdict::Found : Verdict::Timeout; });
    fields.includeOrNull(&PuzzleRecord::made, declarePuzzle);
    fields.add("seed", &PuzzleRecord::seed);
    fields.add("generator", &PuzzleRecord::generator);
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
    for (ladder::ListedPuzzle& earlier : list.parse(ladder::readPuzzles))
      request.exclude.push_back(std::move(earlier.ends));
  }
  ladder::Generator generator(words, request);
  const std::int64_t count = call.options.integer("number");
  for (std::int64_t made = 1; made <= count; ++made) {
    const PuzzleRecord record{generator.next(call.context.forPuzzle()), request.seed, request.generator};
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
          .run = runGenerate,
          .records = recordsOf<PuzzleRecord>()};
}

}  // namespace unriddle::api::ladder_ops
