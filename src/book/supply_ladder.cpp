#include <algorithm>

#include "book/supply.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"
#include "unriddle/ladder/generate.h"

namespace unriddle::book {
namespace {

ladder::WordList wordListFor(const SectionRecipe& recipe) {
  std::optional<ladder::WordList> words;
  forEachFile(recipe.words ? std::vector{*recipe.words} : std::vector<Material>(), [&](const Material& file) {
    words = ladder::WordList::read(decodeText(file.bytes));
    return true;
  });
  return words ? *words : ladder::WordList::builtIn();
}

ladder::Ends endsOn(std::string_view line) {
  const std::vector<std::string> words = ladder::readEntries(line);
  if (words.size() != 2)
    throw InputError(format("expected a start and an end, but found {}", inQuotes(line)));
  return {words[0], words[1]};
}

/// Its answer is a shortest ladder over the whole list, which proves its par.
Entry provedLadder(const ladder::WordList& words, const ladder::Ends& ends, const Context& context) {
  const ladder::Outcome outcome = ladder::solve(words, ends, {}, context.forPuzzle());
  requireUnique(outcome.verdict, outcome.reason, 0);
  const std::size_t par = outcome.ladder.size() - 1;
  if (par < 2) throw InputError("this ladder has no rung to fill in; take it out");
  const Band band =
      ladder::bandOf(par, ladder::differences(words.encode(ends.start), words.encode(ends.end)));
  return {outcome.ladder, band, static_cast<double>(par)};
}

void readLadders(const Order& order) {
  const ladder::WordList words = wordListFor(order.recipe);
  forEachFile(order.recipe.files, [&](const Material& file) {
    const std::string text = decodeText(file.bytes);
    std::int64_t number = 0;
    for (const std::string_view line : splitLines(text)) {
      ++number;
      try {
        if (ladder::readEntries(line).empty()) continue;
        Entry entry = provedLadder(words, endsOn(line), order.context);
        entry.origin = placeIn(file, number);
        if (!order.offer(std::move(entry))) return false;
      } catch (const InputError& error) {
        throw InputError(error.what(), number);
      }
    }
    return true;
  });
}

void generateLadders(const Order& order, Band band, int count, std::uint64_t seed) {
  const ladder::WordList words = wordListFor(order.recipe);
  ladder::GenerateOptions options{.length = order.recipe.wordLength, .band = band, .seed = seed};
  for (const Recorded& taken : order.taken) options.exclude.push_back(endsOn(taken.puzzle));
  ladder::Generator generator(words, options);
  for (int made = 0; made < count; ++made) {
    const std::optional<ladder::Puzzle> puzzle = generator.next(order.context.forPuzzle());
    if (!puzzle) throw OutOfTime();
    Entry entry = provedLadder(words, {puzzle->start, puzzle->end}, order.context);
    // The generator's own answer is as short, and is kept to common and decent words.
    if (std::get<ladder::Ladder>(entry.solved).size() != puzzle->solution.size()) continue;
    entry.solved = puzzle->solution;
    order.offer(std::move(entry));
  }
}

std::uint64_t likenessOfLadder(const std::string& puzzle) {
  const ladder::Ends ends = endsOn(puzzle);
  return std::hash<std::string>()(std::min(ends.start, ends.end) + ' ' + std::max(ends.start, ends.end));
}

}  // namespace

Supplier ladderSupplier() {
  return {readLadders, generateLadders, likenessOfLadder, [](const SectionRecipe&) {
            return std::vector{Band::Easy, Band::Medium, Band::Hard};
          }};
}

}  // namespace unriddle::book
