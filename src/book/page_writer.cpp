#include "book/page_writer.h"

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::book {

void PageWriter::paragraph(std::string_view text, const scene::Type& type, double indent) {
  constexpr double kDisplayType = 20;
  const double measure = block_.width - indent;
  const double x = block_.left + indent + measure * static_cast<int>(type.align) / 2;
  for (std::string& line : typeface_->linesOf(text, type, measure)) {
    if (typeface_->widthOf(line, type) > measure) {
      throw InputError(
          format("{} is too wide for the page; shorten it or choose a larger trim size", inQuotes(line)));
    }
    page_->text({x, y_ + type.size}, std::move(line), type);
    y_ += type.size * (type.size >= kDisplayType ? 1.25 : kLeading);
  }
}

void PageWriter::numbered(int number, std::string_view text, const scene::Type& type) {
  page_->text({block_.left, y_ + type.size}, std::to_string(number), {.size = type.size, .bold = true});
  paragraph(text, type, 1.6 * type.size);
  skip(0.35 * type.size);
}

void PageWriter::entry(std::string_view words, int pageNumber, const scene::Type& type, double indent) {
  const double roomForNumber = 3 * type.size;
  PageWriter narrower(*page_, *typeface_, {block_.left, y_, block_.width - roomForNumber, roomLeft()});
  narrower.paragraph(words, type, indent);
  y_ = narrower.y();
  const auto last = std::get<scene::Text>(page_->marks.back());
  const double leadersStart = last.at.x + typeface_->widthOf(last.text, type) + type.size / 2;
  if (const double leadersEnd = block_.right() - 2.4 * type.size; leadersEnd > leadersStart) {
    page_->line({leadersEnd, last.at.y}, {leadersStart, last.at.y}, {.colour = scene::kMidGrey, .dash = 1.5});
  }
  page_->text({block_.right(), last.at.y}, std::to_string(pageNumber),
              {type.size, type.colour, scene::Align::Right, type.bold});
}

void PageWriter::rule(double width) {
  page_->line({block_.left, y_ + width / 2}, {block_.right(), y_ + width / 2}, {.width = width});
  y_ += width;
}

void PageWriter::figure(const scene::Scene& figure) {
  page_->place(figure, {block_.centre().x - figure.width / 2, y_});
  y_ += figure.height;
}

}  // namespace unriddle::book
