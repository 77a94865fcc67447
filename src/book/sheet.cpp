// A worksheet and its key. The puzzles stand in rows (shelf packing), at the largest scale at which they all
// fit.
#include <algorithm>

#include "book/layout/figures.h"
#include "book/layout/galley.h"
#include "book/layout/matter.h"
#include "book/layout/pages.h"
#include "book/layout/rules.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/book/print.h"
#include "unriddle/core/error.h"
#include "unriddle/media/render.h"

namespace unriddle::book {
namespace {

class Sheet {
 public:
  explicit Sheet(const Book& book)
      : book_(&book),
        style_(book.design),
        block_(scene::Box{0, 0, book.design.trim.width, book.design.trim.height}.inset(0.55 * kInch)),
        number_{.size = style_.page.bodyType(), .bold = true} {
    for (const Section& section : book.sections) {
      for (const Entry& entry : section.entries) items_.push_back({&entry, Figure(entry, style_)});
    }
    const scene::Scene head = headOf(false);
    const double foot = footOf().height;
    room_ = {block_.left, block_.top + head.height + kGap, block_.width,
             block_.height - head.height - foot - kGap};
    chooseScale();
  }

  [[nodiscard]] scene::Scene page(bool isKey) const {
    scene::Scene page{
        .width = style_.page.trim.width, .height = style_.page.trim.height, .description = title()};
    page.place(headOf(isKey), {block_.left, block_.top});
    const double raised = headOf(false).height - headOf(isKey).height;
    for (std::size_t index = 0; index < items_.size(); ++index) {
      const Item& item = items_[index];
      const scene::Scene figure =
          item.figure.drawnIn({item.box.width, item.box.height - captionHeight()}, isKey);
      const scene::Point corner{item.box.centre().x - figure.width / 2, item.box.top - raised};
      const std::string caption = format("{}  {}", index + 1, isKey ? item.entry->title : "");
      page.text(corner + scene::Point{0, number_.size}, style_.clipped(trim(caption), number_, figure.width),
                number_);
      page.place(figure, corner + scene::Point{0, captionHeight()});
    }
    const scene::Scene foot = footOf();
    page.place(foot, {block_.left, block_.bottom() - foot.height});
    return style_.readyForPress(std::move(page));
  }

  [[nodiscard]] const Style& style() const { return style_; }
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] std::string title() const {
    return book_->design.title == Design().title ? style_.words("sheet_title") : book_->design.title;
  }

 private:
  static constexpr double kGap = 16;

  struct Item {
    const Entry* entry;
    Figure figure;
    scene::Box box = {};
  };

  [[nodiscard]] double captionHeight() const { return 1.5 * number_.size; }

  [[nodiscard]] scene::Scene nameLine() const {
    const scene::Type type{.size = style_.page.bodyType()};
    scene::Scene line{.width = block_.width, .height = 2.4 * type.size};
    const auto addField = [&](std::string_view key, double left, double right) {
      const std::string label = style_.words(key);
      line.text({left, 2 * type.size}, label, type);
      line.line({left + style_.typeface.widthOf(label, type) + type.size / 2, 2.1 * type.size},
                {right, 2.1 * type.size}, {});
    };
    addField("name", 0, 0.62 * block_.width);
    addField("date", 0.66 * block_.width, block_.width);
    return line;
  }

  [[nodiscard]] scene::Scene headOf(bool isKey) const {
    Galley galley(style_.typeface, block_.width);
    const std::string heading = isKey ? title() + " · " + style_.words("answers") : title();
    galley.paragraph(heading,
                     style_.fitted(heading, {.size = 24, .display = true}, block_.width, 1, number_.size));
    if (isKey) return galley.whole();
    galley.figure(nameLine());
    const scene::Type type{.size = style_.page.chosen(9, 11.5, 16)};
    for (const Section& section : book_->sections) {
      galley.skip(0.6 * type.size);
      galley.paragraph(
          {{.text = section.title + ". ", .bold = true}, {join(rulesOf(section, style_.words), " ")}}, type);
    }
    return galley.whole();
  }

