#include "book/layout/style.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "core/text.h"

namespace unriddle::book {

Style::Style(const Design& design, const Binding& binding)
    : language(design.language), page(design, binding), words(design), typeface(design.fonts) {}

scene::Type Style::fitted(std::string_view text, scene::Type type, double width, std::size_t lines,
                          double least) const {
  const auto fits = [&] {
    const std::vector<std::string> set = typeface.linesOf(text, type, width);
    return set.size() <= lines && std::all_of(set.begin(), set.end(), [&](const std::string& line) {
             return typeface.widthOf(line, type) <= width;
           });
  };
  while (type.size > least && !fits()) type.size = std::max(least, type.size - 1);
  return type;
}

std::string Style::clipped(std::string_view text, const scene::Type& type, double width) const {
  if (trim(text).empty() || typeface.widthOf(text, type) <= width) return std::string(text);
  const std::string start = typeface.linesOf(text, type, width - type.size).front() + "…";
  return typeface.widthOf(start, type) <= width ? start : "";
}

double Style::drawMarksOf(Band band, scene::Scene& scene, scene::Point baseline, double size) const {
  const int filled = static_cast<int>(band) + 1;
  if (page.children) {
    for (int star = 0; star < filled; ++star) {
      const scene::Point centre = baseline + scene::Point{(1.8 * star + 0.85) * size, -0.7 * size};
      scene.polygon(starAround(centre, 5, 0.9 * size, 0.4 * size), {.fill = scene::kBlack});
    }
    return 1.8 * size * filled;
  }
  for (int square = 0; square < std::ssize(kBands); ++square) {
    scene.rectangle({baseline.x + square * 1.45 * size, baseline.y - size - scene::kHairline / 2, size, size},
                    {square < filled ? scene::kBlack : scene::kWhite, scene::Pen{}});
  }
  return 6.8 * size;
}

scene::Scene Style::readyForPress(scene::Scene scene) const {
  const auto strengthen = [&]<class Shape>(Shape& shape) {
    if constexpr (std::is_same_v<Shape, scene::Text>) {
      if (page.largePrint && shape.type.colour != scene::kWhite) shape.type.colour = scene::kBlack;
    } else if (shape.paint.pen) {
      shape.paint.pen->width = std::max(shape.paint.pen->width, scene::kHairline);
    }
  };
  for (scene::Mark& mark : scene.marks) std::visit(strengthen, mark);
  return flattened(std::move(scene));
}

std::string titleOf(const Design& design, const Words& words) {
  return design.title == Design().title ? words("title") : design.title;
}

std::vector<std::string> tallyOf(const Book& book, const Words& words) {
  constexpr std::array kOne{"one_sudoku", "one_nonogram", "one_ladder"};
  constexpr std::array kMany{"many_sudoku", "many_nonograms", "many_ladders"};
  std::array<std::uint64_t, kKinds.size()> totals{};
  for (const Section& section : book.sections)
    totals.at(static_cast<std::size_t>(section.kind)) += section.entries.size();
  std::vector<std::string> parts;
  for (std::size_t kind = 0; kind < totals.size(); ++kind) {
    if (const std::uint64_t total = totals.at(kind); total > 0)
      parts.push_back(words((total == 1 ? kOne : kMany).at(kind), {{"count", std::to_string(total)}}));
  }
  return parts;
}

std::string subtitleOf(const Book& book, const Words& words) {
  return book.design.subtitle.empty() ? listed(tallyOf(book, words), words("and")) : book.design.subtitle;
}

std::vector<Band> bandsOf(const Book& book) {
  std::set<Band> bands;
  for (const Section& section : book.sections) {
    for (const Entry& entry : section.entries) bands.insert(entry.band);
  }
  return {bands.begin(), bands.end()};
}

std::vector<scene::Point> starAround(scene::Point centre, int points, double outer, double inner) {
  std::vector<scene::Point> outline;
  for (int corner = 0; corner < 2 * points; ++corner) {
    const double turn = std::numbers::pi * corner / points;
    outline.push_back(centre +
                      scene::Point{std::sin(turn), -std::cos(turn)} * (corner % 2 == 0 ? outer : inner));
  }
  return outline;
}

}  // namespace unriddle::book
