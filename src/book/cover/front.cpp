// The designs of the front. Each is made to be read as a thumbnail: few words in huge type, one strong
// colour, a real puzzle, and the number of puzzles on a seal.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "book/cover/parts.h"
#include "book/layout/galley.h"
#include "core/text.h"
#include "unriddle/core/error.h"
#include "unriddle/core/random.h"

namespace unriddle::book {
namespace {

using scene::kWhite;
using scene::Point;
using scene::Rgb;

class Front {
 public:
  Front(scene::Scene& cover, const CoverJob& job)
      : cover_(cover),
        job_(job),
        colours_(job.colours),
        words_(job.style.words),
        face_(job.wrap.front),
        whole_{face_.left, 0, face_.width + 2 * kBleed, job.wrap.height + kBleed},
        safe_(face_.inset(job.wrap.margin)),
        unit_(std::min(face_.width, face_.height / 1.3) / 100),
        middle_(face_.centre().x),
        onMain_(colours_.inkOver(colours_.main)),
        top_(safe_.top),
        bottom_(safe_.bottom()) {}

  void bold() {
    cover_.rectangle(whole_, {.fill = colours_.main});
    addFaintGrid();
    addRibbon(colours_.accent);
    addTitle(posterInks(), safe_.width, 0.34);
    addSubtitle(onMain_, safe_.width);
    addCardsAndFoot(mixed(colours_.main, colours_.deep, 0.75), false);
  }

  void mosaic() {
    // The heading is drawn first, to learn its height, and then laid over the puzzle.
    const std::size_t first = cover_.marks.size();
    addRibbon(colours_.accent);
    addTitle(posterInks(), safe_.width, 0.32);
    addSubtitle(onMain_, safe_.width);
    const scene::Scene heading = takeMarksFrom(first);
    const scene::Scene foot = footBand(colours_.deep);

    const double slant = 4 * unit_;
    cover_.rectangle(whole_, {.fill = kWhite});
    const Entry& entry = *job_.shown.front();
    const bool fills = std::holds_alternative<SolvedSudoku>(entry.solved);
    const double height = bottom_ - top_ - slant;
    const double side = fills ? 1.3 * std::max(whole_.width, height) : std::min(safe_.width, 0.9 * height);
    if (!fills) addTiles();
    const Point centre{middle_, (top_ + slant + bottom_) / 2};
    const scene::Scene art = drawArt(entry, colours_, side, {.mosaic = true});
    fills ? placeTurned(cover_, art, centre, -8) : addCard(cover_, art, centre, side, -4, colours_.deep);
    for (const auto& [lower, colour] : {std::pair{1.6 * unit_, colours_.accent}, {0.0, colours_.main}}) {
      cover_.polygon({{whole_.left, 0},
                      {whole_.right(), 0},
                      {whole_.right(), top_ + lower},
                      {whole_.left, top_ + 2 * slant + lower}},
                     {.fill = colour});
    }
    cover_.place(heading, {});
    cover_.place(foot, {});
    addSeal({safe_.right() - 11 * unit_, bottom_ - 14 * unit_}, colours_.accent);
  }

  void classic() {
    constexpr Rgb kCream = 0xfcf6e6;
    const Rgb strong = onMain_ == kWhite ? colours_.main : colours_.deep;
    cover_.rectangle(whole_, {.fill = kCream});
    const double band = safe_.top + 6.5 * unit_;
    cover_.rectangle({whole_.left, 0, whole_.width, band + unit_}, {.fill = colours_.accent});
    cover_.rectangle({whole_.left, 0, whole_.width, band}, {.fill = colours_.main});
    addLine(cover_, {middle_, safe_.top + 1.8 * unit_},
            inCapitals(ribbonText().empty() ? words_("with_answers") : ribbonText()),
            {.size = 5 * unit_, .colour = onMain_, .display = true}, safe_.width, job_.style.typeface);
    top_ = band + 6 * unit_;
    addTitle({{strong, colours_.deep}}, safe_.width, 0.28);
    addSubtitle(colours_.deep, safe_.width);
    const scene::Scene foot = footBand(colours_.main);
    const double side = std::min(safe_.width - 6 * unit_, bottom_ - top_ - 6 * unit_);
    const Point centre{middle_, (top_ + bottom_) / 2 - unit_};
    addCard(cover_, drawArt(*job_.shown.front(), colours_, side), centre, side, 0,
            mixed(kCream, colours_.deep, 0.25));
    cover_.place(foot, {});
    addSeal({safe_.right() - 11 * unit_, bottom_ - 14 * unit_}, colours_.accent);
  }

