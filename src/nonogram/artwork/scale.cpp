// Scaling. A line that is thinner than half a cell loses every vote, so a cell also goes to a stroke that
// runs through it: one that spans half the cell, and covers more of it than of the cells on either side. That
// holds for one cell across a line, and not along the edge of a large shape. It keeps thin gaps in the same
// way.

#include <algorithm>
#include <array>
#include <vector>

#include "nonogram/artwork/pixels.h"

namespace unriddle::nonogram {
namespace {

/// How ink, or else paper, lies in a cell.
struct Cover {
  float share = 0;
  bool spansAcross = false;
  bool spansDown = false;
};

struct Tally {
  std::array<Cover, 2> covers;  ///< of paper, and of ink
  Colour commonestInk = kFilled;
};

Tally tallyOf(const Picture& pixels, PixelRange across, PixelRange down, Meter& meter) {
  std::array<int, kMaxColours + 1> counts{};
  std::vector<int> inkInColumn(across.count());
  std::vector<int> inkInRow(down.count());
  for (int y = down.begin; y < down.end; ++y) {
    meter.spend(kEffortPerPixel * across.count());
    for (int x = across.begin; x < across.end; ++x) {
      const Colour colour = pixels.at(y, x);
      ++counts[colour];
      inkInColumn[x - across.begin] += colour != kBlank ? 1 : 0;
      inkInRow[y - down.begin] += colour != kBlank ? 1 : 0;
    }
  }
  const auto spans = [](const std::vector<int>& ink, int absent) {
    return std::count(ink.begin(), ink.end(), absent) * 2 <= std::ssize(ink);
  };
  const float paper = static_cast<float>(counts[kBlank]) / static_cast<float>(across.count() * down.count());
  return {{Cover{paper, spans(inkInColumn, down.count()), spans(inkInRow, across.count())},
           Cover{1 - paper, spans(inkInColumn, 0), spans(inkInRow, 0)}},
          static_cast<Colour>(std::max_element(counts.begin() + 1, counts.end()) - counts.begin())};
}

bool holdsStroke(const Grid<Tally>& tallies, int row, int column, bool ofInk) {
  const Cover own = tallies.at(row, column).covers[ofInk ? 1 : 0];
  if (own.share > 0.75F) return false;
  const auto shareAt = [&](int otherRow, int otherColumn) {
    const bool inside =
        otherRow >= 0 && otherRow < tallies.height() && otherColumn >= 0 && otherColumn < tallies.width();
    if (!inside) return ofInk ? 0.0F : 1.0F;
    return tallies.at(otherRow, otherColumn).covers[ofInk ? 1 : 0].share;
  };
  const auto isRidge = [&](float before, float after) {
    return own.share > before && own.share >= after && own.share > 1.5F * std::min(before, after);
  };
  return (own.spansAcross && isRidge(shareAt(row - 1, column), shareAt(row + 1, column))) ||
         (own.spansDown && isRidge(shareAt(row, column - 1), shareAt(row, column + 1)));
}

}  // namespace

Picture scaledKeepingLines(const Picture& pixels, Size size, Meter& meter) {
  if (size == Size{pixels.width(), pixels.height()}) return pixels;
  Grid<Tally> tallies(size.width, size.height);
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      tallies.at(row, column) =
          tallyOf(pixels, {column, size.width, pixels.width()}, {row, size.height, pixels.height()}, meter);
    }
  }
  Picture picture(size.width, size.height);
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      const Tally& tally = tallies.at(row, column);
      const bool mostlyInk = tally.covers[1].share >= 0.5F;
      const bool inked =
          holdsStroke(tallies, row, column, true) || (mostlyInk && !holdsStroke(tallies, row, column, false));
      picture.at(row, column) = inked ? tally.commonestInk : kBlank;
    }
  }
  return picture;
}

Image averagedTo(const Image& image, Size size, Meter& meter) {
  Image averaged{size.width, size.height, {}};
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      const PixelRange across(column, size.width, image.width);
      const PixelRange down(row, size.height, image.height);
      std::array<std::int64_t, 3> sum{};
      for (int y = down.begin; y < down.end; ++y) {
        meter.spend(kEffortPerPixel * across.count());
        for (int x = across.begin; x < across.end; ++x) {
          const Pixel pixel = image.at(x, y);
          sum = {sum[0] + pixel.red, sum[1] + pixel.green, sum[2] + pixel.blue};
        }
      }
      const auto mean = [&](int light) {
        return static_cast<std::uint8_t>(sum[light] / across.count() / down.count());
      };
      averaged.pixels.push_back({mean(0), mean(1), mean(2)});
    }
  }
  return averaged;
}

}  // namespace unriddle::nonogram
