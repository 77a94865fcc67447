#include "book/layout/matter.h"

#include <algorithm>
#include <set>

#include "book/layout/examples.h"
#include "book/layout/markdown.h"
#include "book/layout/rules.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::book {
namespace {

using scene::Align;

Galley galleyFor(const Style& style) { return {style.typeface, style.page.textBlock().width}; }

Galley chapterNamed(std::string_view title, const Style& style) {
  Galley galley = galleyFor(style);
  if (trim(title).empty()) return galley;
  galley.heading(
      title, style.fitted(title, {.size = 28, .display = true}, galley.width(), 2, style.page.headingType()));
  galley.skip(6);
  galley.rule(1.5);
  galley.keepWithNext();
  galley.skip(14);
  return galley;
}

scene::Scene lowered(const scene::Scene& scene, double by) {
  scene::Scene page{.width = scene.width, .height = by + scene.height};
  page.place(scene, {0, by});
  return page;
}

/// A row of cells like a puzzle's, as an ornament.
scene::Scene ornament(double cell) {
  scene::Scene row{.width = 5.8 * cell, .height = cell};
  for (int index = 0; index < 5; ++index) {
    row.rectangle({index * 1.2 * cell, 0, cell, cell},
                  {index % 2 == 0 ? scene::kBlack : scene::kWhite, scene::Pen{}});
  }
  return row;
}

void setKeyToBands(Galley& galley, const Book& book, const Style& style) {
  const scene::Type type{.size = style.page.smallType()};
  galley.paragraph(style.words("checked") + ' ' + style.words("difficulty"), type);
  galley.skip(0.4 * type.size);
  for (const Band band : bandsOf(book)) {
    scene::Scene line{.width = galley.width(), .height = Galley::kLeading * type.size};
    const double marks = style.drawMarksOf(band, line, {scene::kHairline, type.size}, 0.6 * type.size);
    line.text({marks + type.size, type.size}, style.words(nameOf(band)), type);
    galley.figure(line);
  }
}

}  // namespace

std::string creditsOf(const Book& book, const Words& words) {
  std::set<std::string> credits;
  for (const Section& section : book.sections) {
    for (const Entry& entry : section.entries) {
      const auto* nonogram = std::get_if<SolvedNonogram>(&entry.solved);
      if (nonogram == nullptr) continue;
      const nonogram::Credits& given = nonogram->puzzle.credits;
      if (!given.author.empty() && !given.licence.empty())
        credits.insert(given.author + " (" + given.licence + ")");
    }
  }
  return credits.empty() ? "" : words("credits", {{"credits", join(credits, "; ")}});
}

scene::Scene titlePage(const Book& book, const Style& style) {
  const scene::Box block = style.page.textBlock();
  const std::string title = titleOf(book.design, style.words);
  const double size = style.page.headingType();
  Galley top = galleyFor(style);
  top.paragraph(title, style.fitted(title, {.size = block.width / 8, .align = Align::Centre, .display = true},
                                    block.width, 3, size));
  top.skip(2 * size);
  top.figure(ornament(size));
  top.skip(2 * size);
  top.paragraph(subtitleOf(book, style.words), {size, style.page.quietInk(), Align::Centre});
  Galley foot = galleyFor(style);
  foot.paragraph(book.design.author, {size, scene::kBlack, Align::Centre, true});

  const double spare = block.height - top.height() - foot.height();
  if (spare < 0)
    throw InputError("the title page does not fit; shorten the titles or choose a larger trim size");
  scene::Scene page = lowered(top.whole(), std::min(0.18 * block.height, spare / 2));
  page.place(foot.whole(), {0, block.height - foot.height() - std::min(3 * size, spare / 4)});
  return page;
}

Pages copyrightPages(const Book& book, const Style& style) {
  const Design& design = book.design;
  const scene::Type type{.size = style.page.smallType()};
  Galley galley = galleyFor(style);
  galley.paragraph(titleOf(design, style.words), {.size = type.size, .bold = true});
  galley.paragraph(design.author, type);
  galley.skip(type.size);
  // A bare year and name, such as "2026 Ann Lee", get the usual words around them.
  const std::string_view notice = trim(design.copyright);
  const bool isBare = !notice.empty() && isDigit(notice.front()) &&
                      notice.find('\n') == std::string_view::npos && !notice.ends_with('.');
  setMarkdown(galley, isBare ? style.words("copyright", {{"holder", std::string(notice)}}) : design.copyright,
              type, style.language);
  if (!design.isbn.empty()) galley.paragraph(style.words("isbn", {{"isbn", design.isbn}}), type);
  galley.skip(type.size);
  galley.paragraph(creditsOf(book, style.words), type);
  galley.skip(type.size);
  setKeyToBands(galley, book, style);
  const double height = style.page.textBlock().height;
  return galley.height() <= height ? Pages{lowered(galley.whole(), height - galley.height())}
                                   : galley.pages(height);
}

Pages contentsPages(const std::vector<ContentsLine>& lines, const Style& style) {
  const auto set = [&](bool inFull) {
    Galley galley = chapterNamed(style.words("contents"), style);
    for (const ContentsLine& line : lines) {
      if (line.dispensable && !inFull) continue;
      const scene::Type type{.size = style.page.bodyType(), .bold = !line.nested};
      galley.skip((line.nested ? 0.05 : 0.7) * type.size);
      galley.entry(line.words, line.page, type, line.nested ? 1.2 * type.size : 0);
    }
    return galley.pages(style.page.textBlock().height);
  };
  return set(false).size() < set(true).size() ? set(false) : set(true);
}

Pages ownPages(const OwnPage& page, const Style& style) {
  const double height = style.page.textBlock().height;
  const auto setIn = [&](Align align) {
    Galley galley = chapterNamed(page.title, style);
    setMarkdown(galley, page.text, {.size = style.page.bodyType(), .align = align}, style.language);
    return galley;
  };
  const Galley galley = setIn(Align::Left);
  const bool isDedication =
      page.title.empty() && galley.height() < 5 * Galley::kLeading * style.page.bodyType();
  return isDedication ? Pages{lowered(setIn(Align::Centre).whole(), 0.28 * height)} : galley.pages(height);
}

Pages openingPages(const Section& section, const std::vector<Lesson>& lessons, const Style& style) {
  const scene::Type body{.size = style.page.bodyType()};
  Galley galley = chapterNamed(section.title, style);
  std::vector<std::string> paragraphs = rulesOf(section, style.words);
  paragraphs.push_back(promiseOf(section, style.words));
  for (const std::string& paragraph : paragraphs) {
    galley.paragraph(paragraph, body);
    galley.skip(0.7 * body.size);
  }
  setExamples(galley, section, style);
  setLessons(galley, lessons, style);
  return galley.pages(style.page.textBlock().height);
}

scene::Scene notesPage(const Style& style) {
  const scene::Box block = style.page.textBlock();
  const double pitch = style.page.chosen(24, 32, 34);
  scene::Scene page;
  page.text({0, style.page.headingType()}, style.words("notes"),
            {.size = style.page.headingType(), .bold = true});
  for (int line = 2; line * pitch <= block.height; ++line)
    page.line({0, line * pitch}, {block.width, line * pitch}, {.colour = scene::tint(scene::kBlack, 0.3)});
  return page;
}

}  // namespace unriddle::book
