// The keys of a [[section]]. Most are the options of its puzzle's `generate` or `make`.
#include <algorithm>
#include <cmath>
#include <span>

#include "book/spec/setting.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/random.h"
#include "unriddle/ladder/words.h"
#include "unriddle/nonogram/notation.h"

namespace unriddle::book {
namespace {

/// The numbers of "20x15"; none if one of them is no number.
std::vector<int> numbersIn(const std::string& text) {
  constexpr int kLargest = 1'000'000;
  std::vector<int> numbers;
  for (const std::string_view piece : splitWords(text, "xX")) {
    const std::optional<std::int64_t> number = parseInteger(trim(piece));
    if (!number || *number < 0 || *number > kLargest) return {};
    numbers.push_back(static_cast<int>(*number));
  }
  return numbers;
}

/// From "a,b" or ["a", "b"].
std::string namesIn(const Setting& setting) {
  std::vector<std::string> names;
  for (const Setting& item : setting.items()) names.push_back(item.text());
  return join(names, ",");
}

std::vector<sudoku::Constraint> gridRulesOf(const Setting& setting) {
  using sudoku::GridRule;
  std::vector<std::string> known;  // by kind; the first two are both "diagonal"
  for (int kind = 0; kind <= static_cast<int>(GridRule::Kind::NonConsecutive); ++kind)
    known.push_back(sudoku::nameOf(GridRule{static_cast<GridRule::Kind>(kind)}));
  std::vector<sudoku::Constraint> rules;
  const std::string names = lowerAscii(namesIn(setting));
  for (const std::string_view name : splitWords(names, ", ")) {
    if (std::ranges::find(known, name) == known.end())
      setting.refuse("among " + join(std::span(known).subspan(1), ", "));
    for (std::size_t kind = 0; kind < known.size(); ++kind) {
      if (known[kind] == name) rules.emplace_back(GridRule{static_cast<GridRule::Kind>(kind)});
    }
  }
  return rules;
}

void readShape(const toml::table& table, SectionRecipe& section) {
  const auto size = settingOf(table, "size");
  if (size) {
    const int side = size->integer(sudoku::kMinSize, sudoku::kMaxSize);
    const auto shape =
        section.sudokus.variants.empty() ? sudoku::shapeOfSize(side) : sudoku::shapeOfVariant(side);
    if (!shape) size->refuse("a size that divides into boxes, such as 6, 9 or 16");
    section.shape = *shape;
    section.shapeIsChosen = true;
  }
  if (const auto box = settingOf(table, "box")) {
    const std::vector<int> sides = numbersIn(box->text());
    if (sides.size() != 2 || std::min(sides[0], sides[1]) < 2 || sides[0] > sudoku::kMaxSize / sides[1])
      box->refuse(format(R"(rows and columns, such as "3x2", of at most {} cells)", sudoku::kMaxSize));
    if (size && sides[0] * sides[1] != section.shape.size()) box->refuse("as many cells as size");
    section.shape = {sides[0], sides[1]};
    section.shapeIsChosen = true;
  }
}

void readSudokuKeys(const toml::table& table, SectionRecipe& section, const Files& /*files*/) {
  sudoku::GenerateOptions& options = section.sudokus;
  if (const auto variant = settingOf(table, "variant")) {
    if (!section.files.empty())
      variant->refuse("left out beside files, whose puzzles bring their rules or take `rules`");
    options.variants = variant->checked([&] { return sudoku::variantsNamed(namesIn(*variant)); });
  }
  if (const auto rules = settingOf(table, "rules")) {
    if (section.files.empty()) rules->refuse("left out without files; new puzzles take `variant`");
    section.rules = gridRulesOf(*rules);
  }
  readShape(table, section);
  if (const auto symmetry = settingOf(table, "symmetry")) {
    const auto named = sudoku::symmetryNamed(symmetry->text());
    if (!named) symmetry->refuse("one of " + join(sudoku::kSymmetryNames, ", "));
    section.symmetry = *named;
  } else if (settingOf(table, "minimal") || settingOf(table, "pattern") || settingOf(table, "givens")) {
    section.symmetry = sudoku::Symmetry::None;
  }
  if (const auto technique = settingOf(table, "technique")) {
    options.technique = sudoku::techniqueNamed(technique->text());
    if (!options.technique) technique->refuse(R"(a technique's name, such as "x-wing")");
  }
  if (const auto minimal = settingOf(table, "minimal")) options.minimal = minimal->flag();
  if (const auto givens = settingOf(table, "givens"))
    options.givens = givens->checked([&] { return sudoku::givensNamed(givens->textOrNumber()); });
  if (const auto pattern = settingOf(table, "pattern"))
    options.pattern = pattern->parsed(sudoku::patternFrom);
  const auto tenthsOf = [](const Setting& rating) {
    return static_cast<int>(std::lround(10 * rating.number(1, 12)));
  };
  if (const auto rating = settingOf(table, "min_rating")) options.minRating = tenthsOf(*rating);
  if (const auto rating = settingOf(table, "max_rating")) options.maxRating = tenthsOf(*rating);
}

nonogram::Size nonogramSizeOf(const Setting& size) {
  const std::vector<int> sides = numbersIn(size.textOrNumber());
  if (sides.empty() || sides.size() > 2 || std::min(sides.front(), sides.back()) < 1 ||
      std::max(sides.front(), sides.back()) > nonogram::kMaxSide) {
    size.refuse(R"(a width and a height, such as "20x15")");
  }
  return {sides.front(), sides.back()};
}

void readPictureKeys(const toml::table& table, SectionRecipe& section) {
  nonogram::ArtworkOptions& artwork = section.artwork;
  if (const auto crop = settingOf(table, "crop")) artwork.crop = crop->parsed(nonogram::areaNamed);
  if (const auto trimmed = settingOf(table, "trim")) section.trimPictures = trimmed->flag();
  if (const auto pencils = settingOf(table, "pencils")) section.pencils = pencils->flag();
  if (const auto invert = settingOf(table, "invert")) artwork.invert = invert->flag();
  if (const auto threshold = settingOf(table, "threshold")) artwork.threshold = threshold->integer(0, 255);
  if (const auto blank = settingOf(table, "blank")) artwork.blank = blank->text();
  if (const auto repair = settingOf(table, "repair")) section.repair = repair->flag();
  if (const auto logic = settingOf(table, "logic"))
    section.fairness.logic = logic->choice(std::array{nonogram::Logic::Line, nonogram::Logic::Probe});
  if (const auto lock = settingOf(table, "lock"))
    section.fairness.locked = lock->checked([&] { return nonogram::cellsNamed(namesIn(*lock)); });
  if (const auto author = settingOf(table, "author")) section.credits.author = author->text();
  if (const auto licence = settingOf(table, "licence")) section.credits.licence = licence->text();
  if (const auto unique = settingOf(table, "unique"); unique && !unique->flag())
    unique->refuse("true, as every puzzle of a book has one solution");
}

void readNonogramKeys(const toml::table& table, SectionRecipe& section, const Files& files) {
  if (const auto size = settingOf(table, "size")) section.size = nonogramSizeOf(*size);
  if (const auto colours = settingOf(table, "colours"))
    section.colours = colours->integer(1, nonogram::kMaxColours);
  const auto pictures = settingOf(table, "pictures");
  section.pictures = files.all(pictures);
  // No stored spec names a folder or a glob, so those get the newer defaults under any generator.
  for (const Setting& item : pictures ? pictures->items() : std::vector<Setting>()) {
    const auto isNamed = [&](const Material& picture) { return picture.name == item.text(); };
    if (item.node->is_string() && std::none_of(section.pictures.begin(), section.pictures.end(), isNamed))
      section.trimPictures = section.pencils = true;
  }
  readPictureKeys(table, section);
  if (const auto theme = settingOf(table, "theme")) {
    if (!section.files.empty() || pictures)
      theme->refuse("left out beside files and pictures; give it a section of its own");
    section.theme = theme->parsed(themeNamed);
  }
}

void readLadderKeys(const toml::table& table, SectionRecipe& section, const Files& files) {
  constexpr std::size_t kMostSteps = 100;
  if (const auto length = settingOf(table, "length"))
    section.wordLength = length->integer<std::size_t>(2, 20);
  if (const auto words = settingOf(table, "words")) section.words = files.one(*words);
  if (const auto steps = settingOf(table, "steps"))
    section.steps = steps->integer<std::size_t>(2, kMostSteps);
  if (const auto tier = settingOf(table, "tier"))
    section.tier = tier->integer<ladder::Tier>(10, ladder::kUnknownTier);
  if (const auto everyday = settingOf(table, "everyday")) section.everyday = everyday->flag();
  if (const auto avoid = settingOf(table, "avoid")) {
    for (const Setting& item : avoid->items()) {
      // No word has a dot or a slash, and nearly every file's name has one.
      const bool isWords = item.node->is_string() && item.text().find_first_of("./") == std::string::npos;
      const std::string text = isWords ? item.text() : decodeText(files.one(item).bytes);
      for (std::string& word : item.checked([&] { return ladder::readEntries(text); }))
        section.avoid.push_back(std::move(word));
    }
  }
}

/// 2026-03-14 gives 20260314, as `--date` does.
std::uint64_t dayOf(const Setting& setting) {
  std::optional<toml::date> date = setting.node->value<toml::date>();
  if (!date) setting.refuse("a day without quotes, such as 2026-03-14");
  return (date->year * 100ULL + date->month) * 100 + date->day;
}

struct KindKeys {
  std::string_view keys;
  void (*read)(const toml::table& table, SectionRecipe& section, const Files& files);
};

constexpr std::array<KindKeys, kKinds.size()> kKindKeys{
    {{"size box symmetry variant rules technique minimal givens pattern min_rating max_rating",
      readSudokuKeys},
     {"size theme pictures colours pencils repair crop trim invert threshold blank logic lock author licence "
      "unique",
      readNonogramKeys},
     {"length words steps tier avoid everyday", readLadderKeys}}};

}  // namespace

SectionRecipe sectionOf(const Setting& setting, const Files& files) {
  const toml::table& table = setting.table("[[section]]");
  const auto kind = settingOf(table, "kind");
  if (!kind) setting.refuse(R"(given a kind: "sudoku", "nonogram" or "ladder")");
  SectionRecipe section{.kind = kind->choice(kKinds)};
  const KindKeys& own = kKindKeys.at(static_cast<std::size_t>(section.kind));
  refuseUnknownKeys(
      table,
      format("kind title count number difficulty per_page files lessons seed date generator exclude {}",
             own.keys),
      format("a {} section", nameOf(section.kind)));

  if (const auto title = settingOf(table, "title")) section.title = title->text();
  for (const char* key : {"number", "count"}) {
    if (const auto count = settingOf(table, key)) section.count = count->integer(1, kMaxPuzzles);
  }
  if (const auto slots = settingOf(table, "per_page")) section.perPage = slots->integer(1, kMaxPerPage);
  if (const auto bands = settingOf(table, "difficulty")) {
    for (const Setting& band : bands->items()) section.bands.push_back(band.choice(kBands));
  }
  if (const auto lessons = settingOf(table, "lessons")) section.lessons = lessons->flag();
  if (const auto seed = settingOf(table, "seed"))
    section.seed = seed->integer<std::uint64_t>(0, kSeedLimit - 1);
  if (const auto date = settingOf(table, "date"))
    section.seed =
        section.seed ? Random::forItem(*section.seed, dayOf(*date)).below(kSeedLimit) : dayOf(*date);
  if (const auto generator = settingOf(table, "generator"))
    section.generator = generator->integer(1, kNewestGenerator);
  section.files = files.all(settingOf(table, "files"));
  section.exclude = files.all(settingOf(table, "exclude"));
  own.read(table, section, files);
  if (section.count == 0 && section.files.empty() && section.pictures.empty())
    setting.refuse("given a count, or files of its own");
  return section;
}

}  // namespace unriddle::book
