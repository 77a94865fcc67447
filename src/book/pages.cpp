#include "book/pages.h"

#include <algorithm>

#include "book/page_writer.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::book {
namespace {

using scene::Align;

/// "60 Sudoku, 30 nonograms and 20 word ladders"
std::string summaryOf(const Book& book) {
  std::array<std::uint64_t, kKinds.size()> totals{};
  for (const Section& section : book.sections)
    totals.at(static_cast<std::size_t>(section.kind)) += section.entries.size();
  std::vector<std::string> parts;
  if (totals[0] > 0) parts.push_back(counted(totals[0], "Sudoku", "Sudoku"));
  if (totals[1] > 0) parts.push_back(counted(totals[1], "nonogram"));
  if (totals[2] > 0) parts.push_back(counted(totals[2], "word ladder"));
  return listed(parts);
}

class PageDrawing {
 public:
  PageDrawing(const Book& book, const Plan& plan, int number, const media::Typeface& typeface)
      : book_(book),
        plan_(plan),
        format_(plan.format),
        planned_(plan.pages[number - 1]),
        number_(number),
        typeface_(typeface),
        block_(format_.textBlock(number)),
        page_{.width = format_.trim.width, .height = format_.trim.height},
        writer_(page_, typeface, block_) {}

  scene::Scene drawn() && {
    using Role = PagePlan::Role;
    switch (planned_.role) {
      case Role::Title:
        drawTitle();
        break;
      case Role::Colophon:
        drawColophon();
        break;
      case Role::Contents:
        drawContents();
        break;
      case Role::Opener:
        drawOpener();
        break;
      case Role::Puzzles:
        drawPuzzles();
        break;
      case Role::Answers:
        drawAnswers();
        break;
      case Role::Blank:
        break;
    }
    if (writer_.roomLeft() < -1) {
      throw InputError(format(
          "the text of page {} does not fit; shorten the titles or choose a larger trim size", number_));
    }
    return std::move(page_);
  }

 private:
  /// The type, made smaller until the longest word fits, and the text takes at most `lines` lines.
  [[nodiscard]] scene::Type fitted(std::string_view text, scene::Type type, std::size_t lines) const {
    const auto fits = [&] {
      const std::vector<std::string> set = typeface_.linesOf(text, type, block_.width);
      return set.size() <= lines && std::all_of(set.begin(), set.end(), [&](const std::string& line) {
               return typeface_.widthOf(line, type) <= block_.width;
             });
    };
    while (type.size > format_.headingType() && !fits()) type.size -= 1;
    return type;
  }

  /// The text on one line of at most `width`, ended early by an ellipsis if it is longer.
  [[nodiscard]] std::string clipped(std::string_view text, const scene::Type& type, double width) const {
    if (typeface_.widthOf(text, type) <= width) return std::string(text);
    const std::string start = typeface_.linesOf(text, type, width - type.size).front() + "…";
    return typeface_.widthOf(start, type) <= width ? start : "";
  }

  void drawHeading(std::string_view words) {
    writer_.paragraph(words, fitted(words, {.size = 26, .bold = true}, 2));
    writer_.skip(6);
    writer_.rule();
    writer_.skip(14);
  }

  void drawFoot(std::string_view words) {
    const bool onTheRight = number_ % 2 == 1;
    const Align align = onTheRight ? Align::Right : Align::Left;
    const double edge = onTheRight ? block_.right() : block_.left;
    const double inset = 3 * format_.smallType();
    const scene::Type type{format_.smallType(), scene::kDarkGrey, align};
    page_.text({edge, format_.footBaseline()}, std::to_string(number_),
               {type.size, scene::kBlack, align, true});
    page_.text({edge + (onTheRight ? -inset : inset), format_.footBaseline()},
               clipped(words, type, block_.width - inset), type);
  }

  /// Five squares, of which the first `filled` are solid. Returns their width.
  double drawPips(scene::Point baseline, double size, int filled) {
    for (int pip = 0; pip < 5; ++pip) {
      page_.rectangle({baseline.x + pip * 1.45 * size, baseline.y - size, size, size},
                      {pip < filled ? scene::kBlack : scene::kWhite, scene::Pen{}});
    }
    return 6.8 * size;
  }

  void drawTitle() {
    const Design& design = book_.design;
    writer_.skip(0.16 * block_.height);
    writer_.paragraph(design.title,
                      fitted(design.title, {block_.width / 9, scene::kBlack, Align::Centre, true}, 3));
    writer_.skip(44);
    drawPips({block_.centre().x - 3.4 * 14, writer_.y()}, 14, 3);
    writer_.skip(28);
    writer_.paragraph(design.subtitle.empty() ? summaryOf(book_) : design.subtitle,
                      {format_.headingType(), scene::kDarkGrey, Align::Centre});
    writer_.skip(std::max(0.0, writer_.roomLeft() - 5 * format_.headingType()));
    writer_.paragraph(design.author, {format_.headingType(), scene::kBlack, Align::Centre, true});
  }

  void drawColophon() {
    const auto write = [&](PageWriter& writer) {
      const scene::Type type{.size = format_.smallType()};
      writer.paragraph(book_.design.title, {.size = type.size, .bold = true});
      writer.paragraph(book_.design.author, type);
      writer.skip(type.size);
      writer.paragraph(
          "Every puzzle in this book has been checked by computer. The squares above a puzzle show its "
          "difficulty, from one for easy to five for extreme.",
          type);
    };
    scene::Scene trial;
    PageWriter measurer(trial, typeface_, block_);
    write(measurer);
    writer_.skip(std::max(0.0, measurer.roomLeft()));
    write(writer_);
  }

