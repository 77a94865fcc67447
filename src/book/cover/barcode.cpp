// EAN-13: twelve digits of seven modules each, between guard bars. The first digit picks which of the next
// six are mirrored.
#include <array>

#include "book/cover/parts.h"
#include "book/isbn.h"

namespace unriddle::book {

scene::Scene drawBarcode(std::string_view isbn, double width, double height) {
  constexpr std::array<std::string_view, 10> kLeftCodes{"0001101", "0011001", "0010011", "0111101",
                                                        "0100011", "0110001", "0101111", "0111011",
                                                        "0110111", "0001011"};
  constexpr std::string_view kMirroredAfterNine = "011010";  // every ISBN starts with 9
  constexpr double kModule = 0.013 * kInch;
  constexpr int kModules = 95;
  const std::string digits = digitsOfIsbn(isbn);
  const double left = (width - kModules * kModule) / 2 + 2 * kModule;
  const scene::Type type{.size = 8.5};
  const double top = 0.22 * height;
  const double bottom = 0.8 * height;

  scene::Scene symbol{.width = width, .height = height};
  symbol.label({width / 2, top / 2 + 1}, "ISBN " + std::string(isbn), {.size = 7.5});
  symbol.label({left - 5 * kModule, bottom + 0.6 * type.size}, digits.substr(0, 1), type);
  double x = left;
  const auto addBars = [&](std::string_view modules, char dark, double end) {
    for (std::size_t start = modules.find(dark); start != std::string_view::npos;) {
      const std::size_t stop = std::min(modules.find_first_not_of(dark, start), modules.size());
      symbol.rectangle({x + static_cast<double>(start) * kModule, top,
                        static_cast<double>(stop - start) * kModule, end - top},
                       {.fill = scene::kBlack});
      start = modules.find(dark, stop);
    }
    x += static_cast<double>(modules.size()) * kModule;
  };
  const double guardEnd = bottom + 5 * kModule;
  addBars("101", '1', guardEnd);
  for (std::size_t place = 0; place < 12; ++place) {
    if (place == 6) addBars("01010", '1', guardEnd);
    const std::string_view code = kLeftCodes.at(digits[place + 1] - '0');
    const bool mirrored = place < 6 && kMirroredAfterNine[place] == '1';
    symbol.label({x + 3.5 * kModule, bottom + 0.6 * type.size}, digits.substr(place + 1, 1), type);
    addBars(mirrored ? std::string(code.rbegin(), code.rend()) : std::string(code),
            mirrored || place >= 6 ? '0' : '1', bottom);
  }
  addBars("101", '1', guardEnd);
  return symbol;
}

}  // namespace unriddle::book
