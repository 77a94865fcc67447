// From cmark's tree to a galley. The tree is walked with cmark's iterator, so no depth of nesting overflows
// the stack.
#include "book/layout/markdown.h"

#include <cmark.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::book {
namespace {

template <class Visit>
void walkMarkdown(std::string_view markdown, int options, const Visit& visit) {
  const std::unique_ptr<cmark_node, void (*)(cmark_node*)> tree(
      cmark_parse_document(markdown.data(), markdown.size(), options), cmark_node_free);
  const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(tree.get()), cmark_iter_free);
  for (auto event = cmark_iter_next(walk.get()); event != CMARK_EVENT_DONE;
       event = cmark_iter_next(walk.get()))
    visit(cmark_iter_get_node(walk.get()), event == CMARK_EVENT_ENTER);
}

class MarkdownSetter {
 public:
  MarkdownSetter(Galley& galley, const scene::Type& body) : galley_(&galley), body_(body) {}

  void visit(cmark_node* node, bool entering) {
    const int step = entering ? 1 : -1;
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_TEXT:
      case CMARK_NODE_CODE:
        return add(cmark_node_get_literal(node));
      case CMARK_NODE_HTML_INLINE:
        return add(withoutComment(node));
      case CMARK_NODE_SOFTBREAK:
        return add(" ");
      case CMARK_NODE_LINEBREAK:
        return add("\n");
      case CMARK_NODE_EMPH:
        italic_ += step;
        return;
      case CMARK_NODE_STRONG:
        bold_ += step;
        return;
      case CMARK_NODE_LINK:
        return entering ? void() : addAddress(node);
      case CMARK_NODE_BLOCK_QUOTE:
        depth_ += step;
        italic_ += step;
        return;
      case CMARK_NODE_LIST:
        return startOrEndList(node, entering);
      case CMARK_NODE_ITEM:
        return entering ? startItem(node) : void();
      case CMARK_NODE_PARAGRAPH:
        return entering ? void() : endParagraph(body_, numbers_.empty() ? 0.7 : 0.3);
      case CMARK_NODE_HEADING:
        return entering ? void() : endHeading(cmark_node_get_heading_level(node));
      case CMARK_NODE_CODE_BLOCK:
      case CMARK_NODE_HTML_BLOCK:
        add(withoutComment(node));
        return endParagraph(body_, 0.7);
      case CMARK_NODE_THEMATIC_BREAK:
        galley_->skip(body_.size);
        galley_->rule(scene::kHairline);
        return galley_->skip(body_.size);
      default:
        return;
    }
  }

 private:
  static std::string_view withoutComment(cmark_node* node) {
    const std::string_view text = trim(cmark_node_get_literal(node));
    const bool isComment = text.starts_with("<!--") && text.find("-->") + 3 == text.size();
    return isComment && cmark_node_get_type(node) != CMARK_NODE_CODE_BLOCK ? "" : text;
  }

  void add(std::string_view text) { spans_.push_back({std::string(text), bold_ > 0, italic_ % 2 == 1}); }

  void addAddress(cmark_node* link) {
    const std::string_view address = cmark_node_get_url(link);
    if (address.empty() || (!spans_.empty() && address.ends_with(spans_.back().text))) return;
    add(format(" ({})", address));
  }

  void startOrEndList(cmark_node* list, bool entering) {
    depth_ += entering ? 1 : -1;
    if (entering) return numbers_.push_back(cmark_node_get_list_start(list));
    numbers_.pop_back();
    if (numbers_.empty()) galley_->skip(0.7 * body_.size);
  }

  void startItem(cmark_node* item) {
    const bool numbered = cmark_node_get_list_type(cmark_node_parent(item)) == CMARK_ORDERED_LIST;
    marker_ = numbered ? format("{}.", numbers_.back()++) : "•";
  }

  void endParagraph(const scene::Type& type, double linesAfter) {
    const double indent = std::min(depth_ * 2 * body_.size, galley_->width() / 2);
    galley_->paragraph(std::exchange(spans_, {}), type, indent, std::exchange(marker_, {}));
    galley_->skip(linesAfter * body_.size);
  }

  void endHeading(int level) {
    scene::Type type = body_;
    type.size *= level == 1 ? 1.5 : level == 2 ? 1.25 : 1;
    type.bold = true;
    galley_->skip(1.2 * body_.size);
    endParagraph(type, 0.3);
    galley_->keepWithNext();
  }

  Galley* galley_;
  scene::Type body_;
  std::vector<Span> spans_;
  std::string marker_;
  std::vector<int> numbers_;  ///< of the next item in each open list
  int depth_ = 0;
  int bold_ = 0;
  int italic_ = 0;
};

}  // namespace

void requirePrintable(std::string_view markdown) {
  constexpr std::size_t kLongestText = 100'000;
  if (markdown.size() > kLongestText)
    throw InputError(format("a text may have at most {} bytes; split it", withCommas(kLongestText)));
  walkMarkdown(markdown, CMARK_OPT_DEFAULT, [](cmark_node* node, bool /*entering*/) {
    if (cmark_node_get_type(node) != CMARK_NODE_IMAGE) return;
    throw InputError(format("a text cannot hold a picture; take out {}", inQuotes(cmark_node_get_url(node))));
  });
}

void setMarkdown(Galley& galley, std::string_view markdown, const scene::Type& body, Language language) {
  requirePrintable(markdown);
  MarkdownSetter setter(galley, body);
  // cmark curls quotation marks in the English way only.
  walkMarkdown(markdown, language == Language::English ? CMARK_OPT_SMART : CMARK_OPT_DEFAULT,
               [&](cmark_node* node, bool entering) { setter.visit(node, entering); });
}

}  // namespace unriddle::book
