// The order in which techniques are tried, and the puzzles on which each is.

#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "sudoku/techniques/search.h"

namespace unriddle::sudoku::techniques {

inline constexpr std::size_t kTechniqueCount = static_cast<std::size_t>(Technique::RuleChain) + 1;

/// What a technique needs of a puzzle or of the style, as bits.
using Needs = std::uint16_t;

struct TechniqueEntry {
  Technique technique;
  /// Nothing if the entry before finds this one too.
  void (*find)(Search&) = nullptr;
  Needs needs = 0;
  /// Where a technique has several entries, the rating of the later ones.
  Rating rating = 0;
};

inline constexpr std::size_t kMostEntries = 96;

/// The entries that have a `find`, and whose needs the puzzle and the style meet.
class Repertoire {
 public:
  struct Entry {
    void (*find)(Search&);
    Rating lowest;
    std::uint8_t rank;
    /// It may take long enough for the time to run out.
    bool isSlow;
  };

  Repertoire(const Layout& layout, HintStyle style);

  std::span<const Entry> entries() const { return {entries_.data(), count_}; }

 private:
  std::array<Entry, kMostEntries> entries_;  // NOLINT(*-member-init): only the first `count_` are used
  std::size_t count_ = 0;
};

/// The place of the technique's first entry and of its last, in the order of trying. `Trial` comes after all.
int firstRankOf(Technique technique, HintStyle style = HintStyle::Explainer);
int rankOf(Technique technique, HintStyle style = HintStyle::Explainer);

/// Whether only HintStyle::Popular looks for it.
bool isPopularOnly(Technique technique);

/// Whether the engine looks for the technique on such puzzles, in some style.
bool appliesTo(Technique technique, const Layout& layout);

}  // namespace unriddle::sudoku::techniques
