// From text art or pixels to the cells of a puzzle.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/core/image.h"
#include "unriddle/nonogram/puzzle.h"

namespace unriddle::nonogram {

struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

/// In pixels of the upright picture, or characters of the text, from 0 at the top left.
struct Area {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
};

struct ArtworkOptions {
  /// The picture is scaled to fit, in proportion. Without it, text art and pixel art keep their own size,
  /// and anything else gets `kUsualSide` cells on its longer side.
  std::optional<Size> size = {};
  bool pad = true;  ///< fill the rest of `size` with blanks, the picture in the middle
  std::optional<Area> crop = {};
  bool trim = false;  ///< drop blank margins before scaling
  bool invert = false;
  std::optional<int> threshold = {};  ///< greys below this are filled; 0 is black and 255 white
  int colours = 1;                    ///< at most, besides the blank
  bool pencils = false;               ///< several colours are chosen from `pencils()`, and the paper is white
  std::string blank = {};             ///< the mark of text art that is the blank, if it is not a usual one
};

inline constexpr int kUsualSide = 30;

struct Artwork {
  Picture picture;
  Palette palette = blackAndWhite();
  std::string remark = {};  ///< on any change of size that the options did not ask for
  Credits credits = {};     ///< as the file gives them
};

/// White, and then twelve colours that any box of pencils has. Each has a letter from a to z.
const Palette& pencils();

/// Throws InputError for options that do not suit the image, or each other.
Artwork artworkOf(Image image, const ArtworkOptions& options = {});
/// Nothing if the context ran out.
std::optional<Artwork> artworkOf(Image image, const ArtworkOptions& options, const Context& context);

/// Text art, or a picture as JSON. `.` and a space are blank; in a picture without those, so is `0`, `-`, `_`
/// or a light shade. Any other mark is filled or, with several colours, a colour.
Artwork artworkOfText(std::string_view bytes, const ArtworkOptions& options = {});
/// The same for JSON that may hold several pictures.
std::vector<Artwork> artworksOfText(std::string_view bytes, const ArtworkOptions& options = {});

}  // namespace unriddle::nonogram
