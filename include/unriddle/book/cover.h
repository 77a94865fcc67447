// The wrap-round cover of a paperback: back, spine and front on one page, with bleed.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/book/book.h"
#include "unriddle/core/context.h"
#include "unriddle/media/render.h"
#include "unriddle/scene/scene.h"

namespace unriddle::book {

enum class Look : std::uint8_t { Bold, Mosaic, Classic, Playful };
enum class Stock : std::uint8_t { White, Cream, Colour };
enum class Printer : std::uint8_t { Kdp, Lulu };

inline constexpr std::array kLooks{Look::Bold, Look::Mosaic, Look::Classic, Look::Playful};
inline constexpr std::array kStocks{Stock::White, Stock::Cream, Stock::Colour};
inline constexpr std::array kPrinters{Printer::Kdp, Printer::Lulu};

constexpr std::string_view nameOf(Look look) {
  constexpr std::array<std::string_view, 4> kNames{"bold", "mosaic", "classic", "playful"};
  return kNames[static_cast<std::size_t>(look)];
}
constexpr std::string_view nameOf(Stock stock) {
  constexpr std::array<std::string_view, 3> kNames{"white", "cream", "colour"};
  return kNames[static_cast<std::size_t>(stock)];
}
constexpr std::string_view nameOf(Printer printer) { return printer == Printer::Kdp ? "kdp" : "lulu"; }

/// From a name such as "teal", or "#rrggbb". Throws InputError, with the names.
scene::Rgb colourNamed(std::string_view name);

inline constexpr int kMostPages = 100'000;
inline constexpr double kThickestSpine = 4;  ///< inches

struct CoverDesign {
  std::optional<Look> look;  ///< by default bold, and playful for children
  std::optional<scene::Rgb> colour;
  std::optional<scene::Rgb> accent;
  std::string back;       ///< Markdown; by default, what the book holds
  int puzzle = 0;         ///< the number of the one to show; 0 leaves the choice to us
  std::string image;      ///< a picture file's bytes, to fill the front in place of the puzzle
  bool lettering = true;  ///< false for an image that has its own title
  bool barcode = false;   ///< print the ISBN's in its room, for a printer that does not

  Stock stock = Stock::White;
  Printer printer = Printer::Kdp;
  std::optional<double> spine;  ///< in points, in place of the printer's formula
  int pages = 0;                ///< of the interior, if they are not to be counted
};

/// Lengths are in points.
struct Cover {
  std::string pdf;
  int pages = 0;  ///< of the interior; 0 if the context ran out
  double width = 0;
  double height = 0;
  double spine = 0;
  std::vector<std::string> warnings;
  scene::Scene drawn = {};
  std::optional<media::Photo> photo = {};  ///< the image, which lies under what is drawn
};

/// Throws InputError, saying what to change, for text that does not fit or an image that cannot be read.
Cover printCover(const Book& book, const CoverDesign& design, const Context& context = {});

/// The same without the PDF. If `frontOnly`, what is drawn is the front as it is once trimmed.
Cover previewCover(const Book& book, const CoverDesign& design, bool frontOnly, const Context& context = {});

}  // namespace unriddle::book
