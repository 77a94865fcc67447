#include "unriddle/nonogram/technique.h"

#include <array>

namespace unriddle::nonogram {
namespace {

struct TechniqueWords {
  std::string_view name;
  std::string_view advice;
};

constexpr auto kTechniqueWords = std::to_array<TechniqueWords>({
    {"finished line", "see whether any block is still missing"},
    {"overlap", "slide a block as far as it goes each way, and see what it covers both times"},
    {"finished block", "find a block that cannot grow any longer"},
    {"edge", "find a filled cell near an edge or a blank, and see how far its block must stretch"},
    {"gap too small", "find a gap that no block fits"},
    {"colours", "see where each colour can reach, and compare the lines that cross there"},
    {"joining", "find two runs that must be parts of one block"},
    {"splitting", "find two runs that would be too long if they were joined"},
    {"out of reach", "see which cells no block can get to"},
    {"whole line", "go through the ways in which the clue can still be placed, and see what they share"},
    {"contradiction", "suppose that you know the cell, and follow the lines until one breaks"},
    {"both ways", "try the cell each way, and see what follows either way"},
    {"search", "no single trial decides anything, so try the cell, and then others within that trial"},
});

}  // namespace

std::string_view nameOf(Technique technique) {
  return kTechniqueWords.at(static_cast<std::size_t>(technique)).name;
}

std::string_view adviceOn(Technique technique) {
  return kTechniqueWords.at(static_cast<std::size_t>(technique)).advice;
}

std::string_view nameOf(Reasoning reasoning) {
  constexpr std::array<std::string_view, 5> kNames{"simple", "matching", "whole line", "trial", "search"};
  return kNames.at(static_cast<std::size_t>(reasoning));
}

}  // namespace unriddle::nonogram
