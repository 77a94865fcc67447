// All that the table needs cairo for. A build compiles one of two printers against this header: cairo/
// and book/ do the work, and without_cairo/ throws an InputError that says why it cannot.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/operation.h"
#include "unriddle/core/image.h"
#include "unriddle/hexapawn/boxes.h"
#include "unriddle/scene/scene.h"

namespace unriddle::api::printer {

struct Settings {
  const Document* font = nullptr;  ///< in place of the built-in one
  double dotsPerInch = 192;
  bool transparent = false;
};

/// A page for each scene. Nothing if the time ran out; each page after the first starts its timeout anew.
std::optional<std::string> pdfOf(const std::vector<scene::Scene>& pages, const Settings& settings,
                                 const Context& context);

/// Nothing if the time ran out.
std::optional<std::string> pngOf(const scene::Scene& scene, const Settings& settings, const Context& context);

/// Whether the bytes start as a picture file does. This works in every build.
bool isPictureFile(std::string_view bytes);

Image decodePicture(std::string_view bytes);
/// Nothing if the time ran out.
std::optional<Image> decodePicture(std::string_view bytes, const Context& context);

/// Delivers the PDF of `hexapawn kit`, with the call's options `paper` and `font`.
void makeKit(Call& call, hexapawn::BoxSet boxes);

/// The operations of `book`.
void makeBook(Call& call);
void makeCover(Call& call);
void makeSheet(Call& call);

}  // namespace unriddle::api::printer
