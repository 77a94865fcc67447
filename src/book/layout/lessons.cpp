#include "book/layout/lessons.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "book/layout/rules.h"
#include "book/layout/shown_step.h"
#include "unriddle/ladder/words.h"

namespace unriddle::book {
namespace {

using sudoku::Technique;

bool isSingle(Technique technique) {
  return technique == Technique::FullHouse || technique == Technique::HiddenSingle ||
         technique == Technique::NakedSingle;
}

std::vector<Lesson> sudokuLessons(const Section& section, int firstNumber, std::set<std::string>& taught,
                                  const Context& context) {
  taught.erase("extra_rule");  // each variant has its own
  struct Use {
    Technique technique;
    std::size_t entry;
    [[nodiscard]] auto rank() const {
      return std::tuple(!isSingle(technique), isDirect(technique), lowestRatingOf(technique), entry);
    }
  };
  std::vector<Use> uses;
  for (std::size_t entry = 0; entry < section.entries.size(); ++entry) {
    for (const Technique technique : section.entries[entry].techniques) uses.push_back({technique, entry});
  }
  std::sort(uses.begin(), uses.end(), [](const Use& one, const Use& other) {
    return std::pair(one.rank(), one.technique) < std::pair(other.rank(), other.technique);
  });
  std::multimap<std::pair<bool, sudoku::Rating>, Lesson> inOrder;
  for (const auto& [technique, entry] : uses) {
    const std::string key(lessonKeyOf(technique));
    if (!taught.insert(key).second || context.cancelled()) continue;
    Lesson lesson{key, stepToShow(technique, std::get<SolvedSudoku>(section.entries[entry].solved), context)};
    if (lesson.shown) lesson.shown->number = firstNumber + static_cast<int>(entry);
    inOrder.emplace(std::pair(!isSingle(technique), lowestRatingOf(technique)), std::move(lesson));
  }
  std::vector<Lesson> lessons;
  lessons.reserve(inOrder.size());
  for (auto& [rank, lesson] : inOrder) lessons.push_back(std::move(lesson));
  return lessons;
}

std::vector<std::string> nonogramLessonKeys(const Section& section) {
  Band hardest = Band::Easy;
  for (const Entry& entry : section.entries) hardest = std::max(hardest, entry.band);
  std::vector<std::string> keys{"overlap", "anchor"};
  if (hardest >= Band::Medium) keys.insert(keys.end(), {"several_blocks", "gaps"});
  if (hardest >= Band::Expert) keys.emplace_back("trial");
  return keys;
}

std::vector<std::string> ladderLessonKeys(const Section& section) {
  const auto hasDetour = [](const Entry& entry) {
    const auto& rungs = std::get<ladder::Ladder>(entry.solved);
    const std::vector<std::string> top = ladder::lettersOf(rungs.front());
    const std::vector<std::string> bottom = ladder::lettersOf(rungs.back());
    std::size_t differences = 0;
    for (std::size_t place = 0; place < top.size(); ++place)
      differences += top[place] != bottom.at(place) ? 1 : 0;
    return differences + 1 < rungs.size();
  };
  if (std::any_of(section.entries.begin(), section.entries.end(), hasDetour)) return {"both_ends", "detours"};
  return {"both_ends"};
}

}  // namespace

std::string_view lessonKeyOf(Technique technique) {
  using enum Technique;
  switch (technique) {
    case FullHouse:
      return "full_house";
    case HiddenSingle:
      return "hidden_single";
    case NakedSingle:
      return "naked_single";
    case DirectPointing:
    case Pointing:
      return "pointing";
    case DirectClaiming:
    case Claiming:
      return "claiming";
    case NakedPair:
      return "naked_pair";
    case DirectHiddenPair:
    case HiddenPair:
      return "hidden_pair";
    case NakedTriple:
    case NakedQuad:
      return "naked_group";
    case DirectHiddenTriple:
    case HiddenTriple:
    case HiddenQuad:
      return "hidden_group";
    case XWing:
      return "x_wing";
    case Swordfish:
    case Jellyfish:
      return "fish";
    case Skyscraper:
    case TwoStringKite:
    case TurbotFish:
    case GroupedTurbotFish:
      return "strong_links";
    case XyWing:
      return "xy_wing";
    case XyzWing:
    case WxyzWing:
    case VwxyzWing:
      return "larger_wing";
    case UniqueRectangle:
    case UniqueLoop:
      return "unique_rectangle";
    case Bug:
      return "bug";
    case AlignedPair:
    case AlignedTriple:
      return "aligned";
    case ThreeStrongLinks:
    case XCycle:
    case YCycle:
    case XChain:
    case MixedCycle:
    case MixedChain:
      return "chain";
    case LastInCage:
    case CageCombination:
      return "cage_sums";
    case CagePointing:
    case CageClaiming:
    case KillerPair:
    case CageConflict:
      return "cage_pointing";
    case RuleOf45:
      return "house_sums";
    case LawOfLeftovers:
      return "leftovers";
    case CommonPeers:
      return "common_peers";
    case DirectRule:
    case Rule:
    case RulePointing:
    case RuleClaiming:
    case RuleCombination:
      return "extra_rule";
    default:
      return "forcing_chain";  // the rest that a grade can hold
  }
}

std::vector<std::vector<Lesson>> lessonsOf(const Book& book, const Context& context) {
  std::vector<std::vector<Lesson>> all;
  std::set<std::string> taught;
  int firstNumber = 1;
  for (const Section& section : book.sections) {
    std::vector<Lesson>& lessons = all.emplace_back();
    if (section.lessons && section.kind == Kind::Sudoku) {
      lessons = sudokuLessons(section, firstNumber, taught, context);
    } else if (section.lessons) {
      for (std::string& key :
           section.kind == Kind::Ladder ? ladderLessonKeys(section) : nonogramLessonKeys(section)) {
        if (taught.insert(key).second)
          lessons.push_back({.key = std::move(key), .inColour = isInColour(section)});
      }
    }
    firstNumber += static_cast<int>(section.entries.size());
  }
  return all;
}

}  // namespace unriddle::book
