// Putting scenes beside each other, and words around them.
#include <algorithm>

#include "core/line_breaking.h"
#include "unriddle/core/encoding.h"
#include "unriddle/scene/scene.h"

namespace unriddle::scene {
namespace {

/// In ems, rounded up from the font's own widths.
double roomForCharacter(char32_t point) {
  if (point >= 0x2e80) return 1;  // ideographs and emoji
  if (point >= 0x80) return 0.75;
  const auto among = [point](std::string_view letters) {
    return letters.find(static_cast<char>(point)) != letters.npos;
  };
  if (among(" .,:;'!|ijlI")) return 0.3;
  if (among("()-/frt")) return 0.45;
  if (among("mwMW@%")) return 1;
  return point >= 'A' && point <= 'Z' ? 0.76 : 0.64;
}

std::vector<std::string> linesWithin(std::string_view text, double size, double width) {
  std::vector<std::string> lines;
  for (const std::string_view paragraph : splitLines(text)) {
    for (std::string& line : fillLines(printable(paragraph),
                                       [&](std::string_view start) { return roomFor(start, size) <= width; }))
      lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace

double roomFor(std::string_view text, double size) {
  double ems = 0;
  while (!text.empty()) ems += roomForCharacter(takeCodePoint(text));
  return ems * size;
}

Scene framed(const Scene& picture, std::string_view title, std::string_view caption) {
  constexpr double kMargin = 14;
  constexpr double kLeastMeasure = 240;
  constexpr double kLeading = 1.4;
  const Type titleType{.size = 15, .align = Align::Centre, .bold = true};
  const bool isList = trim(caption).find('\n') != std::string_view::npos;
  const Type captionType{.size = 10, .colour = kDarkGrey, .align = isList ? Align::Left : Align::Centre};
  const double measure = std::max(picture.width, kLeastMeasure);
  const std::vector<std::string> above = linesWithin(title, titleType.size, measure);
  const std::vector<std::string> below = linesWithin(caption, captionType.size, measure);

  double width = picture.width;
  for (const std::string& line : above) width = std::max(width, roomFor(line, titleType.size));
  for (const std::string& line : below) width = std::max(width, roomFor(line, captionType.size));
  Scene scene{.width = width + 2 * kMargin,
              .description = title.empty() ? picture.description : std::string(title)};

  double y = kMargin;
  const auto write = [&](const std::vector<std::string>& lines, const Type& type) {
    for (const std::string& line : lines) {
      scene.text({type.align == Align::Left ? kMargin : scene.width / 2, y + type.size}, line, type);
      y += kLeading * type.size;
    }
  };
  write(above, titleType);
  if (!above.empty()) y += kMargin / 2;
  scene.place(picture, {(scene.width - picture.width) / 2, y});
  y += picture.height + (below.empty() ? 0 : kMargin / 2);
  write(below, captionType);
  scene.height = y + kMargin;
  return scene;
}

Scene tiled(const std::vector<Scene>& tiles, int columns, double gap) {
  double columnWidth = 0;
  for (const Scene& tile : tiles) columnWidth = std::max(columnWidth, tile.width);
  Scene scene;
  double rowTop = 0;
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    const double left = static_cast<double>(i % columns) * (columnWidth + gap);
    if (i > 0 && i % columns == 0) rowTop = scene.height + gap;
    scene.place(tiles[i], {left + (columnWidth - tiles[i].width) / 2, rowTop});
    scene.width = std::max(scene.width, left + columnWidth);
    scene.height = std::max(scene.height, rowTop + tiles[i].height);
  }
  return scene;
}

}  // namespace unriddle::scene
