// What the designs of a cover are put together from.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "book/cover/wrap.h"
#include "book/layout/style.h"

namespace unriddle::book {

struct CoverColours {
  scene::Rgb main = 0;
  scene::Rgb deep = 0;  ///< the main colour, much darker
  scene::Rgb accent = 0;

  /// White or `deep`, whichever reads better there.
  [[nodiscard]] scene::Rgb inkOver(scene::Rgb background) const {
    return scene::inkOn(background) == scene::kWhite ? scene::kWhite : deep;
  }
  /// `main`, unless that is too light to write with on white.
  [[nodiscard]] scene::Rgb pen() const { return scene::inkOn(main) == scene::kWhite ? main : accent; }
};

CoverColours coloursOf(const CoverDesign& design, Look look);
/// From `one` at 0 to `other` at 1.
scene::Rgb mixed(scene::Rgb one, scene::Rgb other, double share);
/// Cheerful colours that go with any of the main ones.
scene::Rgb brightColour(std::size_t index);

/// All that the drawing of a cover depends on.
struct CoverJob {
  const Book& book;
  const CoverDesign& design;
  const Style& style;
  const Wrap& wrap;
  Look look;
  CoverColours colours;
  std::string title;
  /// The puzzles to show, the chief one first; at most three.
  std::vector<const Entry*> shown;
};

/// Throws InputError if the design names a puzzle that the book lacks.
std::vector<const Entry*> puzzlesToShow(const Book& book, const CoverDesign& design);

struct ArtStyle {
  bool mosaic = false;  ///< many cells of a Sudoku are bright
  bool behind = false;  ///< it is partly covered, so a colour nonogram gives all its room to the picture
};

/// A puzzle in colour, partly solved, about `side` across.
scene::Scene drawArt(const Entry& entry, const CoverColours& colours, double side, ArtStyle style = {});

/// Puts a puzzle on a white card, which is turned by `angle` degrees and casts a shadow.
void addCard(scene::Scene& cover, const scene::Scene& art, scene::Point centre, double side, double angle,
             scene::Rgb shadow);
/// Turns a scene about its middle.
void placeTurned(scene::Scene& cover, const scene::Scene& scene, scene::Point centre, double angle,
                 double scale = 1);
void addPencil(scene::Scene& cover, scene::Point tip, double length, double angle,
               const CoverColours& colours);

struct TitleInks {
  /// For the chief line, and then for the others in turn.
  std::vector<scene::Rgb> lines;
  std::optional<scene::Rgb> shadow = {};
};

/// A title in capitals as on a poster: broken into the lines that let its letters be largest, each line as
/// large as the width allows.
scene::Scene posterTitle(std::string_view title, double width, double height, const TitleInks& inks,
                         const media::Typeface& typeface);

/// One centred line, made smaller if it is wider than `width`.
void addLine(scene::Scene& cover, scene::Point centre, const std::string& text, scene::Type type,
             double width, const media::Typeface& typeface);

/// An EAN-13 symbol with its digits, on white.
scene::Scene drawBarcode(std::string_view isbn, double width, double height);

/// Draws the front, which may run over the spine and the back, so they come after it.
void addFront(scene::Scene& cover, const CoverJob& job);
/// The lettering alone, for a front that is the publisher's image.
void addLetteringOverImage(scene::Scene& cover, const CoverJob& job);
void addBackAndSpine(scene::Scene& cover, const CoverJob& job);

}  // namespace unriddle::book
