#include "book/layout/pages.h"

#include <algorithm>

#include "book/layout/answers.h"
#include "core/format.h"
#include "unriddle/core/error.h"

namespace unriddle::book {
namespace {

class PageDrawing {
 public:
  PageDrawing(const Plan& plan, int number)
      : plan_(plan),
        style_(plan.style),
        format_(plan.style.page),
        planned_(plan.pages[number - 1]),
        number_(number),
        block_(format_.textBlock(number)),
        page_{.width = format_.trim.width, .height = format_.trim.height} {}

  scene::Scene drawn() && {
    page_.place(planned_.body, {block_.left, block_.top});
    for (const Slot& slot : planned_.puzzles) addPuzzle(slot);
    for (const Slot& slot : planned_.answers) addAnswer(slot);
    if (planned_.foot) addFoot(*planned_.foot);
    return style_.readyForPress(std::move(page_));
  }

 private:
  [[nodiscard]] double widthOf(std::string_view text, const scene::Type& type) const {
    return style_.typeface.widthOf(text, type);
  }

  void addFoot(std::string_view words) {
    const bool onTheRight = number_ % 2 == 1;
    const scene::Align align = onTheRight ? scene::Align::Right : scene::Align::Left;
    const double edge = onTheRight ? block_.right() : block_.left;
    const double inset = 3 * format_.smallType();
    const scene::Type type{format_.smallType(), format_.quietInk(), align};
    page_.text({edge, format_.footBaseline()}, std::to_string(number_),
               {type.size, scene::kBlack, align, true});
    page_.text({edge + (onTheRight ? -inset : inset), format_.footBaseline()},
               style_.clipped(words, type, block_.width - inset), type);
  }

  void addPuzzle(const Slot& slot) {
    const double caption = puzzleCaptionHeight(format_);
    const scene::Scene figure =
        Figure(*slot.entry, style_, planned_.withRules).drawnIn({slot.box.width, slot.box.height - caption});
    const double width = std::min(slot.box.width, std::max(figure.width, 14 * format_.smallType()));
    const double centre = block_.left + slot.box.centre().x;
    const double spare = slot.box.width == block_.width ? slot.box.height - caption - figure.height : 0;
    const double top = block_.top + slot.box.top + spare / 3;
    addCaption(slot, {centre - width / 2, top, width, caption});
    page_.place(figure, {centre - figure.width / 2, top + caption});
  }

  /// The number, the band, and where the answer is. What does not fit gets shorter, or in large print a
  /// second line.
  void addCaption(const Slot& slot, const scene::Box& box) {
    const scene::Type heading{.size = format_.headingType(), .bold = true};
    const scene::Type small{format_.smallType(), format_.quietInk()};
    const std::string number = std::to_string(slot.number);
    const std::string band = style_.words(nameOf(slot.entry->band));
    const std::string answerPage = std::to_string(plan_.placements[slot.number - 1].answerPage);
    std::string reference = style_.words("answer_on_page", {{"page", answerPage}});
    scene::Scene marks;
    const double marksWidth =
        style_.drawMarksOf(slot.entry->band, marks, {}, 0.55 * small.size) + 0.6 * small.size;

    double x = box.left + widthOf(number, heading) + 0.7 * small.size;
    const auto spare = [&] {
      return box.right() - x - widthOf(band, small) - small.size - widthOf(reference, small);
    };
    const bool twoLines = format_.largePrint && spare() < marksWidth;
    if (twoLines ? widthOf(reference, small) > box.width : spare() < marksWidth)
      reference = style_.words("page_short", {{"page", answerPage}});
    const double room = twoLines ? box.right() - x - widthOf(band, small) : spare();
    const double baseline = box.top + heading.size + (format_.largePrint && !twoLines ? small.size : 0);

    page_.text({box.left, baseline}, number, heading);
    if (room >= marksWidth) {
      page_.place(marks, {x, baseline});
      x += marksWidth;
    }
    if (room >= -small.size / 2) page_.text({x, baseline}, band, small);
    if (twoLines) return page_.text({box.left, baseline + 1.3 * small.size}, reference, small);
    page_.text({box.right(), baseline}, reference, {small.size, small.colour, scene::Align::Right});
  }

  void addAnswer(const Slot& slot) {
    const scene::Point corner{block_.left + slot.box.left, block_.top + slot.box.top};
    const scene::Type type{.size = format_.smallType(), .bold = true};
    const std::string number = std::to_string(slot.number);
    page_.text(corner + scene::Point{0, type.size}, number, type);
    page_.text(corner + scene::Point{widthOf(number, type) + type.size / 2, type.size},
               style_.words("page", {{"page", std::to_string(plan_.placements[slot.number - 1].page)}}),
               {type.size, format_.quietInk()});
    page_.place(drawAnswer(*slot.entry, style_, slot.box.width),
                corner + scene::Point{0, answerCaptionHeight(format_)});
  }

  const Plan& plan_;
  const Style& style_;
  const PageFormat& format_;
  const PagePlan& planned_;
  int number_;
  scene::Box block_;
  scene::Scene page_;
};

}  // namespace

scene::Scene drawPage(const Plan& plan, int number) { return PageDrawing(plan, number).drawn(); }

std::set<int> pagesWithin(const std::vector<PageRange>& ranges, int pages) {
  std::set<int> numbers;
  for (const auto [first, last] : ranges) {
    if (first < 1 || first > pages)
      throw InputError(format("there is no page {}: the last is {}", first, pages));
    for (int number = first; number <= std::min(last, pages); ++number) numbers.insert(number);
  }
  return numbers;
}

}  // namespace unriddle::book
