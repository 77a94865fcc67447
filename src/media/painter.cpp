#include "media/painter.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <numbers>
#include <stdexcept>

#include "core/format.h"

namespace unriddle::media {

void requireSuccess(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(format("cairo: {}", cairo_status_to_string(status)));
}

cairo_status_t Output::append(void* output, const unsigned char* bytes, unsigned length) {
  constexpr std::size_t kBytesBetweenChecks = 1024;
  auto& [text, context] = *static_cast<Output*>(output);
  if (text.size() % kBytesBetweenChecks + length >= kBytesBetweenChecks && context.stopped())
    return CAIRO_STATUS_WRITE_ERROR;
  try {
    text.append(reinterpret_cast<const char*>(bytes), length);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

Painter::Painter(cairo_surface_t* surface, const Typeface& typeface, double scale)
    : owner_(cairo_create(surface)), canvas_(owner_.get()), typeface_(&typeface) {
  cairo_scale(canvas_, scale, scale);
  // No hinting, so that text is as wide at any scale and on any surface.
  const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(canvas_, options.get());
}

bool Painter::paint(const scene::Scene& scene, const Photo* photo, const Context& context) {
  const std::span marks(scene.marks);
  const std::size_t below = photo != nullptr ? photo->marksBelow : 0;
  assert(below <= marks.size());
  if (!paint(marks.first(below), context)) return false;
  if (photo != nullptr) paint(*photo);
  return paint(marks.subspan(below), context);
}

bool Painter::paint(std::span<const scene::Mark> marks, const Context& context) {
  for (const scene::Mark& mark : marks) {
    if (context.stopped()) return false;
    std::visit([this](const auto& shape) { draw(shape); }, mark);
  }
  requireSuccess(cairo_status(canvas_));
  return true;
}

void Painter::paint(const Photo& photo) {
  const Image& image = photo.image;
  const Surface pixels(cairo_image_surface_create(CAIRO_FORMAT_RGB24, image.width, image.height));
  requireSuccess(cairo_surface_status(pixels.get()));
  auto* out = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(pixels.get()));
  for (const Pixel& pixel : image.pixels) *out++ = pixel.red << 16 | pixel.green << 8 | pixel.blue;
  cairo_surface_mark_dirty(pixels.get());

  cairo_save(canvas_);
  cairo_translate(canvas_, photo.box.left, photo.box.top);
  cairo_scale(canvas_, photo.box.width / image.width, photo.box.height / image.height);
  cairo_set_source_surface(canvas_, pixels.get(), 0, 0);
  cairo_paint(canvas_);
  cairo_restore(canvas_);
}

void Painter::claim(const scene::Scene& page) {
  // One path of two specks, beyond opposite corners.
  const double beyond = std::max(page.width, page.height) / 100;
  cairo_rectangle(canvas_, -2 * beyond, -2 * beyond, beyond, beyond);
  cairo_rectangle(canvas_, page.width + beyond, page.height + beyond, beyond, beyond);
  apply({.fill = scene::kWhite});
}

void Painter::erase() {
  cairo_set_operator(canvas_, CAIRO_OPERATOR_CLEAR);
  cairo_paint(canvas_);
}

void Painter::draw(const scene::Path& path) {
  for (const scene::Point& point : path.points) cairo_line_to(canvas_, point.x, point.y);
  if (path.closed) cairo_close_path(canvas_);
  apply(path.paint);
}

void Painter::draw(const scene::Rectangle& rectangle) {
  const double radius = rectangle.cornerRadius;
  const scene::Box box = rectangle.box.inset(radius);
  if (radius == 0) {
    cairo_rectangle(canvas_, box.left, box.top, box.width, box.height);
  } else {
    constexpr double kQuarter = std::numbers::pi / 2;
    cairo_arc(canvas_, box.right(), box.bottom(), radius, 0, kQuarter);
    cairo_arc(canvas_, box.left, box.bottom(), radius, kQuarter, 2 * kQuarter);
    cairo_arc(canvas_, box.left, box.top, radius, 2 * kQuarter, 3 * kQuarter);
    cairo_arc(canvas_, box.right(), box.top, radius, 3 * kQuarter, 4 * kQuarter);
    cairo_close_path(canvas_);
  }
  apply(rectangle.paint);
}

void Painter::draw(const scene::Circle& circle) {
  cairo_arc(canvas_, circle.centre.x, circle.centre.y, circle.radius, 0, 2 * std::numbers::pi);
  cairo_close_path(canvas_);
  apply(circle.paint);
}

void Painter::draw(const scene::Text& text) {
  const scene::Type& type = text.type;
  const Typeface::Font& font = typeface_->fontFor(type);
  Typeface::Font::Run run = font.set(text.text);
  if (run.glyphs.empty()) return;
  const double shareLeftOfPoint = static_cast<int>(type.align) / 2.0;
  const scene::Point start{-shareLeftOfPoint * run.ems,
                           text.centred ? (font.capHeight() - scene::kCapHeight) / 2 : 0};
  for (cairo_glyph_t& glyph : run.glyphs) {
    glyph.x = (start.x + glyph.x) * type.size;
    glyph.y = (start.y + glyph.y) * type.size;
  }
  cairo_matrix_t upright;
  cairo_get_matrix(canvas_, &upright);
  cairo_translate(canvas_, text.at.x, text.at.y);
  if (type.angle != 0) cairo_rotate(canvas_, type.angle * std::numbers::pi / 180);
  useColour(type.colour);
  cairo_set_font_face(canvas_, font.face());
  cairo_set_font_size(canvas_, type.size);
  cairo_show_text_glyphs(canvas_, run.text.data(), static_cast<int>(run.text.size()), run.glyphs.data(),
                         static_cast<int>(run.glyphs.size()), run.clusters.data(),
                         static_cast<int>(run.clusters.size()),
                         run.rightToLeft ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t{});
  cairo_set_matrix(canvas_, &upright);
}

void Painter::apply(const scene::Paint& paint) {
  if (paint.fill) {
    useColour(*paint.fill, paint.opacity);
    cairo_fill_preserve(canvas_);
  }
  if (const auto& pen = paint.pen) {
    const std::array dashes{pen->dash, pen->gap > 0 ? pen->gap : pen->dash};
    useColour(pen->colour, pen->opacity);
    cairo_set_line_width(canvas_, pen->width);
    cairo_set_line_cap(canvas_, pen->round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join(canvas_, pen->round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    cairo_set_dash(canvas_, dashes.data(), pen->dash > 0 ? 2 : 0, 0);
    cairo_stroke(canvas_);
  }
  cairo_new_path(canvas_);
}

void Painter::useColour(scene::Rgb colour, double opacity) {
  const auto channel = [colour](int shift) { return ((colour >> shift) & 0xff) / 255.0; };
  cairo_set_source_rgba(canvas_, channel(16), channel(8), channel(0), opacity);
}

}  // namespace unriddle::media