  [[nodiscard]] scene::Scene footOf() const {
    Galley galley(style_.typeface, block_.width);
    galley.paragraph(creditsOf(*book_, style_.words), {style_.page.leastType(), style_.page.quietInk()});
    return galley.whole();
  }

  /// Gives each item its box, or returns false if they do not fit at this scale.
  bool pack(double usualScale, double favour) {
    std::vector<std::vector<Item*>> rows;
    double x = room_.width;
    for (Item& item : items_) {
      const Room pleasant = item.figure.pleasantRoom();
      const double scale =
          usualScale * (std::holds_alternative<SolvedNonogram>(item.entry->solved) ? favour : 1);
      item.box = {0, 0, scale * pleasant.width, scale * pleasant.height + captionHeight()};
      if (item.box.width > room_.width) return false;
      if (x + kGap + item.box.width > room_.width) {
        rows.emplace_back();
        x = -kGap;
      }
      x += kGap + item.box.width;
      rows.back().push_back(&item);
    }
    std::vector<double> heights;
    double spare = room_.height + kGap;
    for (const std::vector<Item*>& row : rows) {
      heights.push_back(0);
      for (const Item* item : row) heights.back() = std::max(heights.back(), item->box.height);
      spare -= heights.back() + kGap;
    }
    const double share = spare / static_cast<double>(rows.size() + 1);
    double top = room_.top + share / 2;
    for (std::size_t index = 0; index < rows.size(); ++index) {
      spread(rows[index], top);
      top += heights[index] + kGap + share;
    }
    return spare >= 0;
  }

  void spread(const std::vector<Item*>& row, double top) const {
    double spare = room_.width + kGap;
    for (const Item* item : row) spare -= item->box.width + kGap;
    const double share = spare / static_cast<double>(row.size());
    double left = room_.left + share / 2;
    for (Item* item : row) {
      item->box.left = left;
      item->box.top = top;
      left += item->box.width + kGap + share;
    }
  }

  void chooseScale() {
    constexpr int kLargestPercent = 180;
    constexpr int kLeastPercent = 30;
    const auto isLegible = [&](const Item& item) {
      return item.figure.comfortIn({item.box.width, item.box.height - captionHeight()}) > 0;
    };
    // A nonogram's clues are the first thing to become too small, so it may take more than its share.
    for (int percent = kLargestPercent; percent >= kLeastPercent; percent -= 2) {
      for (const double favour : {1.3, 1.6, 2.0}) {
        if (pack(percent / 100.0, favour) && std::all_of(items_.begin(), items_.end(), isLegible)) return;
      }
    }
    throw InputError(
        format("{} cannot be made legible on one page; ask for fewer or smaller ones, or make a book",
               counted(items_.size(), "puzzle")));
  }

  const Book* book_;
  Style style_;
  scene::Box block_;
  scene::Type number_;
  std::vector<Item> items_;
  scene::Box room_;  ///< for the puzzles
};

}  // namespace

Printed printSheet(const Book& book, const Context& context) {
  const Sheet sheet(book);
  if (context.cancelled()) return {};
  media::PdfWriter pdf(sheet.style().typeface);
  pdf.describe(sheet.title(), book.design.author);
  for (const bool isKey : {false, true}) pdf.addPage(sheet.page(isKey));
  return {pdf.finish(), 2, std::vector(sheet.size(), Placement{1, 2}), {}};
}

Printed previewSheet(const Book& book, const std::vector<PageRange>& ranges) {
  const Sheet sheet(book);
  Printed printed{"", 2, std::vector(sheet.size(), Placement{1, 2}), {}};
  for (const int page : pagesWithin(ranges.empty() ? std::vector{PageRange{1, 2}} : ranges, 2))
    printed.drawn[page] = sheet.page(page == 2);
  return printed;
}

}  // namespace unriddle::book
