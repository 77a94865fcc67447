// What PDF and PNG share: a scene's marks on a cairo surface, and the surface's bytes in a string.
#pragma once

#include <span>
#include <string>

#include "media/font.h"
#include "unriddle/core/context.h"
#include "unriddle/media/render.h"

namespace unriddle::media {

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;

void requireSuccess(cairo_status_t status);

/// Gathers what cairo writes. Once the context has run out it refuses, which makes cairo give up.
struct Output {
  std::string bytes;
  Context context;

  static cairo_status_t append(void* output, const unsigned char* bytes, unsigned length);
};

class Painter {
 public:
  Painter(cairo_surface_t* surface, const Typeface& typeface, double scale);

  /// False if the context ran out.
  bool paint(const scene::Scene& scene, const Photo* photo, const Context& context);
  /// Draws an unseen mark whose box holds the page. A PDF surface keeps the union of its marks' boxes, and
  /// pays for each piece of it at every mark; drawn first, this keeps it in one piece.
  void claim(const scene::Scene& page);
  void erase();

 private:
  bool paint(std::span<const scene::Mark> marks, const Context& context);
  void paint(const Photo& photo);
  void draw(const scene::Path& path);
  void draw(const scene::Rectangle& rectangle);
  void draw(const scene::Circle& circle);
  void draw(const scene::Text& text);
  void apply(const scene::Paint& paint);
  void useColour(scene::Rgb colour, double opacity = 1);

  Owned<cairo_t, cairo_destroy> owner_;
  cairo_t* canvas_;
  const Typeface* typeface_;
};

}  // namespace unriddle::media