  void playful() {
    cover_.rectangle(whole_, {.fill = colours_.main});
    addRaysAndConfetti();
    const std::size_t first = cover_.marks.size();
    top_ += 4.5 * unit_;
    addTitle({{brightColour(0), brightColour(1), brightColour(3), brightColour(4)}, 0x1a1f4a},
             safe_.width - 8 * unit_, 0.29);
    addSubtitle(colours_.deep, safe_.width - 8 * unit_);
    const scene::Scene heading = takeMarksFrom(first);
    const scene::Box panel{safe_.left, safe_.top, safe_.width, top_ - safe_.top};
    cover_.rectangle(panel.inset(-1.2 * unit_), {.fill = colours_.accent}, 7 * unit_);
    cover_.rectangle(panel, {.fill = kWhite}, 5.8 * unit_);
    cover_.place(heading, {});
    top_ += 3 * unit_;
    addCardsAndFoot(mixed(colours_.main, colours_.deep, 0.6), true);
  }

  void overImage() {
    const std::size_t first = cover_.marks.size();
    addTitle(posterInks(), safe_.width, 0.22);
    addSubtitle(onMain_, safe_.width);
    const scene::Scene heading = takeMarksFrom(first);
    cover_.rectangle({whole_.left, 0, whole_.width, top_ + unit_}, {.fill = colours_.accent});
    cover_.rectangle({whole_.left, 0, whole_.width, top_}, {.fill = colours_.main});
    cover_.place(heading, {});
    cover_.place(footBand(colours_.deep), {});
    addSeal({safe_.right() - 11 * unit_, bottom_ - 14 * unit_}, colours_.accent);
  }

 private:
  scene::Scene takeMarksFrom(std::size_t first) {
    const auto start = cover_.marks.begin() + static_cast<std::ptrdiff_t>(first);
    scene::Scene taken{.marks = {start, cover_.marks.end()}};
    cover_.marks.erase(start, cover_.marks.end());
    return taken;
  }

  [[nodiscard]] TitleInks posterInks() const {
    return {{colours_.accent, onMain_}, onMain_ == kWhite ? colours_.deep : kWhite};
  }

  [[nodiscard]] std::string ribbonText() const {
    const std::string text = job_.book.design.largePrint ? words_("large_print") : "";
    return inCapitals(job_.title).find(inCapitals(text)) == std::string::npos ? text : "";
  }

  void addRibbon(Rgb colour) {
    if (ribbonText().empty()) {
      top_ += 2 * unit_;
      return;
    }
    const double height = top_ + 9 * unit_;
    cover_.rectangle({whole_.left, 0, whole_.width, height}, {.fill = colour});
    addLine(cover_, {middle_, top_ + 3.2 * unit_}, inCapitals(ribbonText()),
            {.size = 8.4 * unit_, .colour = colours_.inkOver(colour), .display = true}, safe_.width,
            job_.style.typeface);
    top_ = height + 4.5 * unit_;
  }

  void addTitle(const TitleInks& inks, double width, double shareOfHeight) {
    const scene::Scene title =
        posterTitle(job_.title, width, shareOfHeight * face_.height, inks, job_.style.typeface);
    cover_.place(title, {middle_ - width / 2, top_});
    top_ += title.height + 3.2 * unit_;
  }

  void addSubtitle(Rgb ink, double width) {
    const std::string text = subtitleOf(job_.book, words_);
    Galley galley(job_.style.typeface, width);
    scene::Type type =
        job_.style.fitted(text, {5 * unit_, ink, scene::Align::Centre, true}, width, 1, 3.8 * unit_);
    type = job_.style.fitted(text, type, width, 3, 2.8 * unit_);
    galley.paragraph(text, type);
    if (galley.height() > 0.16 * face_.height)
      throw InputError("the subtitle is too long for the cover; shorten it");
    cover_.place(galley.whole(), {middle_ - width / 2, top_});
    top_ += galley.height() + 3 * unit_;
  }

