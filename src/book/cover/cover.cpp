#include "unriddle/book/cover.h"

#include <algorithm>
#include <cmath>

#include "book/cover/parts.h"
#include "book/layout/rules.h"
#include "core/format.h"
#include "unriddle/book/print.h"
#include "unriddle/core/error.h"
#include "unriddle/media/picture.h"
#include "unriddle/media/render.h"

namespace unriddle::book {
namespace {

/// The middle of the image, cut to the shape of the box, on `background` where it is clear.
media::Photo photoFilling(const scene::Box& box, std::string_view file, scene::Rgb background) {
  Image whole;
  try {
    whole = media::decodePicture(file);
  } catch (const InputError& error) {
    throw InputError(format("the cover's image: {}", error.what()));
  }
  const double scale = std::min(whole.width / box.width, whole.height / box.height);
  const auto pixels = [scale](double length) {
    return std::max(1, static_cast<int>(std::lround(length * scale)));
  };
  Image cut{pixels(box.width), pixels(box.height)};
  cut.pixels.reserve(static_cast<std::size_t>(cut.width) * cut.height);
  for (int y = 0; y < cut.height; ++y) {
    for (int x = 0; x < cut.width; ++x) {
      const Pixel pixel = whole.at(x + (whole.width - cut.width) / 2, y + (whole.height - cut.height) / 2);
      const auto blended = [&](int channel, int shift) {
        const int behind = static_cast<int>(background >> shift & 0xff);
        return static_cast<std::uint8_t>((channel * pixel.opacity + behind * (255 - pixel.opacity)) / 255);
      };
      cut.pixels.push_back({blended(pixel.red, 16), blended(pixel.green, 8), blended(pixel.blue, 0)});
    }
  }
  return {std::move(cut), box};
}

void warnIfCoarse(const media::Photo& photo, std::vector<std::string>& warnings) {
  constexpr int kWantedDotsPerInch = 300;
  const long dotsPerInch = std::lround(photo.image.width * kInch / photo.box.width);
  if (dotsPerInch >= kWantedDotsPerInch) return;
  warnings.push_back(
      format("the cover's image prints at {} dpi, and under {} dpi it may look blurred; give one of at least "
             "{:.0f}x{:.0f} pixels",
             dotsPerInch, kWantedDotsPerInch, std::ceil(photo.box.width / kInch * kWantedDotsPerInch),
             std::ceil(photo.box.height / kInch * kWantedDotsPerInch)));
}

}  // namespace

Cover previewCover(const Book& book, const CoverDesign& design, bool frontOnly, const Context& context) {
  if (design.barcode && book.design.isbn.empty()) throw InputError("a barcode needs the book's isbn");
  const int pages = design.pages > 0 ? design.pages + design.pages % 2 : countPages(book, context);
  if (pages == 0) return {};
  const Style style(book.design);
  const Wrap wrap(book.design.trim, pages, design);
  const Look look = design.look.value_or(style.page.children ? Look::Playful : Look::Bold);
  const CoverJob job{book,
                     design,
                     style,
                     wrap,
                     look,
                     coloursOf(design, look),
                     titleOf(book.design, style.words),
                     puzzlesToShow(book, design)};
  Cover cover{"", pages, wrap.width, wrap.height, wrap.spine.width, wrap.warnings};
  const auto needsColour = [](const Section& section) { return isInColour(section); };
  if (design.stock == Stock::Cream && std::any_of(book.sections.begin(), book.sections.end(), needsColour))
    cover.warnings.emplace_back("the book has puzzles in colour, and cream paper takes black ink only");

  scene::Scene page;
  page.rectangle({0, 0, wrap.width, wrap.height}, {.fill = job.colours.main});  // or a seam shows at the fold
  if (design.image.empty()) {
    addFront(page, job);
  } else {
    cover.photo = photoFilling(wrap.wholeFront(), design.image, job.colours.main);
    cover.photo->marksBelow = page.marks.size();
    warnIfCoarse(*cover.photo, cover.warnings);
    if (design.lettering) addLetteringOverImage(page, job);
  }
  if (!frontOnly) addBackAndSpine(page, job);

  const scene::Box shown = frontOnly ? wrap.front : scene::Box{0, 0, wrap.width, wrap.height};
  cover.drawn = {shown.width, shown.height, job.title};
  cover.drawn.place(flattened(std::move(page)), {-shown.left, -shown.top});
  if (cover.photo) {
    cover.photo->box.left -= shown.left;
    cover.photo->box.top -= shown.top;
  }
  return cover;
}

Cover printCover(const Book& book, const CoverDesign& design, const Context& context) {
  Cover cover = previewCover(book, design, false, context);
  if (cover.pages == 0) return {};
  media::PdfWriter pdf((media::Typeface(book.design.fonts)));
  if (book.design.bookmarks) pdf.describe(cover.drawn.description, book.design.author);
  if (!pdf.addPage(cover.drawn, context.forPuzzle(), cover.photo ? &*cover.photo : nullptr)) return {};
  cover.pdf = pdf.finish();
  return cover;
}

}  // namespace unriddle::book
