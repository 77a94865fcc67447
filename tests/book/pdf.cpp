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
