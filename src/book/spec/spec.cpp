// A spec's keys for the whole book: its design, the author's pages, its words and its cover.
#include <algorithm>
#include <climits>

#include "book/isbn.h"
#include "book/layout/markdown.h"
#include "book/spec/setting.h"
#include "book/words.h"
#include "core/lines.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/random.h"

namespace unriddle::book {
namespace {

constexpr int kSpecFormat = 1;

toml::table parseToml(std::string_view text) {
  // toml++ recurses once for each part of a dotted key, without a limit of its own.
  constexpr std::ptrdiff_t kMostDots = 2000;
  for (const auto [line, number] : EachLine(text)) {
    const bool mayHoldKey = line.find_first_of("=[") != std::string_view::npos;
    if (mayHoldKey && std::count(line.begin(), line.end(), '.') > kMostDots) {
      throw InputError(
          format("a line with a key may have at most {} dots; put long content between lines of \"\"\"",
                 kMostDots),
          number);
    }
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& fault) {
    throw InputError(format("this is not valid TOML: {}", fault.description()), fault.source().begin.line);
  }
}

std::string markdownOf(const Setting& setting, std::string text) {
  setting.checked([&] { requirePrintable(text); });
  return text;
}

void readFonts(const toml::table& spec, media::FontFiles& fonts, const Files& files) {
  for (const auto& [key, bytes] : {std::pair{"font", &fonts.regular},
                                   {"bold_font", &fonts.bold},
                                   {"italic_font", &fonts.italic},
                                   {"title_font", &fonts.display}}) {
    const auto setting = settingOf(spec, key);
    if (!setting) continue;
    *bytes = files.one(*setting).bytes;
    if (bytes->empty()) setting->refuse("a font, and this file is empty");
    setting->checked([&file = *bytes] { return media::Typeface(media::FontFiles{.regular = file}); });
  }
}

OwnPage ownPageOf(const Setting& setting, const Files& files) {
  const toml::table& table = setting.table("[[page]]");
  refuseUnknownKeys(table, "title text file place", "a page");
  OwnPage page;
  if (const auto title = settingOf(table, "title")) page.title = trim(title->text());
  const auto text = settingOf(table, "text");
  const auto file = settingOf(table, "file");
  if (text.has_value() == file.has_value()) setting.refuse("given either a text or a file");
  page.text = text ? markdownOf(*text, text->text()) : markdownOf(*file, decodeText(files.one(*file).bytes));
  if (const auto place = settingOf(table, "place")) {
    page.atBack = place->text() == "back";
    if (!page.atBack && place->text() != "front") place->refuse(R"("front" or "back")");
  }
  return page;
}

void readDesign(const toml::table& spec, Design& design, const Files& files) {
  if (const auto title = settingOf(spec, "title")) design.title = title->text();
  if (const auto subtitle = settingOf(spec, "subtitle")) design.subtitle = subtitle->text();
  if (const auto author = settingOf(spec, "author")) design.author = author->text();
  if (const auto trim = settingOf(spec, "trim")) design.trim = trim->parsed(trimNamed);
  if (const auto large = settingOf(spec, "large_print")) design.largePrint = large->flag();
  if (const auto bookmarks = settingOf(spec, "bookmarks")) design.bookmarks = bookmarks->flag();
  if (const auto slots = settingOf(spec, "per_page")) design.perPage = slots->integer(1, kMaxPerPage);
  if (const auto language = settingOf(spec, "language")) design.language = language->choice(kLanguages);
  if (const auto audience = settingOf(spec, "audience")) design.audience = audience->choice(kAudiences);
  if (const auto copyright = settingOf(spec, "copyright"))
    design.copyright = markdownOf(*copyright, copyright->text());
  if (const auto isbn = settingOf(spec, "isbn")) {
    const std::string written = isbn->textOrNumber();
    design.isbn = trim(written.starts_with("ISBN") ? trim(written.substr(4), ": ") : written);
    isbn->checked([&] { return digitsOfIsbn(design.isbn); });
  }
  readFonts(spec, design.fonts, files);
  if (const auto words = settingOf(spec, "words")) {
    for (const auto& [name, node] : words->table("[words]")) {
      const Setting word{name.str(), &node};
      design.words[word.checked([&] { return keyToReplace(word.key, word.text()); })] = word.text();
    }
  }
  if (const auto pages = settingOf(spec, "page")) {
    for (const Setting& page : pages->items()) design.pages.push_back(ownPageOf(page, files));
  }
}

CoverDesign coverOf(const toml::table& table, const Files& files) {
  refuseUnknownKeys(table, "design colour accent back puzzle image lettering barcode stock printer spine",
                    "a cover");
  CoverDesign cover;
  if (const auto design = settingOf(table, "design")) cover.look = design->choice(kLooks);
  if (const auto colour = settingOf(table, "colour")) cover.colour = colour->parsed(colourNamed);
  if (const auto accent = settingOf(table, "accent")) cover.accent = accent->parsed(colourNamed);
  if (const auto back = settingOf(table, "back")) cover.back = markdownOf(*back, back->text());
  if (const auto puzzle = settingOf(table, "puzzle")) cover.puzzle = puzzle->integer(1, kMaxPuzzles);
  if (const auto image = settingOf(table, "image")) {
    cover.image = files.one(*image).bytes;
    if (cover.image.empty()) image->refuse("a picture, and this file is empty");
  }
  if (const auto lettering = settingOf(table, "lettering")) cover.lettering = lettering->flag();
  if (const auto barcode = settingOf(table, "barcode")) cover.barcode = barcode->flag();
  if (const auto stock = settingOf(table, "stock")) cover.stock = stock->choice(kStocks);
  if (const auto printer = settingOf(table, "printer")) cover.printer = printer->choice(kPrinters);
  if (const auto spine = settingOf(table, "spine")) cover.spine = spine->number(0, kThickestSpine) * kInch;
  return cover;
}

}  // namespace

Recipe readSpec(std::string_view text, const Loader& load) { return readSpec(text, load, {}); }

Recipe readSpec(std::string_view text, const Loader& load, const Lister& list) {
  const toml::table spec = parseToml(text);
  if (const auto version = settingOf(spec, "format"); version && version->integer(1, INT_MAX) > kSpecFormat)
    version->refuse(format("at most {} for this version; use a newer unriddle", kSpecFormat));
  refuseUnknownKeys(
      spec,
      "format title subtitle author trim large_print bookmarks per_page seed generator language audience "
      "font bold_font italic_font title_font isbn copyright words page cover section",
      "a spec");
  const Files files{load, list};
  Recipe recipe;
  readDesign(spec, recipe.design, files);
  if (const auto seed = settingOf(spec, "seed"))
    recipe.seed = seed->integer<std::uint64_t>(0, kSeedLimit - 1);
  if (const auto generator = settingOf(spec, "generator"))
    recipe.generator = generator->integer(1, kNewestGenerator);
  if (const auto cover = settingOf(spec, "cover")) recipe.cover = coverOf(cover->table("[cover]"), files);
  if (const auto sections = settingOf(spec, "section")) {
    for (const Setting& section : sections->items()) recipe.sections.push_back(sectionOf(section, files));
  }
  return recipe;
}

}  // namespace unriddle::book