  /// The range of difficulty and the author, to be laid over the art. It moves `bottom_` to its top.
  scene::Scene footBand(Rgb colour) {
    const std::vector<Band> bands = bandsOf(job_.book);
    const std::string easiest = words_(nameOf(bands.front()));
    std::string range =
        bands.size() == 1
            ? easiest
            : words_("band_range", {{"easiest", easiest}, {"hardest", words_(nameOf(bands.back()))}});
    if (job_.look != Look::Classic || !ribbonText().empty()) range += "  •  " + words_("with_answers");
    const std::string& author = job_.book.design.author;
    const double rangeAt = bottom_ - (author.empty() ? 1.8 : 8.2) * unit_;
    const double top = rangeAt - 5 * unit_;
    const bool accentShows =
        std::abs(scene::lightnessOf(colours_.accent) - scene::lightnessOf(colour)) > 0.35;

    scene::Scene foot;
    foot.rectangle({whole_.left, top, whole_.width, whole_.height - top}, {.fill = colour});
    addLine(foot, {middle_, rangeAt}, inCapitals(range),
            {.size = 4.6 * unit_,
             .colour = accentShows ? colours_.accent : colours_.inkOver(colour),
             .display = true},
            safe_.width, job_.style.typeface);
    addLine(foot, {middle_, bottom_ - 2.2 * unit_}, author,
            {.size = 4 * unit_, .colour = colours_.inkOver(colour), .bold = true}, safe_.width,
            job_.style.typeface);
    bottom_ = top;
    return foot;
  }

  /// One card, or a fan of them if the book has several sections. Returns the place of the chief one.
  scene::Box addCards(Rgb shadow, bool mosaic) {
    const double height = bottom_ - top_;
    const bool isFan =
        job_.book.sections.size() > 1 || std::holds_alternative<SolvedNonogram>(job_.shown.front()->solved);
    // On a squat page the cards slip behind the foot band rather than shrink.
    const double side = std::min((isFan ? 0.68 : 0.88) * safe_.width, (isFan ? 0.97 : 1.3) * height);
    const Point centre{middle_, top_ + std::max(0.49 * height, 0.52 * side)};
    for (std::size_t index = 1; index < job_.shown.size() && isFan; ++index) {
      const double way = index == 1 ? -1 : 1;
      const double smaller = 0.72 * side;
      addCard(cover_, drawArt(*job_.shown[index], colours_, smaller, {.mosaic = mosaic, .behind = true}),
              centre + Point{way * (face_.width / 2 - 0.56 * smaller - unit_), -0.1 * side}, smaller,
              way * 10, shadow);
    }
    const Point chief = centre + Point{0, isFan ? std::min(0.1 * side, (height - side) / 3) : 0};
    addCard(cover_, drawArt(*job_.shown.front(), colours_, side, {.mosaic = mosaic}), chief, side,
            isFan ? -2 : -4, shadow);
    return {chief.x - side / 2, chief.y - side / 2, side, std::min(side, bottom_ - chief.y + side / 2)};
  }

  void addCardsAndFoot(Rgb shadow, bool mosaic) {
    const scene::Scene foot = footBand(colours_.deep);
    const scene::Box stage = addCards(shadow, mosaic);
    addPencil(cover_, {stage.right() - 0.2 * stage.width, stage.bottom() - 0.1 * stage.height}, 42 * unit_,
              -62, colours_);
    cover_.place(foot, {});
    addSeal({safe_.left + 11 * unit_, bottom_ - 14 * unit_}, colours_.accent);
  }

