// Text shaping: HarfBuzz chooses and places a text's glyphs, and cairo draws them from FreeType's outlines.
#include "media/font.h"

#include <cairo-ft.h>
#include <hb.h>

#include <algorithm>
#include <array>
#include <span>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"

namespace unriddle::media {
namespace {

/// FreeType widens a glyph by this many ems when it thickens it.
constexpr double kThickening = 1.0 / 24;

/// Digits stand on the line, as a grid needs. Contextual alternates would turn the x of 9x9 into a times
/// sign.
constexpr std::array<hb_feature_t, 2> kFeatures{
    {{HB_TAG('l', 'n', 'u', 'm'), 1, 0, ~0U}, {HB_TAG('c', 'a', 'l', 't'), 0, 0, ~0U}}};

[[noreturn]] void refuseAsNoFont() {
  throw InputError("this is no font that can be printed; give a TrueType or OpenType file (.ttf or .otf)");
}

struct Outlines {
  FontBytes file;
  Owned<FT_LibraryRec_, FT_Done_FreeType> library;
};

cairo_font_face_t* loadFace(const FontBytes& file, Synthesis synthesis) {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  auto outlines = std::make_unique<Outlines>();
  outlines->file = file;
  outlines->library.reset(library);
  FT_Face opened = nullptr;
  if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.bytes.data()),
                         static_cast<FT_Long>(file.bytes.size()), 0, &opened) != 0 ||
      !FT_IS_SCALABLE(opened)) {
    refuseAsNoFont();
  }
  constexpr unsigned kEmbeddingBits = 0xf;
  if ((FT_Get_FSType_Flags(opened) & kEmbeddingBits) == FT_FSTYPE_RESTRICTED_LICENSE_EMBEDDING)
    throw InputError("this font's licence forbids embedding it in a file; choose another");

  cairo_font_face_t* face = cairo_ft_font_face_create_for_ft_face(opened, FT_LOAD_NO_HINTING);
  if (synthesis.thicken) cairo_ft_font_face_set_synthesize(face, CAIRO_FT_SYNTHESIZE_BOLD);
  if (synthesis.slant) cairo_ft_font_face_set_synthesize(face, CAIRO_FT_SYNTHESIZE_OBLIQUE);
  // cairo's cache may hold the face after we let go, so cairo is the one to close it.
  static constexpr cairo_user_data_key_t kOutlinesKey{};
  cairo_font_face_set_user_data(face, &kOutlinesKey, outlines.release(), [](void* held) {
    std::default_delete<Outlines>()(static_cast<Outlines*>(held));
  });
  return face;
}

/// In the order of the text.
std::vector<cairo_text_cluster_t> clustersOf(std::span<const hb_glyph_info_t> glyphs, std::size_t bytes) {
  std::vector<std::size_t> starts;
  for (const hb_glyph_info_t& glyph : glyphs) starts.push_back(glyph.cluster);
  std::sort(starts.begin(), starts.end());
  std::vector<cairo_text_cluster_t> clusters;
  std::size_t done = 0;
  for (auto first = starts.begin(); first != starts.end();) {
    const auto next = std::upper_bound(first, starts.end(), *first);
    const std::size_t end = next == starts.end() ? bytes : *next;
    clusters.push_back({static_cast<int>(end - done), static_cast<int>(next - first)});
    done = end;
    first = next;
  }
  return clusters;
}

}  // namespace

Typeface::Font::Font(const FontBytes& file, Synthesis synthesis)
    : file_(file), synthesis_(synthesis), face_(loadFace(file, synthesis)) {
  const Owned<hb_blob_t, hb_blob_destroy> blob(hb_blob_create(file.bytes.data(),
                                                              static_cast<unsigned>(file.bytes.size()),
                                                              HB_MEMORY_MODE_READONLY, nullptr, nullptr));
  const Owned<hb_face_t, hb_face_destroy> tables(hb_face_create(blob.get(), 0));
  if (hb_face_get_glyph_count(tables.get()) == 0) refuseAsNoFont();
  unitsPerEm_ = hb_face_get_upem(tables.get());
  shaper_.reset(hb_font_create(tables.get()), hb_font_destroy);

  hb_codepoint_t capital = 0;
  hb_glyph_extents_t extents{};
  if (hb_font_get_nominal_glyph(shaper_.get(), 'H', &capital) != 0 &&
      hb_font_get_glyph_extents(shaper_.get(), capital, &extents) != 0) {
    capHeight_ = extents.y_bearing / unitsPerEm_;
  }
}

Typeface::Font::Run Typeface::Font::set(std::string_view text) const {
  Run run{.text = composed(printable(text))};
  const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
  hb_buffer_add_utf8(buffer.get(), run.text.data(), static_cast<int>(run.text.size()), 0, -1);
  hb_buffer_set_language(buffer.get(), hb_language_from_string("und", -1));  // not the machine's locale
  hb_buffer_guess_segment_properties(buffer.get());
  hb_shape(shaper_.get(), buffer.get(), kFeatures.data(), kFeatures.size());

  const std::size_t count = hb_buffer_get_length(buffer.get());
  const std::span glyphs(hb_buffer_get_glyph_infos(buffer.get(), nullptr), count);
  const std::span places(hb_buffer_get_glyph_positions(buffer.get(), nullptr), count);
  for (std::size_t i = 0; i < count; ++i) {
    if (glyphs[i].codepoint == 0) refuseFirstOf(std::string_view(run.text).substr(glyphs[i].cluster), text);
    run.glyphs.push_back(
        {glyphs[i].codepoint, run.ems + places[i].x_offset / unitsPerEm_, -places[i].y_offset / unitsPerEm_});
    run.ems += places[i].x_advance / unitsPerEm_;
    if (synthesis_.thicken && places[i].x_advance != 0) run.ems += kThickening;
  }
  run.clusters = clustersOf(glyphs, run.text.size());
  run.rightToLeft = hb_buffer_get_direction(buffer.get()) == HB_DIRECTION_RTL;
  return run;
}

void Typeface::Font::refuseFirstOf(std::string_view rest, std::string_view text) const {
  char32_t lacking = takeCodePoint(rest);
  for (hb_codepoint_t glyph = 0;
       !rest.empty() && hb_font_get_nominal_glyph(shaper_.get(), lacking, &glyph) != 0;)
    lacking = takeCodePoint(rest);
  std::string character;
  appendUtf8(character, lacking);
  throw InputError(
      format("the font has no {} (U+{:04X}), which {} needs; reword it{}, or give a font that has it",
             inQuotes(character), static_cast<unsigned>(lacking), inQuotes(text),
             file_.owner ? "" : " in Latin, Greek or Cyrillic letters"));
}

}  // namespace unriddle::media
