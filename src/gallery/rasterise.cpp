// Area sampling with grid fitting, as for the glyphs of a bitmap font: of a few boxes of about the right
// size, the one whose cells are least mixed comes first. Each cell then takes the pencil that covers most of
// it, and pencils are merged, the least missed first, until few enough are left.

#include "gallery/rasterise.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

namespace unriddle::gallery {
namespace {

using nonogram::Colour;
using nonogram::Grid;
using nonogram::kBlank;
using nonogram::pencils;
using nonogram::Picture;
using nonogram::Size;

/// Beyond any pencil.
constexpr Colour kOutside = 15;
using Cover = std::array<int, kOutside + 1>;

Colour pencilLettered(char letter) {
  if (letter == Master::kOutside) return kOutside;
  const auto place = std::ranges::find(pencils(), letter, &nonogram::Ink::letter) - pencils().begin();
  assert(place < std::ssize(pencils()) && place < kOutside);
  return static_cast<Colour>(place);
}

/// Calls `visit(cell, overlap)` for the cells that pixels `from` to `to` of a line fall in. Lengths are in
/// units of which a cell has `pixels` and a pixel has `cells`, so nothing is rounded.
template <class Visit>
void forOverlaps(int from, int to, int pixels, int cells, Visit visit) {
  for (int cell = from * cells / pixels; cell * pixels < to * cells; ++cell)
    visit(cell, std::min(to * cells, (cell + 1) * pixels) - std::max(from * cells, cell * pixels));
}

/// How much each pencil covers of each cell, out of the master's area.
Grid<Cover> coversOf(const Master& master, Size box) {
  Grid<Cover> covers(box.width, box.height);
  int pixel = 0;
  for (std::size_t run = 0; run < master.runs.size(); run += 2) {
    const Colour pencil = pencilLettered(master.runs[run]);
    const int length = static_cast<unsigned char>(master.runs[run + 1]);
    const int x = pixel % master.width;
    const int y = pixel / master.width;
    forOverlaps(y, y + 1, master.height, box.height, [&](int row, int down) {
      forOverlaps(x, x + length, master.width, box.width,
                  [&](int column, int across) { covers.at(row, column)[pencil] += down * across; });
    });
    pixel += length;
  }
  assert(pixel == master.width * master.height);
  return covers;
}

/// The mean share of a cell that its commonest pencil has.
double crispnessOf(const Master& master, Size box) {
  const Grid<Cover> covers = coversOf(master, box);
  double sum = 0;
  for (const Cover& cover : covers.cells()) sum += *std::ranges::max_element(cover);
  return sum / (box.width * box.height) / (master.width * master.height);
}

Picture sampled(const Master& master, Fit fit) {
  // Eyes and outlines are small, and matter more than their area says.
  constexpr int kBlackPercent = 160;
  const Colour black = pencilLettered('k');
  Grid<Cover> covers = coversOf(master, fit.box);
  Picture picture(fit.box.width, fit.box.height, kOutside);
  for (std::size_t cell = 0; cell < picture.cells().size(); ++cell) {
    Cover& cover = covers.cells()[cell];
    if (std::exchange(cover[kOutside], 0) * 100 > master.width * master.height * (100 - fit.inkPercent))
      continue;
    cover[black] = cover[black] * kBlackPercent / 100;
    picture.cells()[cell] = static_cast<Colour>(std::ranges::max_element(cover) - cover.begin());
  }
  return picture;
}

/// A white thing would vanish into the paper, so its rim is drawn in grey.
Picture onPaper(const Picture& picture) {
  const auto isOutside = [&](int row, int column) {
    return row < 0 || row >= picture.height() || column < 0 || column >= picture.width() ||
           picture.at(row, column) == kOutside;
  };
  Picture drawn = picture;
  for (int row = 0; row < picture.height(); ++row) {
    for (int column = 0; column < picture.width(); ++column) {
      const bool rim = isOutside(row - 1, column) || isOutside(row + 1, column) ||
                       isOutside(row, column - 1) || isOutside(row, column + 1);
      if (picture.at(row, column) == kBlank && rim) drawn.at(row, column) = pencilLettered('e');
      if (picture.at(row, column) == kOutside) drawn.at(row, column) = kBlank;
    }
  }
  return drawn;
}

/// A squared distance, weighted for the eye.
int gapBetween(Colour first, Colour second) {
  const auto square = [&](int shift) {
    const auto light = [&](Colour pencil) {
      return static_cast<int>((pencils()[pencil].rgb >> shift) & 0xff);
    };
    return (light(first) - light(second)) * (light(first) - light(second));
  };
  return (3 * square(16)) + (4 * square(8)) + (2 * square(0));
}

/// Returns the pencils that are left, in the order of the box.
std::vector<Colour> mergePencils(Picture& picture, int colours) {
  // About one cell of a neighbouring colour, which is not worth picking up another pencil for.
  constexpr std::int64_t kSlightLoss = 40'000;
  while (true) {
    Cover cells{};
    for (const Colour colour : picture.cells()) ++cells[colour];
    std::vector<Colour> held;
    for (Colour pencil = 1; pencil < kOutside; ++pencil) {
      if (cells[pencil] > 0) held.push_back(pencil);
    }
    std::vector<std::tuple<std::int64_t, Colour, Colour>> merges;
    for (const Colour from : held) {
      for (const Colour into : held) {
        if (from != into) merges.emplace_back(std::int64_t{cells[from]} * gapBetween(from, into), from, into);
      }
    }
    if (merges.empty()) return held;
    const auto [loss, from, into] = *std::ranges::min_element(merges);
    if (std::ssize(held) <= colours && loss > kSlightLoss) return held;
    std::ranges::replace(picture.cells(), from, into);
  }
}

}  // namespace

std::vector<Fit> fitsOf(const Master& master, Size size) {
  // A box that is a tenth smaller must be 1.5% crisper.
  constexpr double kWorthOfSize = 0.15;
  const bool wide = master.width * size.height >= master.height * size.width;
  const int full = wide ? size.width : size.height;
  std::multimap<double, Size, std::greater<>> boxes;
  for (int side = full; side >= full - std::min(full / 10, 2); --side) {
    const int across = wide ? side * master.height / master.width : side * master.width / master.height;
    for (int other = std::max(across, 1); other <= std::min(across + 1, wide ? size.height : size.width);
         ++other) {
      const Size box = wide ? Size{side, other} : Size{other, side};
      boxes.emplace(crispnessOf(master, box) - (kWorthOfSize * (full - side) / full), box);
    }
  }
  std::vector<Fit> fits;
  for (const int inkPercent : {50, 60, 40}) {
    for (const auto& [merit, box] : boxes) fits.push_back({box, inkPercent});
  }
  return fits;
}

nonogram::Artwork rasterise(const Master& master, Fit fit, Size size, int colours) {
  assert(fit.box.width <= size.width && fit.box.height <= size.height);
  Picture drawn = onPaper(sampled(master, fit));
  const std::vector<Colour> held = mergePencils(drawn, colours);

  nonogram::Artwork artwork{Picture(size.width, size.height)};
  std::array<Colour, kOutside> numbers{};
  for (std::size_t i = 0; i < held.size(); ++i) numbers[held[i]] = static_cast<Colour>(i + 1);
  if (colours > 1) {
    artwork.palette = {pencils()[kBlank]};
    for (const Colour pencil : held) artwork.palette.push_back(pencils()[pencil]);
  }
  const int top = (size.height - drawn.height()) / 2;
  const int left = (size.width - drawn.width()) / 2;
  for (int row = 0; row < drawn.height(); ++row) {
    for (int column = 0; column < drawn.width(); ++column)
      artwork.picture.at(top + row, left + column) = numbers[drawn.at(row, column)];
  }
  return artwork;
}

}  // namespace unriddle::gallery
