#pragma once

#include <cairo.h>

#include <memory>
#include <string>
#include <string_view>

#include "unriddle/media/typeface.h"

namespace unriddle::media {

template <auto kDestroy>
struct Destroyer {
  void operator()(auto* object) const { kDestroy(object); }
};

/// Owns one of cairo's objects.
template <class Object, auto kDestroy>
using Owned = std::unique_ptr<Object, Destroyer<kDestroy>>;

using FontOptions = Owned<cairo_font_options_t, cairo_font_options_destroy>;

/// No hinting, so that text is as wide at any scale and on any surface.
FontOptions unhinted();

/// One weight of the typeface.
class Typeface::Font {
 public:
  explicit Font(const char* path);

  /// Text as it is drawn, with accents composed.
  struct Run {
    std::string text;
    double ems;
  };
  /// Throws InputError for a character that the font lacks.
  [[nodiscard]] Run set(std::string_view text) const;

  [[nodiscard]] cairo_font_face_t* face() const { return face_.get(); }

 private:
  Owned<cairo_font_face_t, cairo_font_face_destroy> face_;
  Owned<cairo_scaled_font_t, cairo_scaled_font_destroy> ruler_;
};

}  // namespace unriddle::media
