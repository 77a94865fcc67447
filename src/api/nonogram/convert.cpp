// `nonogram convert`.

#include <memory>
#include <utility>

#include "api/nonogram/input.h"
#include "api/nonogram/operations.h"
#include "api/nonogram/output.h"
#include "unriddle/nonogram/losses.h"

namespace unriddle::api::nonogram_ops {
namespace {

struct ConvertedNonogram {
  const nonogram::Entry* entry;
  nonogram::Format target;
  std::string text;

  static void declare(Fields<ConvertedNonogram>& fields) {
    fields.add("format", &ConvertedNonogram::target);
    fields.add("puzzle", &ConvertedNonogram::text);
    fields.include(
        [](const ConvertedNonogram& self) -> const auto& { return self.entry->puzzle; }, declareClues);
    fields.add("given", [](const ConvertedNonogram& self) {
      const nonogram::Entry& entry = *self.entry;
      return entry.given ? std::optional(rowsOf(*entry.given, entry.puzzle.palette)) : std::nullopt;
    });
  }
  void plain(std::string& out) const { out += text; }
};

/// For output that replaces an input: reads the inputs ahead, and refuses if anything of them would be lost.
/// Unless a format is asked for, they keep their own.
nonogram::Format losslessTarget(Call& call) {
  auto target = valueIf(call.options.has("to"), targetOf(call.options));
  for (Input& input : call.inputs) {
    const Document document = input.readWhole();
    input.source = std::make_unique<StringSource>(document.bytes);
    document.parse([&](const std::string& text) {
      const Input copy = Input::of(text);
      nonogram::Reader reader = readerOf(copy, call.options);
      std::vector<nonogram::Entry> entries;
      while (auto entry = reader.next()) entries.push_back(std::move(*entry));
      if (!target && !entries.empty()) target = entries.front().format;
      if (!target && !entries.empty())
        throw InputError("this file is JSON, which it cannot stay; name another format with --to");
      nonogram::formats::requireNothingLost(text, entries, target.value_or(nonogram::Format::Non));
    });
  }
  return target.value_or(nonogram::Format::Non);
}

void runConvert(Call& call) {
  const nonogram::Format target = call.mustLoseNothing ? losslessTarget(call) : targetOf(call.options);
  const auto answer = [&](const nonogram::Entry& entry, const Turn& turn, Batch& batch) {
    if (target == nonogram::Format::Hamaji && batch.view() != View::Json)
      return printAsHamaji(entry, turn, batch);
    // A record names its own format, so it can take the one that has room for given cells.
    const bool needsPattern = entry.given && batch.view() == View::Json && !call.options.has("to");
    const nonogram::Format chosen = needsPattern ? nonogram::Format::Pattern : target;
    batch.add(ConvertedNonogram{&entry, chosen, textOf(call, entry, chosen, turn.number)});
    if (entry.otherWay && evidentFlaw(entry.puzzle)) noteOnOrder(entry, turn, batch);
  };
  answerPuzzles(call, answer, answeringAsFile(call, target));
}

}  // namespace

Operation convertOperation() {
  return {.name = "convert",
          .summary = "Write puzzles in another format",
          .inputs = puzzleInputs(),
          .options = withReadOptions({toNonogramOption().byDefault("non")}),
          .example = {.inputs = {kExamplePuzzle}, .options = {{"to", "puzzlink"}}},
          .run = runConvert,
          .records = recordsOf<ConvertedNonogram>(),
          .convertsInPlace = true};
}

}  // namespace unriddle::api::nonogram_ops
