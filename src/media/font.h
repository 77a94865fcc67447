#pragma once

#include <cairo.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/media/typeface.h"

struct hb_font_t;

namespace unriddle::media {

template <auto kDestroy>
struct Destroyer {
  void operator()(auto* object) const { kDestroy(object); }
};

/// Owns one of cairo's or HarfBuzz's objects.
template <class Object, auto kDestroy>
using Owned = std::unique_ptr<Object, Destroyer<kDestroy>>;

/// A font file in memory. `owner` is null for one that is built in.
struct FontBytes {
  std::string_view bytes;
  std::shared_ptr<const std::string> owner;
};

/// How a style is made from a file that lacks it.
struct Synthesis {
  bool thicken = false;
  bool slant = false;
};

/// One style of the typeface.
class Typeface::Font {
 public:
  Font(const FontBytes& file, Synthesis synthesis);

  /// Shaped text. Lengths are in ems, from the start of the baseline.
  struct Run {
    std::string text;
    std::vector<cairo_glyph_t> glyphs;
    std::vector<cairo_text_cluster_t>
        clusters;  ///< which glyphs stand for which bytes, for copying from a PDF
    bool rightToLeft = false;
    double ems = 0;
  };
  /// Throws InputError for a character that the font lacks.
  [[nodiscard]] Run set(std::string_view text) const;

  [[nodiscard]] cairo_font_face_t* face() const { return face_.get(); }
  /// In ems.
  [[nodiscard]] double capHeight() const { return capHeight_; }

 private:
  [[noreturn]] void refuseFirstOf(std::string_view rest, std::string_view text) const;

  FontBytes file_;
  Synthesis synthesis_;
  Owned<cairo_font_face_t, cairo_font_face_destroy> face_;
  std::shared_ptr<hb_font_t> shaper_;
  double unitsPerEm_ = 0;
  double capHeight_ = scene::kCapHeight;
};

}  // namespace unriddle::media
