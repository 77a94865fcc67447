#include "book/cover/wrap.h"

#include <algorithm>

#include "book/layout/page_format.h"
#include "core/format.h"

namespace unriddle::book {
namespace {

/// Lengths are in inches.
struct PrinterRules {
  std::string_view name;
  int fewestPages;
  int fewestForSpineText;
  double spineMargin;
  double textMargin;
};

constexpr std::array<PrinterRules, kPrinters.size()> kPrinterRules{
    {{"KDP", kFewestPages, 80, 0.0625, 0.25}, {"Lulu", 32, 81, 0.125, 0.5}}};

double spineInches(int pages, const CoverDesign& design) {
  constexpr std::array kInchesAPageAtKdp{0.002252, 0.0025, 0.002347};  // by Stock
  if (design.printer == Printer::Lulu) return pages / 444.0 + 0.06;
  return pages * kInchesAPageAtKdp.at(static_cast<std::size_t>(design.stock));
}

int mostPagesOn(Stock stock, Trim trim) {
  if (stock != Stock::Cream) return mostPagesAt(trim);
  return trim.width > 8.49 * kInch ? 550 : 776;
}

}  // namespace

Wrap::Wrap(Trim trim, int pages, const CoverDesign& design) {
  const PrinterRules& rules = kPrinterRules.at(static_cast<std::size_t>(design.printer));
  back = {kBleed, kBleed, trim.width, trim.height};
  spine = {back.right(), kBleed, design.spine.value_or(spineInches(pages, design) * kInch), trim.height};
  front = {spine.right(), kBleed, trim.width, trim.height};
  width = front.right() + kBleed;
  height = front.bottom() + kBleed;
  margin = std::max(rules.textMargin * kInch, 0.065 * trim.width);
  if (pages >= rules.fewestForSpineText)
    roomOnSpine = std::max(0.0, spine.width - 2 * rules.spineMargin * kInch);
  const double inset = rules.textMargin * kInch;
  barcode = {back.right() - inset - 2 * kInch, back.bottom() - inset - 1.2 * kInch, 2 * kInch, 1.2 * kInch};

  if (pages < rules.fewestPages) {
    warnings.push_back(
        format("the book has {} pages, and {} needs at least {}; add puzzles or print fewer a page", pages,
               rules.name, rules.fewestPages));
  }
  if (design.printer == Printer::Kdp && pages > mostPagesOn(design.stock, trim)) {
    warnings.push_back(
        format("the book has {} pages, and KDP binds at most {} of this size and paper; split it", pages,
               mostPagesOn(design.stock, trim)));
  }
}

}  // namespace unriddle::book
