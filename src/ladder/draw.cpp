#include "unriddle/ladder/draw.h"

#include <algorithm>

#include "core/format.h"
#include "ladder/alphabet.h"

namespace unriddle::ladder {
namespace {

scene::Scene drawCased(const Ladder& ladder, bool solved, double boxSize, Casing casing) {
  constexpr double kRail = 2;
  const double gap = boxSize / 5;
  const double width = static_cast<double>(lettersOf(ladder.front()).size()) * boxSize;
  scene::Scene scene{.width = width + kRail,
                     .height = static_cast<double>(ladder.size()) * (boxSize + gap) + gap,
                     .description = format("A ladder from {} to {}", ladder.front(), ladder.back())};
  std::vector<std::string> above;
  for (std::size_t rung = 0; rung < ladder.size(); ++rung) {
    const std::vector<std::string> letters = lettersOf(ladder[rung]);
    const bool isEnd = rung == 0 || rung + 1 == ladder.size();
    for (std::size_t place = 0; place < letters.size(); ++place) {
      const scene::Box box{kRail / 2 + static_cast<double>(place) * boxSize,
                           gap + static_cast<double>(rung) * (boxSize + gap), boxSize, boxSize};
      const bool changed = solved && rung > 0 && letters[place] != above[place];
      const scene::Rgb fill = changed ? scene::tint(scene::kOrange, 0.65)
                              : isEnd ? scene::kLightGrey
                                      : scene::kWhite;
      scene.rectangle(box, {fill, scene::Pen{}});
      if (solved || isEnd)
        scene.label(box.centre(), capitalOf(letters[place], casing), {.size = 0.6 * boxSize, .bold = isEnd});
    }
    above = letters;
  }
  for (const double x : {kRail / 2, kRail / 2 + width})
    scene.line({x, 0}, {x, scene.height}, {.width = kRail});
  return scene;
}

}  // namespace

scene::Scene draw(const Ladder& ladder, bool solved, double boxSize) {
  const bool hasDotlessI =
      std::ranges::any_of(ladder, [](const std::string& word) { return word.find("ı") != word.npos; });
  return drawCased(ladder, solved, boxSize, hasDotlessI ? Casing::Turkic : Casing::Usual);
}

scene::Scene draw(const WordList& words, const Ladder& ladder, bool solved, double boxSize) {
  return drawCased(ladder, solved, boxSize, words.hasDotlessI() ? Casing::Turkic : Casing::Usual);
}

}  // namespace unriddle::ladder
