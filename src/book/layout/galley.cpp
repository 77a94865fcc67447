// Greedy line breaking and page breaking. A paragraph leaves no single line on a page.
#include "book/layout/galley.h"

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "unriddle/core/encoding.h"

namespace unriddle::book {
namespace {

using Line = std::vector<Span>;

scene::Type typeOf(const Span& span, scene::Type type) {
  type.bold = type.bold || span.bold;
  type.italic = type.italic != span.italic;
  type.align = scene::Align::Left;
  return type;
}

void extend(Line& line, const Span& style, std::string_view text) {
  if (line.empty() || line.back().bold != style.bold || line.back().italic != style.italic)
    line.push_back({"", style.bold, style.italic});
  line.back().text += text;
}

class LineBreaker {
 public:
  LineBreaker(const media::Typeface& typeface, const scene::Type& type, double measure)
      : typeface_(&typeface), type_(type), measure_(measure) {}

  /// As many lines, as even as they can be, so that no word of a centred text is left alone.
  [[nodiscard]] std::vector<Line> balancedLinesOf(const std::vector<Span>& spans) const {
    constexpr std::size_t kMostBalanced = 4;
    std::vector<Line> lines = LineBreaker(*this).linesOf(spans);
    while (lines.size() > 1 && lines.size() <= kMostBalanced) {
      double widest = 0;
      for (const Line& line : lines) widest = std::max(widest, widthOf(line));
      LineBreaker narrower(*typeface_, type_, widest - 1);
      std::vector<Line> tried = narrower.linesOf(spans);
      if (tried.size() > lines.size() || narrower.hasSplitWord_ || widest < 1) break;
      lines = std::move(tried);
    }
    return lines;
  }

  std::vector<Line> linesOf(const std::vector<Span>& spans) {
    for (const Span& span : spans) {
      for (const char letter : span.text) {
        if (!isBlank(letter)) {
          extend(word_, span, {&letter, 1});
          continue;
        }
        endWord();
        if (letter == '\n') endLine();
      }
    }
    endWord();
    if (!line_.empty()) endLine();
    return std::exchange(lines_, {});
  }

  [[nodiscard]] double widthOf(const Line& line) const {
    double width = 0;
    for (const Span& span : line) width += typeface_->widthOf(span.text, typeOf(span, type_));
    return width;
  }

 private:
  void endLine() { lines_.push_back(std::exchange(line_, {})); }

  bool addIfItFits(const Line& piece, bool spaced) {
    Line longer = line_;
    if (spaced && !longer.empty()) longer.back().text += ' ';
    for (const Span& span : piece) extend(longer, span, span.text);
    if (widthOf(longer) > measure_) return false;
    line_ = std::move(longer);
    return true;
  }

  void endWord() {
    const Line word = std::exchange(word_, {});
    if (word.empty() || addIfItFits(word, true)) return;
    if (!line_.empty()) endLine();
    if (addIfItFits(word, false)) return;
    hasSplitWord_ = true;
    for (const Span& span : word) {
      for (std::string_view rest = span.text; !rest.empty();) {
        Span letter{"", span.bold, span.italic};
        appendUtf8(letter.text, takeCodePoint(rest));
        if (addIfItFits({letter}, false)) continue;
        if (!line_.empty()) endLine();
        line_ = {letter};
      }
    }
  }

  const media::Typeface* typeface_;
  scene::Type type_;
  double measure_;
  std::vector<Line> lines_;
  Line line_;
  Line word_;
  bool hasSplitWord_ = false;
};

}  // namespace

scene::Scene& Galley::addBlock(double height) {
  return blocks_.emplace_back(Block{{.width = width_, .height = height}, std::exchange(space_, 0)}).scene;
}

void Galley::paragraph(const std::vector<Span>& spans, const scene::Type& type, double indent,
                       std::string_view marker) {
  constexpr double kDisplayType = 20;
  const LineBreaker ruler(*typeface_, type, width_ - indent);
  const std::vector<Line> lines =
      type.align == scene::Align::Centre ? ruler.balancedLinesOf(spans) : LineBreaker(ruler).linesOf(spans);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    scene::Scene& block = addBlock(type.size * (type.size >= kDisplayType ? 1.25 : kLeading));
    if (index == 0) {
      block.text({indent - type.size / 2, type.size}, std::string(marker),
                 {type.size, type.colour, scene::Align::Right});
    }
    double x = indent + (width_ - indent - ruler.widthOf(lines[index])) * static_cast<int>(type.align) / 2;
    for (const Span& span : lines[index]) {
      block.text({x, type.size}, span.text, typeOf(span, type));
      x += ruler.widthOf({span});
    }
    if (index + 1 < lines.size() && (index == 0 || index + 2 == lines.size())) keepWithNext();
  }
}

