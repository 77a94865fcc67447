#include <cairo-ft.h>

#include "core/format.h"
#include "core/line_breaking.h"
#include "media/font.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"

namespace unriddle::media {
namespace {

/// Text is measured at this size, where rounding does not matter.
constexpr double kRulerSize = 1000;

cairo_font_face_t* loadFace(const char* path) {
  FT_Library library = nullptr;
  FT_Face outlines = nullptr;
  if (FT_Init_FreeType(&library) != 0 || FT_New_Face(library, path, 0, &outlines) != 0) {
    FT_Done_FreeType(library);
    throw FileError(format("cannot read the font {}; install Inter (Debian's fonts-inter)", path));
  }
  // cairo's cache may hold the face after we let go, so cairo is the one to close it.
  static constexpr cairo_user_data_key_t kLibraryKey{};
  cairo_font_face_t* face = cairo_ft_font_face_create_for_ft_face(outlines, FT_LOAD_NO_HINTING);
  cairo_font_face_set_user_data(face, &kLibraryKey, library,
                                [](void* open) { FT_Done_FreeType(static_cast<FT_Library>(open)); });
  return face;
}

}  // namespace

FontOptions unhinted() {
  FontOptions options(cairo_font_options_create());
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  return options;
}

Typeface::Font::Font(const char* path) : face_(loadFace(path)) {
  cairo_matrix_t size;
  cairo_matrix_t identity;
  cairo_matrix_init_scale(&size, kRulerSize, kRulerSize);
  cairo_matrix_init_identity(&identity);
  ruler_.reset(cairo_scaled_font_create(face_.get(), &size, &identity, unhinted().get()));
}

Typeface::Font::Run Typeface::Font::set(std::string_view text) const {
  Run run{composed(printable(text)), 0};
  char32_t lacking = 0;
  FT_Face outlines = cairo_ft_scaled_font_lock_face(ruler_.get());
  for (std::string_view rest = run.text; !rest.empty() && lacking == 0;) {
    const char32_t point = takeCodePoint(rest);
    if (FT_Get_Char_Index(outlines, point) == 0) lacking = point;
  }
  cairo_ft_scaled_font_unlock_face(ruler_.get());
  if (lacking != 0) {
    std::string character;
    appendUtf8(character, lacking);
    throw InputError(
        format("the font has no {} (U+{:04X}), which {} needs; reword it in Latin, Greek or Cyrillic letters",
               inQuotes(character), static_cast<unsigned>(lacking), inQuotes(text)));
  }
  cairo_text_extents_t extents;
  cairo_scaled_font_text_extents(ruler_.get(), run.text.c_str(), &extents);
  run.ems = extents.x_advance / kRulerSize;
  return run;
}

Typeface::Typeface()
    : regular_(std::make_shared<Font>(UNRIDDLE_FONT_FOLDER "/Inter-Regular.otf")),
      bold_(std::make_shared<Font>(UNRIDDLE_FONT_FOLDER "/Inter-SemiBold.otf")) {}

double Typeface::widthOf(std::string_view text, const scene::Type& type) const {
  return font(type.bold).set(text).ems * type.size;
}

std::vector<std::string> Typeface::linesOf(std::string_view text, const scene::Type& type,
                                           double width) const {
  return fillLines(text, [&](std::string_view line) { return widthOf(line, type) <= width; });
}

}  // namespace unriddle::media
