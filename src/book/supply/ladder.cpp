#include <algorithm>

#include "book/supply/supply.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"
#include "unriddle/ladder/generate.h"
#include "unriddle/ladder/read.h"

namespace unriddle::book {
namespace {

/// No bar to a ladder elsewhere, but not what a reader wants to meet in a book for leisure. Model-labelled.
constexpr std::string_view kGrimWords =
    "bomb bombs corpse dead death deaths die died dies drown drug drugs drunk dying gore gory grave graves "
    "gun guns hang hanged hate hated hates hell kill killed killer kills lewd lust lusts lusty maim maims "
    "murder naked nude nudes slain slave slaves slay slays stab stabs tomb tombs tumor vomit";

bool keepsToEverydayWords(const Order& order) {
  return order.recipe.everyday.value_or(
      !order.recipe.words && (order.isForChildren() || order.design.language != Language::English));
}

/// Only English has a whole dictionary built in.
bool hasDictionary(const Order& order) {
  return order.recipe.words || order.design.language == Language::English;
}

[[noreturn]] void refuseWithoutDictionary(const Order& order, std::string_view what) {
  constexpr std::array kDebianLists{"american-english", "ngerman", "spanish", "french"};  // by Language
  throw InputError(format(
      "{} in the language {} need a whole word list; give the section one, as in words = "
      "\"/usr/share/dict/{}\"",
      what, nameOf(order.design.language), kDebianLists.at(static_cast<std::size_t>(order.design.language))));
}

ladder::WordList everydayListFor(const Order& order) {
  return ladder::WordList::read(everydayWordsOf(order.design.language), order.recipe.avoid);
}

/// The list in which no ladder may be shorter than ours.
ladder::WordList dictionaryFor(const Order& order) {
  const SectionRecipe& recipe = order.recipe;
  if (!hasDictionary(order)) return everydayListFor(order);
  std::vector<std::string> avoid = recipe.avoid;
  if (!recipe.words) {
    for (const std::string_view word : splitWords(order.generator > 1 ? kGrimWords : ""))
      avoid.emplace_back(word);
    return ladder::WordList::builtIn(avoid);
  }
  std::optional<ladder::WordList> words;
  forEachFile({*recipe.words}, [&](const Material& file) {
    words = ladder::WordList::read(decodeText(file.bytes), avoid);
    for (const ladder::Remark& remark : words->remarks())
      order.warn(format("{}: {}", placeIn(file, remark.line), remark.text));
    return true;
  });
  return std::move(words).value();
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

/// Calls `take(ends, line)` for each puzzle of a file, until it returns false.
template <class Take>
bool eachLadderOf(const Material& file, const Take& take) {
  const std::string text = decodeText(file.bytes);
  if (ladder::isStructuredText(text)) {
    const std::vector<ladder::ListedPuzzle> puzzles = ladder::readPuzzles(text);
    return std::all_of(puzzles.begin(), puzzles.end(),
                       [&](const ladder::ListedPuzzle& puzzle) { return take(puzzle.ends, 0); });
  }
  std::int64_t number = 0;
  for (const std::string_view line : splitLines(text)) {
    ++number;
    try {
      for (const ladder::ListedPuzzle& puzzle : ladder::puzzlesOn(line)) {
        if (!take(puzzle.ends, number)) return false;
      }
    } catch (const InputError& error) {
      throw InputError(error.what(), number);
    }
  }
  return true;
}

void readLadders(const Order& order) {
  if (!hasDictionary(order)) refuseWithoutDictionary(order, "your own ladders");
  const ladder::WordList words = dictionaryFor(order);
  forEachFile(order.recipe.files, [&](const Material& file) {
    return eachLadderOf(file, [&](const ladder::Ends& ends, std::int64_t line) {
      Entry entry = provedLadder(words, ends, order.context);
      entry.origin = placeIn(file, line);
      return order.offer(std::move(entry));
    });
  });
}

std::vector<Recorded> ladderRecordsIn(const Material& file) {
  std::vector<Recorded> records;
  eachLadderOf(file, [&](const ladder::Ends& ends, std::int64_t /*line*/) {
    records.push_back({Kind::Ladder, ends.start + ' ' + ends.end});
    return true;
  });
  return records;
}

/// The rungs are taken as they stand, since their word list is not recorded.
Solved solvedLadderOf(const Recorded& recorded, const Context& /*context*/) {
  ladder::Ladder rungs = ladder::readEntries(recorded.solution);
  const auto differInLength = [](const std::string& one, const std::string& next) {
    return ladder::lettersOf(one).size() != ladder::lettersOf(next).size();
  };
  if (rungs.size() < 2 || std::adjacent_find(rungs.begin(), rungs.end(), differInLength) != rungs.end())
    throw InputError(format("{} is no ladder", inQuotes(recorded.solution)));
  return rungs;
}

ladder::GenerateOptions ladderRequestOf(const Order& order, std::optional<Band> band, std::uint64_t seed) {
  const SectionRecipe& recipe = order.recipe;
  ladder::GenerateOptions options{.length = recipe.wordLength,
                                  .steps = recipe.steps,
                                  .band = band,
                                  .tier = recipe.tier,
                                  .seed = seed,
                                  .generator = order.generator};
  constexpr ladder::Tier kPlainTier = 20;
  if (order.generator > 1 && band == Band::Easy && !options.tier && !recipe.words &&
      !keepsToEverydayWords(order))
    options.tier = kPlainTier;
  for (const Recorded& taken : order.taken) options.exclude.push_back(endsOn(taken.puzzle));
  return options;
}

void generateLadders(const Order& order, std::optional<Band> band, int count, std::uint64_t seed) {
  const bool everyday = keepsToEverydayWords(order);
  const std::size_t length = order.recipe.wordLength.value_or(4);
  if (!hasDictionary(order) && (!everyday || band > Band::Easy || order.recipe.steps > length || length > 4))
    refuseWithoutDictionary(order, "all but easy ladders of three or four letters");
  if (everyday && length > 4)
    throw InputError(
        "the everyday words have three or four letters; choose such a length, or everyday = false");

  ladder::GenerateOptions options = ladderRequestOf(order, band, seed);
  if (everyday && order.isForChildren() && !options.length && !options.steps && band == Band::Easy &&
      order.section.entries.empty() && warmUpsAmong(count) > 0) {
    options.length = 3;
    count = warmUpsAmong(count);
  }
  const ladder::WordList dictionary = dictionaryFor(order);
  ladder::Generator generator(everyday ? everydayListFor(order) : dictionary, options);
  for (int made = 0; made < count;) {
    const std::optional<ladder::Puzzle> puzzle = generator.next(order.context.forPuzzle());
    if (!puzzle) throw OutOfTime();
    if (!everyday) ++made;
    const auto isListed = [&](const std::string& word) { return dictionary.find(word).has_value(); };
    if (!std::all_of(puzzle->solution.begin(), puzzle->solution.end(), isListed)) continue;
    // A ladder that changes each letter once at most is a shortest one in any dictionary.
    const std::size_t differences =
        ladder::differences(dictionary.encode(puzzle->start), dictionary.encode(puzzle->end));
    if (!hasDictionary(order) && puzzle->par != differences) continue;
    Entry entry = provedLadder(dictionary, {puzzle->start, puzzle->end}, order.context);
    // The generator's own answer is as short, and is kept to common and decent words.
    if (std::get<ladder::Ladder>(entry.solved).size() != puzzle->solution.size()) continue;
    entry.solved = puzzle->solution;
    if (order.isForChildren())
      entry.effort += 100.0 * static_cast<double>(dictionary.encode(puzzle->start).size());
    order.offer(std::move(entry));
    if (everyday) ++made;
  }
}

Bands usualLadderBands(const Order& order) {
  if (order.recipe.steps) return {std::nullopt};
  if (order.isForChildren() || !hasDictionary(order)) return {Band::Easy};
  return {Band::Easy, Band::Medium, Band::Hard};
}

std::uint64_t likenessOfLadder(const Recorded& recorded) {
  const ladder::Ends ends = endsOn(recorded.puzzle);
  return std::hash<std::string>()(std::min(ends.start, ends.end) + ' ' + std::max(ends.start, ends.end));
}

}  // namespace

Supplier ladderSupplier() {
  return {readLadders, generateLadders, likenessOfLadder, usualLadderBands, ladderRecordsIn, solvedLadderOf};
}

}  // namespace unriddle::book