void Galley::paragraph(std::string_view text, const scene::Type& type) {
  paragraph(std::vector{Span{std::string(text)}}, type);
}

void Galley::heading(std::string_view text, const scene::Type& type) {
  Galley lines(*typeface_, width_);
  lines.paragraph(text, type);
  lines.keepTogether();
  lines.keepWithNext();
  append(std::move(lines));
}

void Galley::entry(std::string_view words, int page, const scene::Type& type, double indent) {
  Galley lines(*typeface_, width_ - 3 * type.size);
  lines.paragraph({{std::string(words)}}, type, indent);
  if (lines.blocks_.empty()) return;
  lines.keepTogether();
  append(std::move(lines));
  scene::Scene& block = blocks_.back().scene;
  const auto* last = block.marks.empty() ? nullptr : std::get_if<scene::Text>(&block.marks.back());
  const double start =
      last != nullptr ? last->at.x + typeface_->widthOf(last->text, type) + type.size / 2 : 0;
  if (const double end = width_ - 2.4 * type.size; end > start)
    block.line({end, type.size}, {start, type.size}, {.colour = scene::kMidGrey, .dash = 1.5});
  block.text({width_, type.size}, std::to_string(page),
             {type.size, type.colour, scene::Align::Right, type.bold});
}

void Galley::rule(double width) {
  addBlock(width).line({0, width / 2}, {width_, width / 2}, {.width = width});
}

void Galley::figure(const scene::Scene& figure) {
  addBlock(figure.height).place(figure, {(width_ - figure.width) / 2, 0});
}

void Galley::append(Galley other) {
  if (other.blocks_.empty()) return;
  double& space = other.blocks_.front().spaceBefore;
  space = std::max(space, std::exchange(space_, other.space_));
  for (Block& block : other.blocks_) blocks_.push_back(std::move(block));
}

void Galley::skip(double height) { space_ = std::max(space_, height); }

void Galley::keepWithNext() {
  if (!blocks_.empty()) blocks_.back().keptWithNext = true;
}

void Galley::keepTogether() {
  for (std::size_t index = 0; index + 1 < blocks_.size(); ++index) blocks_[index].keptWithNext = true;
}

double Galley::height() const {
  double height = 0;
  for (const Block& block : blocks_) height += (height > 0 ? block.spaceBefore : 0) + block.scene.height;
  return height;
}

scene::Scene Galley::whole() const { return pages(height() + 1).front(); }

std::vector<scene::Scene> Galley::pages(double height) const {
  std::vector<scene::Scene> pages{{.width = width_}};
  for (std::size_t index = 0; index < blocks_.size(); ++index) {
    const Block& block = blocks_[index];
    double needed = block.scene.height;
    if (index == 0 || !blocks_[index - 1].keptWithNext) {
      double kept = needed;
      for (std::size_t next = index + 1; next < blocks_.size() && blocks_[next - 1].keptWithNext; ++next)
        kept += blocks_[next].spaceBefore + blocks_[next].scene.height;
      if (kept <= height) needed = kept;
    }
    if (pages.back().height > 0 && pages.back().height + block.spaceBefore + needed > height)
      pages.push_back({.width = width_});
    scene::Scene& page = pages.back();
    if (page.height > 0) page.height += block.spaceBefore;
    page.place(block.scene, {0, page.height});
    page.height += block.scene.height;
  }
  return pages;
}

}  // namespace unriddle::book
