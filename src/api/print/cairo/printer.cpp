#include "api/print/printer.h"

#include "api/print/cairo/typeface.h"
#include "unriddle/media/picture.h"
#include "unriddle/media/render.h"

namespace unriddle::api::printer {

media::Typeface typefaceOf(const Document* font) {
  if (font == nullptr) return {};
  return reading(font->name, [&] { return media::Typeface(media::FontFiles{.regular = font->bytes}); });
}

std::optional<std::string> pdfOf(const std::vector<scene::Scene>& pages, const Settings& settings,
                                 const Context& context) {
  media::PdfWriter pdf(typefaceOf(settings.font));
  pdf.describe(pages.front().description, "");
  for (const scene::Scene& page : pages) {
    if (!pdf.addPage(page, pages.size() == 1 ? context : context.forPuzzle())) return std::nullopt;
  }
  return pdf.finish();
}

std::optional<std::string> pngOf(const scene::Scene& scene, const Settings& settings,
                                 const Context& context) {
  return media::toPng(scene, typefaceOf(settings.font), {settings.dotsPerInch, settings.transparent},
                      context);
}

bool isPictureFile(std::string_view bytes) { return media::isPictureFile(bytes); }

Image decodePicture(std::string_view bytes) { return media::decodePicture(bytes); }

std::optional<Image> decodePicture(std::string_view bytes, const Context& context) {
  return media::decodePicture(bytes, context);
}

}  // namespace unriddle::api::printer
