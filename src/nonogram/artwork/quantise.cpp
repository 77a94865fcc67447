// A few colours from many, by k-means over a coarse histogram. Each next mean starts at the colour that is
// both common and far from the others, and none starts close to another, so a picture that has fewer colours
// than were asked for keeps just those.

#include <algorithm>
#include <cmath>
#include <vector>

#include "nonogram/artwork/histogram.h"

namespace unriddle::nonogram {
namespace {

constexpr int kMeansRounds = 8;

int squaredGap(Pixel first, Pixel second) {
  const auto square = [](int gap) { return gap * gap; };
  return square(first.red - second.red) + square(first.green - second.green) +
         square(first.blue - second.blue);
}

std::size_t nearestOf(const std::vector<Pixel>& means, Pixel colour) {
  const auto closer = [&](Pixel first, Pixel second) {
    return squaredGap(first, colour) < squaredGap(second, colour);
  };
  return std::min_element(means.begin(), means.end(), closer) - means.begin();
}

std::vector<Pixel> firstMeans(const std::vector<Bin>& bins, std::size_t count) {
  // Players must tell the colours apart; but where a few were chosen one by one, they all stay.
  const int leastGap = bins.size() <= count ? 1 : 48 * 48;
  std::vector<Pixel> means;
  while (means.size() < count) {
    const Bin* best = nullptr;
    double bestClaim = 0;
    for (const Bin& bin : bins) {
      const int gap = means.empty() ? leastGap : squaredGap(means[nearestOf(means, bin.colour)], bin.colour);
      const double claim = gap < leastGap ? 0 : gap * std::sqrt(bin.weight);
      if (claim > bestClaim) best = &bin;
      bestClaim = std::max(bestClaim, claim);
    }
    if (best == nullptr) break;
    means.push_back(best->colour);
  }
  return means;
}

void refineMeans(std::vector<Pixel>& means, const std::vector<Bin>& bins) {
  for (int round = 0; round < kMeansRounds; ++round) {
    std::vector<Blend> blends(means.size());
    for (const Bin& bin : bins) blends[nearestOf(means, bin.colour)].add(bin.colour, bin.weight);
    for (std::size_t mean = 0; mean < means.size(); ++mean) {
      if (blends[mean].weight > 0) means[mean] = blends[mean].mean();
    }
  }
}

/// Moves the background to the front: white, or else the colour of most of the border, or else white that no
/// pixel has if there is room for it, or else the lightest.
void putPaperFirst(std::vector<Pixel>& means, const Image& image, std::size_t count) {
  constexpr Pixel kWhite{255, 255, 255};
  std::vector<int> onBorder(means.size());
  for (int x = 0; x < image.width; ++x) {
    for (const int y : {0, image.height - 1}) ++onBorder[nearestOf(means, image.at(x, y))];
  }
  for (int y = 0; y < image.height; ++y) {
    for (const int x : {0, image.width - 1}) ++onBorder[nearestOf(means, image.at(x, y))];
  }
  const auto commonest = std::max_element(onBorder.begin(), onBorder.end());
  std::size_t paper = nearestOf(means, kWhite);
  if (squaredGap(means[paper], kWhite) > 48 * 48) {
    if (means.size() > 1 && *commonest / 3 >= (image.width + image.height) / 2) {
      paper = commonest - onBorder.begin();
    } else if (means.size() < count) {
      paper = means.size();
      means.push_back(kWhite);
    }
  }
  std::swap(means.front(), means[paper]);
}

}  // namespace

Artwork inColours(const Image& image, int colours, Meter& meter) {
  const auto bins = binsOf(image, meter);
  auto means = firstMeans(bins, colours + 1);
  refineMeans(means, bins);
  putPaperFirst(means, image, colours + 1);

  Artwork artwork{
      paintedByBin(
          image, bins, [&](Pixel colour) { return static_cast<Colour>(nearestOf(means, colour)); }, meter),
      {}};
  for (const Pixel mean : means) {
    artwork.palette.push_back(
        {"", ' ', static_cast<std::uint32_t>((mean.red << 16) | (mean.green << 8) | mean.blue)});
  }
  return artwork;
}

}  // namespace unriddle::nonogram
