#include "unriddle/ladder/game.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "ladder/search.h"
#include "ladder/shortest_paths.h"
#include "unriddle/ladder/read.h"

namespace unriddle::ladder {
namespace {

std::size_t firstDifference(Letters one, Letters other, std::size_t from = 0) {
  while (from < one.size() && one[from] == other[from]) ++from;
  return from;
}

Cell cellAt(std::size_t rung, std::size_t place) { return {static_cast<int>(rung), static_cast<int>(place)}; }

}  // namespace

std::string_view nameOf(Fault fault) {
  constexpr std::array<std::string_view, 4> kNames{"length", "unchanged", "leap", "unlisted"};
  return kNames[static_cast<std::size_t>(fault)];
}

Game::Game(WordList words, const Ends& ends) : words_(std::move(words)) {
  const auto [start, end] = requireEnds(words_, ends);
  graph_ = start.graph;
  end_ = end.word;
  rungs_.push_back(start.word);
}

std::optional<BadRung> Game::climb(std::string_view word) {
  const std::u16string letters = words_.encode(word);
  const Letters last = graph_->letters(rungs_.back());
  const auto bad = [&](Fault fault, std::size_t place, std::string text) {
    return BadRung{cellAt(rungs_.size(), place), fault, std::string(word), std::move(text)};
  };
  if (letters.size() != last.size()) {
    return bad(Fault::Length, 0,
               format("{} has {}, and every rung needs {}", inQuotes(word), counted(letters.size(), "letter"),
                      last.size()));
  }
  const std::size_t changes = differences(letters, last);
  if (changes == 0) {
    return bad(Fault::Unchanged, 0,
               format("{} repeats the rung before it; change one letter", inQuotes(word)));
  }
  if (changes > 1) {
    return bad(Fault::Leap, firstDifference(letters, last, firstDifference(letters, last) + 1),
               format("{} changes {} letters of {}, and a step changes one", inQuotes(word), changes,
                      inQuotes(spell(rungs_.back()))));
  }
  const std::optional<Node> node = graph_->find(letters);
  if (!node) return bad(Fault::Unlisted, 0, format("{} is not in the word list", inQuotes(word)));
  rungs_.push_back(*node);
  return std::nullopt;
}

std::optional<BadRung> Game::climbAll(const std::vector<std::string>& rungs) {
  const bool hasStart = !rungs.empty() && words_.encode(rungs.front()) == graph_->letters(rungs_.back());
  for (std::size_t rung = hasStart ? 1 : 0; rung < rungs.size(); ++rung) {
    if (auto bad = climb(rungs[rung])) return bad;
  }
  return std::nullopt;
}

bool Game::undo() {
  if (steps() == 0) return false;
  rungs_.pop_back();
  return true;
}

Outcome Game::wayOn(const Context& context) const {
  BidirectionalSearch search(*graph_, kUnknownTier);
  Outcome way{.verdict = search.run({&rungs_.back(), 1}, end_, context)};
  if (way.verdict == Verdict::Found) {
    ShortestPaths paths(*graph_);
    search.trace(paths);
    way.ladder = words_.spell(*graph_, paths.commonest());
  } else if (way.verdict == Verdict::None) {
    const bool joined = graph_->island(rungs_.back()) == graph_->island(end_);
    way.reason = joined ? "every way on passes through an avoided word" : "no ladder joins these words";
  }
  return way;
}

Hint Game::hint(int level, const Context& context) const {
  if (solved()) return {.text = "The ladder is finished."};
  const Outcome way = wayOn(context);
  if (way.verdict == Verdict::Timeout) return {.verdict = way.verdict, .text = "Time ran out."};
  if (way.verdict == Verdict::None) return {.text = format("There is no hint: {}.", way.reason)};
  const Node next = graph_->find(words_.encode(way.ladder[1])).value_or(end_);
  return hintTowards(next, way.ladder.size() - 1, level);
}

Hint Game::hintTowards(Node next, std::size_t stepsLeft, int level) const {
  const Letters letters = graph_->letters(next);
  const std::size_t place = firstDifference(letters, graph_->letters(rungs_.back()));
  const bool retreats = std::find(rungs_.begin(), rungs_.end(), next) != rungs_.end();
  const bool matches = letters[place] == graph_->letters(end_)[place];

  Hint hint{.verdict = Verdict::Found,
            .technique = matches ? "match" : "detour",
            .text = format("{} to go. ", counted(stepsLeft, "step")),
            .stepsLeft = stepsLeft,
            .cell = cellAt(rungs_.size(), place),
            .letter = words_.spell(letters.substr(place, 1)),
            .word = spell(next)};
  if (retreats) hint.technique = "retreat";
  // The player may have chosen an avoided word as the end, and even then a hint does not spell it out.
  if (graph_->tier(next) == kAvoidedTier) hint.word.clear();
  if (level >= kFullHint) {
    formatTo(hint.text, "Change letter {} to {}, {} {}.", place + 1, inQuotes(hint.letter),
             retreats ? "back to" : "making", hint.word.empty() ? "the end word" : inQuotes(hint.word));
  } else if (level == 2) {
    formatTo(hint.text, "Change letter {}.", place + 1);
  } else if (retreats) {
    hint.text += "The best way on is back through an earlier rung.";
  } else {
    hint.text += matches ? "Bring in a letter of the end word."
                         : "Take a detour: the next letter is not the end word's.";
  }
  return hint;
}

Ends Game::ends() const { return {spell(rungs_.front()), spell(end_)}; }

Ladder Game::rungs() const { return words_.spell(*graph_, rungs_); }

std::vector<std::string> readRungs(std::string_view text) {
  if (isStructuredText(text)) return readStructuredRungs(text);
  std::vector<std::string> rungs = readEntries(join(split(text, '/'), " "));
  if (rungs.size() != 1) return rungs;
  // One dash between pieces of unequal length is part of a word.
  const std::vector<std::string_view> pieces = splitWords(rungs.front(), "-");
  const bool alike = std::all_of(pieces.begin(), pieces.end(), [&](std::string_view piece) {
    return lettersOf(piece).size() == lettersOf(pieces.front()).size();
  });
  return alike || pieces.size() > 2 ? std::vector<std::string>(pieces.begin(), pieces.end()) : rungs;
}

}  // namespace unriddle::ladder
