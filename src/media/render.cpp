#include "unriddle/media/render.h"

#include <cairo-pdf.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include "core/format.h"
#include "core/text.h"
#include "media/font.h"

namespace unriddle::media {
namespace {

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;

void requireSuccess(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(format("cairo: {}", cairo_status_to_string(status)));
}

cairo_status_t appendToString(void* text, const unsigned char* bytes, unsigned length) {
  try {
    static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), length);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

class Painter {
 public:
  Painter(cairo_surface_t* surface, const Typeface& typeface, double scale = 1)
      : owner_(cairo_create(surface)), canvas_(owner_.get()), typeface_(&typeface) {
    cairo_scale(canvas_, scale, scale);
    cairo_set_font_options(canvas_, unhinted().get());
  }

  void whiten() {
    useColour(scene::kWhite);
    cairo_paint(canvas_);
  }

  void paint(const scene::Scene& scene) {
    for (const scene::Mark& mark : scene.marks) std::visit([this](const auto& shape) { draw(shape); }, mark);
    requireSuccess(cairo_status(canvas_));
  }

 private:
  void draw(const scene::Path& path) {
    for (const scene::Point& point : path.points) cairo_line_to(canvas_, point.x, point.y);
    if (path.closed) cairo_close_path(canvas_);
    apply(path.paint);
  }

  void draw(const scene::Rectangle& rectangle) {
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

  void draw(const scene::Circle& circle) {
    cairo_arc(canvas_, circle.centre.x, circle.centre.y, circle.radius, 0, 2 * std::numbers::pi);
    cairo_close_path(canvas_);
    apply(circle.paint);
  }

  void draw(const scene::Text& text) {
    const scene::Type& type = text.type;
    const Typeface::Font& font = typeface_->font(type.bold);
    const Typeface::Font::Run run = font.set(text.text);
    const double shareLeftOfPoint = static_cast<int>(type.align) / 2.0;
    useColour(type.colour);
    cairo_set_font_face(canvas_, font.face());
    cairo_set_font_size(canvas_, type.size);
    cairo_move_to(canvas_, text.at.x - shareLeftOfPoint * run.ems * type.size, text.at.y);
    cairo_show_text(canvas_, run.text.c_str());
    cairo_new_path(canvas_);
  }

  void apply(const scene::Paint& paint) {
    if (paint.fill) {
      useColour(*paint.fill);
      cairo_fill_preserve(canvas_);
    }
    if (const auto& pen = paint.pen) {
      useColour(pen->colour);
      cairo_set_line_width(canvas_, pen->width);
      cairo_set_line_cap(canvas_, pen->round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
      cairo_set_line_join(canvas_, pen->round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
      cairo_set_dash(canvas_, &pen->dash, pen->dash > 0 ? 1 : 0, 0);
      cairo_stroke(canvas_);
    }
    cairo_new_path(canvas_);
  }

  void useColour(scene::Rgb colour) {
    const auto channel = [colour](int shift) { return ((colour >> shift) & 0xff) / 255.0; };
    cairo_set_source_rgb(canvas_, channel(16), channel(8), channel(0));
  }

  Owned<cairo_t, cairo_destroy> owner_;
  cairo_t* canvas_;
  const Typeface* typeface_;
};

}  // namespace

std::string toPng(const scene::Scene& scene, const Typeface& typeface, double dotsPerInch) {
  constexpr double kMostPixelsDrawn = 100e6;
  constexpr double kLongestSide = 32000;  // cairo stops at 32,767
  const double scale = std::min({dotsPerInch / 72, std::sqrt(kMostPixelsDrawn / (scene.width * scene.height)),
                                 kLongestSide / std::max(scene.width, scene.height)});
  const auto pixels = [scale](double length) { return std::max(1, static_cast<int>(length * scale)); };
  const Surface surface(
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(scene.width), pixels(scene.height)));
  Painter painter(surface.get(), typeface, scale);
  painter.whiten();
  painter.paint(scene);
  std::string png;
  requireSuccess(cairo_surface_write_to_png_stream(surface.get(), appendToString, &png));
  return png;
}

struct PdfWriter::State {
  Typeface typeface;
  std::string bytes;
  Surface surface;
  int pages = 0;
  int chapter = CAIRO_PDF_OUTLINE_ROOT;
};

PdfWriter::PdfWriter(const Typeface& typeface)
    : state_(std::make_unique<State>(State{.typeface = typeface})) {
  state_->surface.reset(cairo_pdf_surface_create_for_stream(appendToString, &state_->bytes, 1, 1));
  cairo_pdf_surface_set_metadata(state_->surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
}

PdfWriter::~PdfWriter() = default;

void PdfWriter::describe(const std::string& title, const std::string& author) {
  cairo_surface_t* surface = state_->surface.get();
  if (!title.empty())
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, printable(title).c_str());
  if (!author.empty())
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_AUTHOR, printable(author).c_str());
}

void PdfWriter::addPage(const scene::Scene& page) {
  constexpr double kLongestPage = 14400;  // 200 inches, the most that PDF readers must accept
  const double scale = std::min(1.0, kLongestPage / std::max(page.width, page.height));
  cairo_surface_t* surface = state_->surface.get();
  cairo_pdf_surface_set_size(surface, page.width * scale, page.height * scale);
  Painter(surface, state_->typeface, scale).paint(page);
  cairo_surface_show_page(surface);
  ++state_->pages;
}

void PdfWriter::addBookmark(const std::string& title, bool nested) {
  const int added =
      cairo_pdf_surface_add_outline(state_->surface.get(), nested ? state_->chapter : CAIRO_PDF_OUTLINE_ROOT,
                                    printable(title).c_str(), format("page={}", state_->pages).c_str(), {});
  if (!nested) state_->chapter = added;
}

std::string PdfWriter::finish() {
  cairo_surface_finish(state_->surface.get());
  requireSuccess(cairo_surface_status(state_->surface.get()));
  return std::move(state_->bytes);
}

}  // namespace unriddle::media
