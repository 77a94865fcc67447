// The back and the spine. They share one colour, so a fold that moves a little does not show.
#include <algorithm>

#include "book/cover/parts.h"
#include "book/layout/markdown.h"
#include "unriddle/core/error.h"

namespace unriddle::book {
namespace {

void setBackText(Galley& galley, const CoverJob& job, const scene::Type& type) {
  if (!job.design.back.empty()) return setMarkdown(galley, job.design.back, type, job.style.language);
  const Words& words = job.style.words;
  galley.paragraph(words("cover_heading"), {.size = 1.5 * type.size, .colour = type.colour, .bold = true});
  std::vector<std::string> points = tallyOf(job.book, words);
  if (job.book.design.largePrint) points.push_back(words("cover_large_print"));
  points.insert(points.end(), {words("cover_checked"), words("cover_answers")});
  for (const std::string& point : points) {
    galley.skip(0.4 * type.size);
    galley.paragraph({{point}}, type, 1.3 * type.size, "•");
  }
}

/// The text on a white panel, in the largest type that leaves it no higher than `height`; nothing if none
/// does.
std::optional<scene::Scene> backPanel(const CoverJob& job, double width, double height, double leastType) {
  const double padding = 0.055 * width;
  for (int size = static_cast<int>(width / 27); size >= leastType; --size) {
    Galley galley(job.style.typeface, width - 2 * padding);
    setBackText(galley, job, {static_cast<double>(size), job.colours.deep});
    scene::Scene panel{.width = width, .height = galley.height() + 2 * padding};
    if (panel.height > height) continue;
    panel.rectangle({0, 0, width, panel.height}, {.fill = scene::kWhite}, padding / 2);
    panel.place(galley.whole(), {padding, padding});
    return panel;
  }
  return std::nullopt;
}

void addBack(scene::Scene& cover, const CoverJob& job) {
  const Wrap& wrap = job.wrap;
  const scene::Box safe = wrap.back.inset(wrap.margin);
  const double gap = 0.05 * safe.width;
  Galley heading(job.style.typeface, safe.width);
  heading.paragraph(job.title, job.style.fitted(job.title,
                                                {.size = safe.width / 13,
                                                 .colour = job.colours.inkOver(job.colours.main),
                                                 .align = scene::Align::Centre,
                                                 .display = true},
                                                safe.width, 2, safe.width / 30));
  cover.place(heading.whole(), {safe.left, safe.top});
  double top = safe.top + heading.height() + gap;
  const double bottom = wrap.barcode.top - gap;

  // Sample puzzles take what the text leaves, and give way to a long one.
  const double leastSample = 0.3 * safe.width;
  std::optional<scene::Scene> panel = backPanel(job, safe.width, bottom - top - leastSample - gap, 10);
  if (!panel) panel = backPanel(job, safe.width, bottom - top, 8);
  if (!panel) throw InputError("the text for the back of the cover does not fit; shorten it");
  cover.place(*panel, {safe.left, top});
  top += panel->height + gap;
  if (const double room = bottom - top; room >= leastSample) {
    const std::size_t count = std::min<std::size_t>(job.shown.size(), room > 0.4 * safe.width ? 2 : 3);
    const double pitch = (safe.width + gap) / static_cast<double>(count);
    const double side = std::min(room, pitch - gap);
    for (std::size_t index = 0; index < count; ++index) {
      const scene::Point centre{safe.left - gap / 2 + (static_cast<double>(index) + 0.5) * pitch,
                                top + room / 2};
      addCard(cover, drawArt(*job.shown[job.shown.size() - 1 - index], job.colours, side), centre, side, 0,
              job.colours.deep);
    }
  }

  Galley author(job.style.typeface, wrap.barcode.left - gap - safe.left);
  const std::string& name = job.book.design.author;
  author.paragraph(
      name,
      job.style.fitted(
          name, {.size = safe.width / 28, .colour = job.colours.inkOver(job.colours.main), .bold = true},
          author.width(), 3, scene::kSmallestType));
  cover.place(author.whole(), {safe.left, safe.bottom() - author.height()});
  cover.rectangle(wrap.barcode, {.fill = scene::kWhite});
  if (job.design.barcode)
    cover.place(drawBarcode(job.book.design.isbn, wrap.barcode.width, wrap.barcode.height),
                {wrap.barcode.left, wrap.barcode.top});
}

/// English spines read downwards, and German, Spanish and French ones upwards.
void addSpineText(scene::Scene& cover, const CoverJob& job) {
  constexpr double kHeightOfLetters = 1.05;  // in ems, from the top of an accent to the foot of a p
  const media::Typeface& typeface = job.style.typeface;
  const std::string& author = job.book.design.author;
  const double length = job.wrap.spine.height - 2 * job.wrap.margin;
  const double ems = typeface.widthOf(job.title, {.size = 1, .display = true}) +
                     (author.empty() ? 0 : 2 + typeface.widthOf(author, {.size = 1, .bold = true}));
  const double size = std::min({job.wrap.roomOnSpine / kHeightOfLetters, length / std::max(ems, 1.0), 30.0});
  if (size < scene::kSmallestType) return;
  const scene::Rgb ink = job.colours.inkOver(job.colours.main);
  scene::Scene text{.width = length, .height = 0};
  const double baseline = 0.31 * size;
  text.text({author.empty() ? length / 2 : 0, baseline}, job.title,
            {.size = size,
             .colour = ink,
             .align = author.empty() ? scene::Align::Centre : scene::Align::Left,
             .display = true});
  text.text({length, baseline}, author,
            {std::max(scene::kSmallestType, 0.8 * size), ink, scene::Align::Right, true});
  placeTurned(cover, text, job.wrap.spine.centre(), job.style.language == Language::English ? 90 : -90);
}

}  // namespace

void addBackAndSpine(scene::Scene& cover, const CoverJob& job) {
  cover.rectangle({0, 0, job.wrap.front.left, job.wrap.height}, {.fill = job.colours.main});
  addBack(cover, job);
  addSpineText(cover, job);
}

}  // namespace unriddle::book
