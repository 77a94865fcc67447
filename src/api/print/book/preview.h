// A look at a book, a cover or a sheet before it is printed: some of its pages, as a PNG, an SVG or a PDF.
#pragma once

#include <vector>

#include "unriddle/api/operation.h"
#include "unriddle/book/print.h"
#include "unriddle/media/render.h"

namespace unriddle::api::book_ops {

/// Whether the call asks for anything but the whole PDF.
bool wantsPreview(const Options& options);

/// Those of the option `only`. Without it, all pages if each gets a file, and otherwise none.
std::vector<book::PageRange> pagesAskedFor(const Call& call);

/// Hands over the file. In a picture several pages lie side by side, unless the sink numbers its files. The
/// photo belongs to a single page. False if the time ran out.
[[nodiscard]] bool deliverPages(Call& call, const book::Design& design, std::vector<scene::Scene> pages,
                                const media::Photo* photo = nullptr);

/// Hands over the PDF, or else the pages that were drawn. False if there is neither, or the time ran out.
[[nodiscard]] bool deliver(Call& call, const book::Design& design, const book::Printed& printed);

}  // namespace unriddle::api::book_ops