  void addSeal(Point centre, Rgb colour) {
    std::size_t count = 0;
    for (const Section& section : job_.book.sections) count += section.entries.size();
    const double radius = 13.5 * unit_;
    const Point middle{radius, radius};
    const Rgb ink = colours_.inkOver(colour);
    scene::Scene seal{.width = 2 * radius, .height = 2 * radius};
    seal.polygon(starAround(middle + Point{0.4, 0.8} * unit_, 22, radius, 0.9 * radius),
                 {.fill = colours_.deep});
    seal.polygon(starAround(middle, 22, radius, 0.9 * radius), {.fill = colour});
    seal.circle(middle, 0.82 * radius, {.pen = scene::Pen{0.35 * unit_, ink}});
    addLine(seal, middle - Point{0, 0.14 * radius}, std::to_string(count),
            {.size = 0.8 * radius, .colour = ink, .display = true}, 1.34 * radius, job_.style.typeface);
    addLine(seal, middle + Point{0, 0.37 * radius}, inCapitals(words_("puzzles")),
            {.size = 0.26 * radius, .colour = ink, .display = true}, 1.16 * radius, job_.style.typeface);
    placeTurned(cover_, seal, centre, centre.x < middle_ ? -9 : 9);
  }

  void addFaintGrid() {
    const double pitch = face_.width / 9;
    const scene::Pen pen{0.3 * unit_, mixed(colours_.main, kWhite, 0.1)};
    for (int line = 1; line < 9; ++line)
      cover_.line({face_.left + line * pitch, 0}, {face_.left + line * pitch, whole_.height}, pen);
    for (int line = 1; line * pitch < whole_.height; ++line)
      cover_.line({whole_.left, line * pitch}, {whole_.right(), line * pitch}, pen);
  }

  void addTiles() {
    constexpr int kAcross = 10;
    const double pitch = whole_.width / kAcross;
    Random random(1);
    for (int row = 0; row * pitch < whole_.height; ++row) {
      for (int column = 0; column < kAcross; ++column) {
        const scene::Box tile{whole_.left + column * pitch, row * pitch, pitch, pitch};
        cover_.rectangle(tile.inset(0.3 * unit_), {.fill = scene::tint(brightColour(random.below(6U)), 0.85)},
                         unit_);
      }
    }
  }

  void addRaysAndConfetti() {
    constexpr int kRays = 14;
    const Point sun{middle_, face_.top + 0.62 * face_.height};
    const auto toward = [&](double turns) {
      const double angle = 2 * std::numbers::pi * turns / kRays;
      return sun + Point{std::cos(angle), std::sin(angle)} * whole_.height;
    };
    for (int ray = 0; ray < kRays; ++ray)
      cover_.polygon({sun, toward(ray), toward(ray + 0.5)}, {.fill = mixed(colours_.main, kWhite, 0.18)});
    Random random(3);
    for (std::size_t piece = 0; piece < 70; ++piece) {
      const double x = whole_.left + random.fraction() * whole_.width;
      const Point at{x, random.fraction() * whole_.height};
      const double size = (1 + 1.6 * random.fraction()) * unit_;
      if (piece % 2 == 0) {
        cover_.polygon(starAround(at, 5, 1.4 * size, 0.65 * size),
                       {.fill = piece % 4 == 0 ? kWhite : colours_.accent});
      } else {
        cover_.circle(at, 0.6 * size, {.fill = brightColour(piece / 2)});
      }
    }
  }

  scene::Scene& cover_;
  const CoverJob& job_;
  const CoverColours& colours_;
  const Words& words_;
  scene::Box face_;
  scene::Box whole_;  ///< past the page's edge, so that no sliver of what lies beneath shows there

  scene::Box safe_;
  double unit_;  ///< a hundredth of the width
  double middle_;
  Rgb onMain_;
  // What is still free lies between these:
  double top_;
  double bottom_;
};

}  // namespace

void addFront(scene::Scene& cover, const CoverJob& job) {
  constexpr std::array kDesigns{&Front::bold, &Front::mosaic, &Front::classic, &Front::playful};  // by Look
  Front front(cover, job);
  (front.*kDesigns.at(static_cast<std::size_t>(job.look)))();
}

void addLetteringOverImage(scene::Scene& cover, const CoverJob& job) { Front(cover, job).overImage(); }

}  // namespace unriddle::book
