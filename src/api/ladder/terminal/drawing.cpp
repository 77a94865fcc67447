#include "api/ladder/terminal/drawing.h"

#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::ladder_ops {
namespace {

std::string drawRung(const ladder::Ladder& rungs, std::size_t rung, const Style& style) {
  const std::vector<std::string> letters = ladder::lettersOf(rungs[rung]);
  const std::vector<std::string> before = ladder::lettersOf(rungs[rung == 0 ? 0 : rung - 1]);
  std::string line = style.paint(format("{:>4} │", rung + 1), Ink::Dim);
  for (std::size_t place = 0; place < letters.size(); ++place) {
    const bool changed = place >= before.size() || letters[place] != before[place];
    line.append(" ").append(changed ? style.paint(letters[place], Ink::Green) : letters[place]);
  }
  return line + style.paint(" │", Ink::Dim) + "\n";
}

}  // namespace

std::string drawLadder(const ladder::Ladder& rungs, const Style& style) {
  std::string drawing;
  for (std::size_t rung = 0; rung < rungs.size(); ++rung) drawing += drawRung(rungs, rung, style);
  return drawing;
}

std::string drawAttempt(const ladder::Attempt& attempt, const Style& style) {
  std::string drawing = drawLadder(attempt.game.rungs(), style);
  if (const std::optional<ladder::BadRung>& bad = attempt.mistake) {
    const std::string letters = printable(join(ladder::lettersOf(bad->word), " "));
    drawing += style.paint(format("{:>4} ✗ {}", bad->cell.row + 1, letters), Ink::Red) + "\n";
  }
  return drawing;
}

}  // namespace unriddle::api::ladder_ops
