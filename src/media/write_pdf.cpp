#include <cairo-pdf.h>

#include <algorithm>
#include <tuple>

#include "core/format.h"
#include "core/text.h"
#include "media/painter.h"

namespace unriddle::media {

struct PdfWriter::State {
  Typeface typeface;
  Output output;
  Surface surface;
  int pages = 0;
  int chapter = CAIRO_PDF_OUTLINE_ROOT;
};

PdfWriter::PdfWriter(const Typeface& typeface)
    : state_(std::make_unique<State>(State{.typeface = typeface})) {
  state_->surface.reset(cairo_pdf_surface_create_for_stream(Output::append, &state_->output, 1, 1));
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

void PdfWriter::addPage(const scene::Scene& page) { std::ignore = addPage(page, {}); }

bool PdfWriter::addPage(const scene::Scene& page, const Context& context, const Photo* photo) {
  constexpr double kLongestPage = 14400;  // 200 inches, the most that PDF readers must accept
  constexpr std::size_t kMarksOfACrowdedPage = 10'000;
  const double scale = std::min(1.0, kLongestPage / std::max(page.width, page.height));
  cairo_surface_t* surface = state_->surface.get();
  state_->output.context = context;
  cairo_pdf_surface_set_size(surface, page.width * scale, page.height * scale);

  Painter painter(surface, state_->typeface, scale);
  if (page.marks.size() > kMarksOfACrowdedPage) painter.claim(page);
  if (!painter.paint(page, photo, context)) {
    // This drops the recorded marks, which closing the file would otherwise write out.
    painter.erase();
    return false;
  }
  cairo_surface_show_page(surface);
  if (context.stopped()) return false;
  state_->output.context = {};
  ++state_->pages;
  return true;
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
  return std::move(state_->output.bytes);
}

}  // namespace unriddle::media
