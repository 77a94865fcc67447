// Quantising to a fixed palette, by backward elimination: start with the whole box of pencils, and put back
// the one that would be missed least until few enough are left. Hue counts for more than lightness, so that
// every green leaf gets the green pencil.

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <vector>

#include "nonogram/artwork/histogram.h"

namespace unriddle::nonogram {
namespace {

/// A squared distance in luma and two opponent colours. Chroma goes in by its square root, which spreads the
/// pale colours out by hue and draws the vivid ones together.
double perceivedGap(Pixel first, Pixel second) {
  const auto placeOf = [](Pixel pixel) {
    const double redGreen = pixel.red - pixel.green;
    const double yellowBlue = (0.577 * (pixel.red + pixel.green)) - (1.155 * pixel.blue);
    const double chroma = std::sqrt((redGreen * redGreen) + (yellowBlue * yellowBlue));
    const double scale = 16 / std::sqrt(chroma + 60);
    return std::array{1.2 * greyOf(pixel), scale * redGreen, scale * yellowBlue};
  };
  const auto one = placeOf(first);
  const auto other = placeOf(second);
  double sum = 0;
  for (std::size_t axis = 0; axis < one.size(); ++axis)
    sum += (one[axis] - other[axis]) * (one[axis] - other[axis]);
  return sum;
}

/// The pencils in hand. The paper is always among them.
class PencilChoice {
 public:
  PencilChoice(const std::vector<Bin>& bins, int colours) {
    for (std::size_t pencil = 0; pencil < pencils().size(); ++pencil)
      held_.push_back(static_cast<Colour>(pencil));
    std::vector<Gaps> gaps;
    gaps.reserve(bins.size());
    double pixels = 0;
    for (const Bin& bin : bins) {
      gaps.push_back(gapsOf(bin.colour));
      pixels += bin.weight;
    }
    while (held_.size() > 2) {
      const std::vector<double> losses = lossesOf(bins, gaps);
      const Colour spare = *std::ranges::min_element(held_.begin() + 1, held_.end(), {},
                                                     [&](Colour pencil) { return losses[pencil]; });
      if (std::ssize(held_) <= colours + 1 && losses[spare] > kFringeLoss * pixels) break;
      std::erase(held_, spare);
    }
  }

  [[nodiscard]] Colour nearestTo(Pixel colour) const {
    const Gaps gaps = gapsOf(colour);
    return *std::ranges::min_element(held_, {}, [&](Colour pencil) { return gaps[pencil]; });
  }

 private:
  using Gaps = std::vector<double>;

  /// A pencil that is missed less than this, for each pixel, draws only the blurred fringes between others.
  static constexpr double kFringeLoss = 4;

  static Gaps gapsOf(Pixel colour) {
    Gaps gaps;
    for (const Ink& pencil : pencils()) gaps.push_back(perceivedGap(colour, pixelOf(pencil.rgb)));
    // A wrong colour spoils a picture less than a hole in it does.
    gaps[kBlank] *= 2;
    return gaps;
  }

  /// For each pencil, what its pixels would lose by taking their second choice.
  [[nodiscard]] std::vector<double> lossesOf(const std::vector<Bin>& bins,
                                             const std::vector<Gaps>& gaps) const {
    std::vector<double> losses(pencils().size());
    std::vector<Colour> order = held_;
    for (std::size_t bin = 0; bin < bins.size(); ++bin) {
      const Gaps& gap = gaps[bin];
      std::ranges::partial_sort(order, order.begin() + 2, {},
                                [&](Colour pencil) { return std::pair(gap[pencil], pencil); });
      losses[order[0]] += bins[bin].weight * (gap[order[1]] - gap[order[0]]);
    }
    return losses;
  }

  std::vector<Colour> held_;
};

bool isAlike(Pixel first, Pixel second) { return perceivedGap(first, second) < 24 * 24; }

/// The colour of three quarters of the border, unless the picture has white for its paper.
std::optional<Pixel> backgroundOf(const Image& image) {
  std::vector<Pixel> border;
  for (int x = 0; x < image.width; ++x)
    border.insert(border.end(), {image.at(x, 0), image.at(x, image.height - 1)});
  for (int y = 0; y < image.height; ++y)
    border.insert(border.end(), {image.at(0, y), image.at(image.width - 1, y)});
  const Pixel corner = border.front();
  const auto alike = std::ranges::count_if(border, [&](Pixel pixel) { return isAlike(pixel, corner); });
  if (alike * 4 < std::ssize(border) * 3 || isAlike(corner, pixelOf(0xFFFFFF))) return std::nullopt;
  return corner;
}

/// With the background as paper, what was white has to be drawn.
Pixel againstPaper(Pixel colour, std::optional<Pixel> background) {
  constexpr Pixel kWhite{255, 255, 255};
  constexpr Pixel kGrey{160, 160, 160};
  if (!background) return colour;
  return isAlike(colour, *background) ? kWhite : isAlike(colour, kWhite) ? kGrey : colour;
}

}  // namespace

Artwork inPencils(const Image& image, int colours, Meter& meter) {
  const std::vector<Bin> bins = binsOf(image, meter);
  const auto background = backgroundOf(image);
  std::vector<Bin> onPaper = bins;
  for (Bin& bin : onPaper) bin.colour = againstPaper(bin.colour, background);
  const PencilChoice choice(onPaper, colours);
  const auto choose = [&](Pixel colour) { return choice.nearestTo(againstPaper(colour, background)); };
  return {paintedByBin(image, bins, choose, meter), pencils()};
}

Artwork inPencils(Artwork artwork, int colours) {
  // Each mark was meant as a colour of its own, so each gets a pencil of its own while they last.
  std::vector<Colour> numbers(artwork.palette.size(), kBlank);
  std::vector<Colour> taken;
  for (std::size_t colour = 1; colour < numbers.size(); ++colour) {
    const bool mayTakeNew = std::ssize(taken) < std::min<std::ptrdiff_t>(colours, std::ssize(pencils()) - 1);
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t pencil = 1; pencil < pencils().size(); ++pencil) {
      if ((std::ranges::count(taken, pencil) == 0) != mayTakeNew) continue;
      const double gap = perceivedGap(pixelOf(artwork.palette[colour].rgb), pixelOf(pencils()[pencil].rgb));
      if (gap < least) numbers[colour] = static_cast<Colour>(pencil);
      least = std::min(least, gap);
    }
    if (mayTakeNew) taken.push_back(numbers[colour]);
  }
  for (Colour& cell : artwork.picture.cells()) cell = numbers[cell];
  artwork.palette = pencils();
  return artwork;
}

}  // namespace unriddle::nonogram
