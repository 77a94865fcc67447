// The order of the stages. A drawing gets its colours at full size and is scaled afterwards, which keeps its
// thin lines; a photograph is averaged down first, which calms its grain.

#include "unriddle/nonogram/artwork.h"

#include <algorithm>
#include <utility>

#include "core/format.h"
#include "nonogram/artwork/data_art.h"
#include "nonogram/artwork/pixels.h"
#include "nonogram/artwork/text_art.h"
#include "nonogram/inks.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"

namespace unriddle::nonogram {
namespace {

// A picture up to this size is taken to be pixel art.
constexpr int kLargestPixelArt = 128;

void requireSuitable(const ArtworkOptions& options, Size whole) {
  const auto fits = [](int side) { return side >= 1 && side <= kMaxSide; };
  if (options.size && !(fits(options.size->width) && fits(options.size->height))) {
    throw InputError(format("each side of the size must be from 1 to {}", kMaxSide));
  }
  if (options.colours < 1 || options.colours > kMaxColours) {
    throw InputError(format("the number of colours must be from 1 to {}", kMaxColours));
  }
  if (options.colours > 1 && (options.invert || options.threshold)) {
    throw InputError("inverting and a threshold are for black and white; leave them out, or the colours");
  }
  const Area area = options.crop.value_or(Area{0, 0, whole.width, whole.height});
  if (area.left < 0 || area.top < 0 || area.width < 1 || area.height < 1 ||
      area.width > whole.width - area.left || area.height > whole.height - area.top) {
    throw InputError(format("the crop {}x{}+{}+{} does not lie within the picture, which is {}x{}",
                            area.width, area.height, area.left, area.top, whole.width, whole.height));
  }
}

/// The area may reach beyond the picture, where it is blank.
Picture partOf(const Picture& picture, Area area, Meter& meter) {
  Picture part(area.width, area.height);
  for (int row = std::max(0, area.top); row < std::min(picture.height(), area.top + area.height); ++row) {
    meter.spend(area.width);
    for (int column = std::max(0, area.left); column < std::min(picture.width(), area.left + area.width);
         ++column) {
      part.at(row - area.top, column - area.left) = picture.at(row, column);
    }
  }
  return part;
}

Image partOf(const Image& image, Area area, Meter& meter) {
  Image part{area.width, area.height, {}, image.bitmap};
  part.pixels.reserve(static_cast<std::size_t>(area.width) * area.height);
  for (int y = area.top; y < area.top + area.height; ++y) {
    meter.spend(kEffortPerPixel * area.width);
    for (int x = area.left; x < area.left + area.width; ++x) part.pixels.push_back(image.at(x, y));
  }
  return part;
}

/// The smallest area with all the ink; the whole picture if there is none.
Area inkedArea(const Picture& picture, Meter& meter) {
  Area area{picture.width(), picture.height(), 0, 0};
  int right = 0;
  int bottom = 0;
  for (int row = 0; row < picture.height(); ++row) {
    meter.spend(picture.width());
    for (int column = 0; column < picture.width(); ++column) {
      if (picture.at(row, column) == kBlank) continue;
      area = {std::min(area.left, column), std::min(area.top, row)};
      right = std::max(right, column + 1);
      bottom = row + 1;
    }
  }
  if (right == 0) return {0, 0, picture.width(), picture.height()};
  return {area.left, area.top, right - area.left, bottom - area.top};
}

Size fittedInto(Size bounds, std::int64_t width, std::int64_t height) {
  const auto scaled = [](std::int64_t side, std::int64_t to, std::int64_t from) {
    return std::max(1, static_cast<int>(((side * to) + (from / 2)) / from));
  };
  if (width * bounds.height >= height * bounds.width)
    return {bounds.width, scaled(height, bounds.width, width)};
  return {scaled(width, bounds.height, height), bounds.height};
}

void invertInk(Picture& picture) {
  for (Colour& cell : picture.cells()) cell = cell == kBlank ? kFilled : kBlank;
}

/// Keeps the colours that some cell has, in the order in which the rows meet them.
void tidyPalette(Artwork& artwork) {
  Palette used{artwork.palette[kBlank]};
  std::vector<Colour> numbers(artwork.palette.size(), kBlank);
  for (Colour& cell : artwork.picture.cells()) {
    if (cell != kBlank && numbers[cell] == kBlank) {
      numbers[cell] = static_cast<Colour>(used.size());
      used.push_back(artwork.palette[cell]);
    }
    cell = numbers[cell];
  }
  if (used.size() == 1) used.push_back(blackAndWhite().back());
  labelInks(used);
  // These are the letters that the puzzle's .non text will have.
  artwork.palette = used.size() > 2 ? withNonLetters(used) : used;
}

/// From a cell for every pixel or character to the finished picture.
Artwork finishedArtwork(Artwork artwork, const ArtworkOptions& options, Meter& meter) {
  Picture& picture = artwork.picture;
  if (options.invert) invertInk(picture);
  if (options.trim) picture = partOf(picture, inkedArea(picture, meter), meter);
  if (options.size) {
    const Size size = *options.size;
    picture = scaledKeepingLines(picture, fittedInto(size, picture.width(), picture.height()), meter);
    const Area padded{(picture.width() - size.width) / 2, (picture.height() - size.height) / 2, size.width,
                      size.height};
    if (options.pad) picture = partOf(picture, padded, meter);
  }
  if (picture.width() > kMaxSide || picture.height() > kMaxSide) {
    throw InputError(format("the picture is {}x{}, and a nonogram has at most {} cells a side; give --size",
                            picture.width(), picture.height(), kMaxSide));
  }
  tidyPalette(artwork);
  return artwork;
}

Artwork artworkOfImage(Image image, const ArtworkOptions& options, Meter& meter) {
  requireSuitable(options, {image.width, image.height});
  Credits credits{.title = image.title, .author = image.author};
  if (options.crop) image = partOf(image, *options.crop, meter);
  layOnPaper(image, options, meter);

  std::string remark;
  if (auto art = originalPixelArt(image, meter)) {
    remark = format("the {}x{} picture is {}x{} pixel art, enlarged", image.width, image.height, art->width,
                    art->height);
    image = std::move(*art);
  }
  const bool pixelArt = image.bitmap || std::max(image.width, image.height) <= kLargestPixelArt;
  ArtworkOptions settled = options;
  if (!options.size && !pixelArt) {
    settled.size = {kUsualSide, kUsualSide};
    settled.pad = false;
    remark = format("the {}x{} picture is scaled to {} cells", image.width, image.height, kUsualSide);
  }
  if (settled.size && !image.bitmap && !isDrawing(image, meter)) {
    image = averagedTo(image, fittedInto(*settled.size, image.width, image.height), meter);
    if (options.colours == 1 && !options.threshold) image = withLocalContrast(image);
  }
  Artwork artwork = options.colours == 1 ? inBlackAndWhite(image, options.threshold, meter)
                    : options.pencils    ? inPencils(image, options.colours, meter)
                                         : inColours(image, options.colours, meter);
  if (!options.size && !remark.empty()) artwork.remark = remark + "; --size chooses another size";
  artwork.credits = std::move(credits);
  return finishedArtwork(std::move(artwork), settled, meter);
}

}  // namespace

Artwork artworkOf(Image image, const ArtworkOptions& options) {
  return artworkOf(std::move(image), options, Context()).value();
}

std::optional<Artwork> artworkOf(Image image, const ArtworkOptions& options, const Context& context) {
  std::optional<Artwork> artwork;
  Meter meter(context);
  finishes([&] { artwork = artworkOfImage(std::move(image), options, meter); });
  return artwork;
}

std::vector<Artwork> artworksOfText(std::string_view bytes, const ArtworkOptions& options) {
  const std::string text = decodeText(bytes);
  std::vector<Artwork> artworks =
      isDataArt(text) ? readDataArt(text, options) : std::vector{readTextArt(text, options)};
  const Context unlimited;
  Meter meter(unlimited);
  for (Artwork& artwork : artworks) {
    requireSuitable(options, {artwork.picture.width(), artwork.picture.height()});
    if (options.crop) artwork.picture = partOf(artwork.picture, *options.crop, meter);
    if (options.pencils && options.colours > 1) artwork = inPencils(std::move(artwork), options.colours);
    artwork = finishedArtwork(std::move(artwork), options, meter);
  }
  return artworks;
}

Artwork artworkOfText(std::string_view bytes, const ArtworkOptions& options) {
  std::vector<Artwork> artworks = artworksOfText(bytes, options);
  if (artworks.size() > 1)
    throw InputError(format("the file holds {} pictures; give each a file of its own", artworks.size()));
  return std::move(artworks.front());
}

}  // namespace unriddle::nonogram
