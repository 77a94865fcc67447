// Answers run on from section to section, in rows that are sized and then spread to fill each page.
#include <algorithm>
#include <cmath>
#include <span>

#include "book/layout/answers.h"
#include "book/layout/plan.h"

namespace unriddle::book {
namespace {

class AnswerPlanner {
 public:
  explicit AnswerPlanner(const Style& style)
      : style_(&style),
        block_(style.page.textBlock()),
        heading_{.size = style.page.headingType(), .bold = true},
        headHeight_(2.3 * heading_.size),
        caption_(answerCaptionHeight(style.page)),
        gap_(1.4 * style.page.smallType()) {}

  void add(const Section& section, const Context& context) {
    if (section.entries.empty()) return;
    const auto [columns, width] = columnsFor(section);
    const double pitch = columns > 1 ? (block_.width - width) / static_cast<double>(columns - 1) : 0;
    const double left = columns > 1 ? 0 : (block_.width - width) / 2;
    const std::span<const Entry> entries = section.entries;
    for (std::size_t first = 0; first < entries.size() && !context.cancelled(); first += columns) {
      Row row{.title = first == 0 ? &section.title : nullptr};
      for (const Entry& entry : entries.subspan(first, std::min(columns, entries.size() - first))) {
        const double height = heightOf(entry, width);
        if (headHeight_ + height > block_.height) refuseAsIllegible(entry, 1, style_->page);
        row.slots.push_back(
            {.entry = &entry,
             .box = {left + static_cast<double>(row.slots.size()) * pitch, 0, width, height}});
        row.height = std::max(row.height, height);
      }
      add(std::move(row), section.title);
    }
  }

  std::vector<PagePlan> finished() && {
    endPage(false);
    return std::move(pages_);
  }

 private:
  struct Row {
    const std::string* title = nullptr;  ///< of a section that starts here
    std::vector<Slot> slots;
    double height = 0;
  };

  [[nodiscard]] double heightOf(const Entry& entry, double width) const {
    // Drawing a Sudoku takes long, and it is square.
    const bool isSquare = std::holds_alternative<SolvedSudoku>(entry.solved);
    return caption_ + (isSquare ? width : drawAnswer(entry, *style_, width).height);
  }

  /// As many as fit, and as wide as they can be without losing a row.
  [[nodiscard]] std::pair<std::size_t, double> columnsFor(const Section& section) const {
    const scene::Type small{.size = style_->page.smallType(), .bold = true};
    double least = style_->typeface.widthOf("0000 " + style_->words("page", {{"page", "000"}}), small);
    for (const Entry& entry : section.entries) {
      const double width = leastWidthOfAnswer(entry, *style_);
      if (width > block_.width) refuseAsIllegible(entry, 1, style_->page);
      least = std::max(least, width);
    }
    least = std::min(least, block_.width);
    const double columns = std::floor((block_.width + gap_) / (least + gap_));
    double width = (block_.width + gap_) / columns - gap_;
    if (section.kind != Kind::Ladder) {
      const double room = block_.height - headHeight_ + gap_;
      const double besides = std::max(caption_, heightOf(section.entries.front(), width) - width) + gap_;
      const double narrower = room / std::ceil(room / (width + besides)) - besides - 0.01;
      if (narrower >= least) width = narrower;
    }
    return {static_cast<std::size_t>(columns), width};
  }

  [[nodiscard]] double spaceAbove(const Row& row) const {
    return gap_ + (row.title != nullptr ? 2.2 * heading_.size : 0);
  }

  void add(Row row, const std::string& title) {
    if (!rows_.empty() && taken_ + spaceAbove(row) + row.height > block_.height) endPage(true);
    if (rows_.empty()) title_ = title;
    taken_ = (rows_.empty() ? headHeight_ : taken_ + spaceAbove(row)) + row.height;
    rows_.push_back(std::move(row));
  }

  /// A heading over a rule.
  void addHead(scene::Scene& body, double top, const std::string& left, const std::string& right) const {
    const double baseline = top + heading_.size;
    body.text({0, baseline}, left, heading_);
    const scene::Type type{heading_.size * style_->page.chosen(0.85, 0.8, 0.8), scene::kBlack,
                           scene::Align::Right};
    const double room = block_.width - style_->typeface.widthOf(left, heading_) - heading_.size;
    body.text({block_.width, baseline}, style_->clipped(right, type, room), type);
    body.line({0, baseline + 0.45 * heading_.size}, {block_.width, baseline + 0.45 * heading_.size}, {});
  }

  void endPage(bool isFull) {
    if (rows_.empty()) return;
    constexpr double kMostSpread = 36;
    const auto gaps = static_cast<double>(rows_.size() - 1);
    const double spread = isFull && gaps > 0 ? std::min(kMostSpread, (block_.height - taken_) / gaps) : 0;
    PagePlan& page = pages_.emplace_back(PagePlan{.foot = style_->words("answers")});
    addHead(page.body, 0, style_->words("answers"), title_);
    double top = headHeight_;
    for (Row& row : rows_) {
      if (&row != &rows_.front()) {
        if (row.title != nullptr) addHead(page.body, top + spread + gap_, "", *row.title);
        top += spread + spaceAbove(row);
      }
      for (Slot& slot : row.slots) {
        slot.box.top = top;
        page.answers.push_back(slot);
      }
      top += row.height;
    }
    rows_.clear();
  }

  const Style* style_;
  scene::Box block_;
  scene::Type heading_;
  double headHeight_;
  double caption_;
  double gap_;
  std::vector<PagePlan> pages_;
  // Of the page that is being filled:
  std::vector<Row> rows_;
  std::string title_;
  double taken_ = 0;
};

}  // namespace

std::vector<PagePlan> answerPagesOf(const Book& book, const Style& style, const Context& context) {
  AnswerPlanner planner(style);
  for (const Section& section : book.sections) planner.add(section, context);
  return std::move(planner).finished();
}

}  // namespace unriddle::book
