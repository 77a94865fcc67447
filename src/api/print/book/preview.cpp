#include "api/print/book/preview.h"

#include <optional>
#include <string>

#include "api/print/pictures.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/book/cover.h"
#include "unriddle/scene/svg.h"

namespace unriddle::api::book_ops {
namespace {

/// From "7", "5-8" or "20-".
book::PageRange pageRangeNamed(std::string_view name) {
  const std::size_t dash = name.find('-');
  const std::optional<std::int64_t> first = parseInteger(name.substr(0, dash));
  const std::optional<std::int64_t> last = dash == std::string_view::npos ? first
                                           : dash + 1 == name.size()      ? book::kMostPages
                                                                     : parseInteger(name.substr(dash + 1));
  if (!first || !last || *first < 1 || *last < *first || *last > book::kMostPages)
    throw InputError(format("--only takes pages as in 1,5-8 or 20-, and not {}", inQuotes(name)));
  return {static_cast<int>(*first), static_cast<int>(*last)};
}

/// On grey, so that their edges show.
scene::Scene sideBySide(std::vector<scene::Scene> pages) {
  constexpr std::size_t kMostSideBySide = 24;
  constexpr int kColumns = 4;
  if (pages.size() > kMostSideBySide) {
    throw InputError(
        format("one picture shows at most {} pages; ask for fewer, for a PDF, or for numbered files, with a "
               "name like p%03d.png",
               kMostSideBySide));
  }
  const double gap = pages.front().width / 40;
  for (scene::Scene& page : pages) {
    page.marks.insert(page.marks.begin(), scene::Rectangle{.box = {0, 0, page.width, page.height},
                                                           .paint = {.fill = scene::kWhite}});
  }
  const scene::Scene rows = tiled(pages, kColumns, gap);
  scene::Scene table{rows.width + 2 * gap, rows.height + 2 * gap, pages.front().description};
  table.rectangle({0, 0, table.width, table.height}, {.fill = scene::tint(scene::kBlack, 0.2)});
  table.place(rows, {gap, gap});
  return table;
}

}  // namespace

bool wantsPreview(const Options& options) {
  const auto has = [&](std::string_view name) { return options.find(name) != nullptr && options.has(name); };
  return options.text("to") != "pdf" || has("only") || has("front");
}

std::vector<book::PageRange> pagesAskedFor(const Call& call) {
  if (!call.options.has("only") && !call.sink.numbersFiles()) return {};
  const std::string names = call.options.has("only") ? call.options.text("only") : "1-";
  std::vector<book::PageRange> ranges;
  for (const std::string_view name : splitWords(names, ", ")) ranges.push_back(pageRangeNamed(name));
  return ranges;
}

bool deliverPages(Call& call, const book::Design& design, std::vector<scene::Scene> pages,
                  const media::Photo* photo) {
  const std::string& kind = call.options.text("to");
  const media::Typeface typeface(design.fonts);
  if (kind == "pdf") {
    media::PdfWriter pdf(typeface);
    for (const scene::Scene& page : pages) {
      if (!pdf.addPage(page, call.context.forPuzzle(), photo)) return false;
    }
    call.sink.writeFile(pdf.finish(), mediaTypeOf(kind));
    return true;
  }
  if (kind == "svg" && photo != nullptr)
    throw InputError("an SVG cannot hold the cover's image; ask for a PNG");
  if (pages.size() > 1 && !call.sink.numbersFiles()) pages = {sideBySide(std::move(pages))};
  for (const scene::Scene& page : pages) {
    const Context context = call.context.forPuzzle();
    const std::optional<std::string> file =
        kind == "png"
            ? toPng(page, typeface, {.dotsPerInch = call.options.number("dpi"), .photo = photo}, context)
            : toSvg(page, {.font = design.fonts.regular}, context);
    if (!file) return false;
    call.sink.writeFile(*file, mediaTypeOf(kind));
  }
  return true;
}

bool deliver(Call& call, const book::Design& design, const book::Printed& printed) {
  if (!printed.pdf.empty()) {
    call.sink.writeFile(printed.pdf, mediaTypeOf("pdf"));
    return true;
  }
  std::vector<scene::Scene> pages;
  pages.reserve(printed.drawn.size());
  for (const auto& [number, page] : printed.drawn) pages.push_back(page);
  return !pages.empty() && deliverPages(call, design, std::move(pages));
}

}  // namespace unriddle::api::book_ops
