// `hexapawn kit`.
#include "unriddle/book/kit.h"

#include "api/print/cairo/typeface.h"
#include "api/print/pictures.h"
#include "api/print/printer.h"
#include "unriddle/media/render.h"

namespace unriddle::api::printer {

void makeKit(Call& call, hexapawn::BoxSet boxes) {
  const media::Typeface typeface = typefaceOf(fontOf(call.options));
  const std::vector<scene::Scene> pages =
      book::matchboxKit(boxes, book::trimNamed(call.options.text("paper")), typeface);
  media::PdfWriter pdf(typeface);
  pdf.describe("The matchbox robot", "");
  for (const scene::Scene& page : pages) {
    pdf.addPage(page);
    pdf.addBookmark(page.description);
  }
  deliverFile(call.sink, pdf.finish(), "pdf", pages.size());
}

}  // namespace unriddle::api::printer