  void drawContents() {
    constexpr int kFirstContentsPage = 3;
    drawHeading("Contents");
    const std::size_t lines = contentsLinesOnAPage(format_);
    const std::size_t first = (number_ - kFirstContentsPage) * lines;
    for (std::size_t i = first; i < std::min(first + lines, plan_.contents.size()); ++i) {
      const ContentsLine& line = plan_.contents[i];
      const scene::Type type{.size = format_.bodyType(), .bold = !line.nested};
      writer_.skip((line.nested ? 0.1 : 0.85) * type.size);
      writer_.entry(line.words, line.page, type, line.nested ? 1.2 * type.size : 0);
    }
  }

  void drawOpener() {
    const Section& section = *planned_.section;
    if (!format_.largePrint) writer_.skip(0.1 * block_.height);
    drawHeading(section.title);
    for (const std::string& rule : rulesOf(section)) {
      writer_.paragraph(rule, {.size = format_.bodyType()});
      writer_.skip(0.7 * format_.bodyType());
    }
    const scene::Scene example = exampleOf(section.kind, format_);
    if (example.width <= block_.width && example.height + 5 * format_.bodyType() <= writer_.roomLeft()) {
      writer_.skip(2 * format_.bodyType());
      writer_.figure(example);
      writer_.skip(format_.bodyType());
      writer_.paragraph("A small example, and its answer",
                        {format_.smallType(), scene::kDarkGrey, Align::Centre});
    }
    drawFoot("");
  }

  void drawPuzzles() {
    const double caption = puzzleCaptionHeight(format_);
    for (const Slot& slot : planned_.slots) {
      const scene::Scene figure =
          drawPuzzle(slot.entry->solved, {slot.box.width, slot.box.height - caption}, format_).scene;
      const double width = std::min(slot.box.width, std::max(figure.width, 13 * format_.smallType()));
      const double centre = block_.left + slot.box.centre().x;
      const double spare = planned_.slots.size() == 1 && slot.box.height == block_.height
                               ? slot.box.height - caption - figure.height
                               : 0;
      const double top = block_.top + slot.box.top + spare / 3;
      drawPuzzleCaption(slot, {centre - width / 2, top, width, caption});
      page_.place(figure, {centre - figure.width / 2, top + caption});
    }
    drawFoot(planned_.section->title);
  }

  /// The number, the band, and where the answer is: on one line, or on two in large print.
  void drawPuzzleCaption(const Slot& slot, const scene::Box& box) {
    const scene::Type heading{.size = format_.headingType(), .bold = true};
    const scene::Type small{format_.smallType(), scene::kDarkGrey};
    const std::string number = std::to_string(slot.number);
    const std::string band(nameOf(slot.entry->band));
    const double baseline = box.top + heading.size;
    page_.text({box.left, baseline}, number, heading);

    double x = box.left + typeface_.widthOf(number, heading) + 0.7 * small.size;
    const int answerPage = plan_.placements[slot.number - 1].answerPage;
    std::string reference = format("answer on page {}", answerPage);
    const double pip = 0.55 * small.size;
    const double bandWidth = 7.8 * pip + typeface_.widthOf(band, small);
    const auto spare = [&] {
      return box.right() - x - bandWidth -
             (format_.largePrint ? 0 : small.size + typeface_.widthOf(reference, small));
    };
    if (spare() < 0 && !format_.largePrint) reference = format("p. {}", answerPage);
    if (spare() >= 0)
      x += drawPips({x, baseline - scene::kHairline / 2}, pip, static_cast<int>(slot.entry->band) + 1) + pip;
    page_.text({x, baseline}, band, small);
    if (format_.largePrint) {
      page_.text({box.left, baseline + 1.3 * small.size}, reference, small);
    } else {
      page_.text({box.right(), baseline}, reference, {small.size, small.colour, Align::Right});
    }
  }

  void drawAnswers() {
    const std::string& title = planned_.section->title;
    if (planned_.first) {
      const scene::Type type{.size = format_.headingType(), .bold = true};
      page_.text({block_.left, block_.top + 26}, "Answers", {.size = 26, .bold = true});
      writer_.skip(36);
      writer_.rule();
      page_.text({block_.left, writer_.y() + 1.5 * type.size}, clipped(title, type, block_.width), type);
    }
    const double caption = answerCaptionHeight(format_);
    for (const Slot& slot : planned_.slots) {
      const scene::Point corner{block_.left + slot.box.left, block_.top + slot.box.top};
      const scene::Type type{.size = format_.smallType(), .bold = true};
      const std::string number = std::to_string(slot.number);
      page_.text(corner + scene::Point{0, type.size}, number, type);
      page_.text(corner + scene::Point{typeface_.widthOf(number, type) + type.size / 2, type.size},
                 format("page {}", plan_.placements[slot.number - 1].page), {type.size, scene::kDarkGrey});
      const Room room{slot.box.width + 1, slot.box.height - caption + 1};
      page_.place(drawAnswer(slot.entry->solved, room, format_), corner + scene::Point{0, caption});
    }
    drawFoot("Answers: " + title);
  }

  const Book& book_;
  const Plan& plan_;
  const PageFormat& format_;
  const PagePlan& planned_;
  int number_;
  const media::Typeface& typeface_;
  scene::Box block_;
  scene::Scene page_;
  PageWriter writer_;
};

}  // namespace

scene::Scene drawPage(const Book& book, const Plan& plan, int number, const media::Typeface& typeface) {
  return PageDrawing(book, plan, number, typeface).drawn();
}

}  // namespace unriddle::book
