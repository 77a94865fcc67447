#include "book/pdf.h"

#include <algorithm>

#include "core/text.h"
#include "support/process.h"

namespace unriddle::test {
namespace {

std::string onePage(Words command, int page) {
  command.insert(command.begin() + 1, {"-f", std::to_string(page), "-l", std::to_string(page)});
  return run(command).out;
}

}  // namespace

std::vector<PdfWord> wordsOnPage(const std::string& pdf, int page) {
  const std::string listing = onePage({"pdftotext", "-bbox", pdf, "-"}, page);
  std::vector<PdfWord> words;
  for (const std::string_view line : splitLines(listing)) {
    if (!trim(line).starts_with("<word")) continue;
    const std::vector<std::string_view> parts = split(line, '"');
    const auto number = [&](std::size_t index) { return parseNumber(parts.at(index)).value(); };
    words.push_back(
        {std::string(splitWords(parts.back(), "<>").front()), number(1), number(3), number(5), number(7)});
  }
  return words;
}

std::string textOfPage(const std::string& pdf, int page) {
  const std::string text = onePage({"pdftotext", "-raw", pdf, "-"}, page);
  return join(splitWords(text), " ");
}

std::string textOf(const std::string& pdf) {
  const std::string text = run({"pdftotext", "-raw", pdf, "-"}).out;
  return join(splitWords(text), " ");
}

bool hasColour(const std::string& pdf) {
  const std::string pages = run({"pdftoppm", "-r", "20", pdf}).out;
  for (std::string_view rest = pages; !rest.empty();) {
    const std::vector<std::string_view> header = splitWords(rest.substr(0, 16));
    const std::size_t bytes = 3 * parseInteger(header.at(1)).value() * parseInteger(header.at(2)).value();
    rest.remove_prefix(rest.find("\n255\n") + 5);
    for (std::size_t at = 0; at < bytes; at += 3) {
      if (rest[at] != rest[at + 1] || rest[at] != rest[at + 2]) return true;
    }
    rest.remove_prefix(bytes);
  }
  return false;
}

std::set<std::pair<double, unsigned>> typesIn(const std::string& pdf) {
  const std::string listing = run({"pdftohtml", "-xml", "-i", "-stdout", "-zoom", "1", pdf}).out;
  std::set<std::pair<double, unsigned>> types;
  for (const std::string_view line : splitLines(listing)) {
    if (!trim(line).starts_with("<fontspec")) continue;
    const std::vector<std::string_view> parts = split(line, '"');
    types.emplace(parseNumber(parts.at(3)).value(),
                  std::stoul(std::string(parts.at(7).substr(1)), nullptr, 16));
  }
  return types;
}

int Raster::at(double x, double y) const {
  return static_cast<unsigned char>(pixels.at(static_cast<int>(y) * width + static_cast<int>(x)));
}

std::vector<int> Raster::margins() const {
  std::vector<int> least{width, height, width, height};
  for (int y = 0; y < height; ++y) {
    const std::string_view row = std::string_view(pixels).substr(y * width, width);
    if (row.find_first_not_of('\xff') == std::string_view::npos) continue;
    least = {std::min<int>(least[0], row.find_first_not_of('\xff')), std::min(least[1], y),
             std::min<int>(least[2], width - 1 - row.find_last_not_of('\xff')), height - 1 - y};
  }
  return least;
}

Raster rasterOf(const std::string& pdf, int page) {
  const std::string pgm = onePage({"pdftoppm", "-gray", "-r", "72", pdf}, page);
  const std::vector<std::string_view> header = splitWords(std::string_view(pgm).substr(0, 16));
  Raster raster{static_cast<int>(parseInteger(header.at(1)).value()),
                static_cast<int>(parseInteger(header.at(2)).value())};
  raster.pixels = pgm.substr(pgm.size() - raster.width * raster.height);
  return raster;
}

}  // namespace unriddle::test
