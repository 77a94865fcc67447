// Lazy loading of HarfBuzz, for the command alone. Debian has no static HarfBuzz, and loading the shared one,
// with GLib behind it, would double the start of every call that prints nothing. So the command links these
// stand-ins, which load it at the first use. A function that is missing here costs only that time again.
#include <dlfcn.h>
#include <hb.h>

#include "unriddle/core/error.h"

namespace {

void* fromHarfBuzz(const char* name) {
  static void* const kLibrary = dlopen("libharfbuzz.so.0", RTLD_LAZY);
  void* function = kLibrary != nullptr ? dlsym(kLibrary, name) : nullptr;
  if (function == nullptr)
    throw unriddle::FileError("cannot load libharfbuzz.so.0; install HarfBuzz (Debian's libharfbuzz0b)");
  return function;
}

}  // namespace

#define FORWARD(name, ...)                                                            \
  static const auto kReal = reinterpret_cast<decltype(&(name))>(fromHarfBuzz(#name)); \
  return kReal(__VA_ARGS__)

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
hb_blob_t* hb_blob_create(const char* data, unsigned size, hb_memory_mode_t mode, void* owner,
                          hb_destroy_func_t destroy) {
  FORWARD(hb_blob_create, data, size, mode, owner, destroy);
}
void hb_blob_destroy(hb_blob_t* blob) { FORWARD(hb_blob_destroy, blob); }

hb_face_t* hb_face_create(hb_blob_t* blob, unsigned index) { FORWARD(hb_face_create, blob, index); }
void hb_face_destroy(hb_face_t* face) { FORWARD(hb_face_destroy, face); }
unsigned hb_face_get_glyph_count(const hb_face_t* face) { FORWARD(hb_face_get_glyph_count, face); }
unsigned hb_face_get_upem(const hb_face_t* face) { FORWARD(hb_face_get_upem, face); }

hb_font_t* hb_font_create(hb_face_t* face) { FORWARD(hb_font_create, face); }
void hb_font_destroy(hb_font_t* font) { FORWARD(hb_font_destroy, font); }
hb_bool_t hb_font_get_glyph_extents(hb_font_t* font, hb_codepoint_t glyph, hb_glyph_extents_t* extents) {
  FORWARD(hb_font_get_glyph_extents, font, glyph, extents);
}
hb_bool_t hb_font_get_nominal_glyph(hb_font_t* font, hb_codepoint_t point, hb_codepoint_t* glyph) {
  FORWARD(hb_font_get_nominal_glyph, font, point, glyph);
}

hb_buffer_t* hb_buffer_create() { FORWARD(hb_buffer_create, ); }
void hb_buffer_destroy(hb_buffer_t* buffer) { FORWARD(hb_buffer_destroy, buffer); }
void hb_buffer_add_utf8(hb_buffer_t* buffer, const char* text, int size, unsigned offset, int length) {
  FORWARD(hb_buffer_add_utf8, buffer, text, size, offset, length);
}
void hb_buffer_set_language(hb_buffer_t* buffer, hb_language_t language) {
  FORWARD(hb_buffer_set_language, buffer, language);
}
void hb_buffer_guess_segment_properties(hb_buffer_t* buffer) {
  FORWARD(hb_buffer_guess_segment_properties, buffer);
}
hb_direction_t hb_buffer_get_direction(const hb_buffer_t* buffer) {
  FORWARD(hb_buffer_get_direction, buffer);
}
unsigned hb_buffer_get_length(const hb_buffer_t* buffer) { FORWARD(hb_buffer_get_length, buffer); }
hb_glyph_info_t* hb_buffer_get_glyph_infos(hb_buffer_t* buffer, unsigned* count) {
  FORWARD(hb_buffer_get_glyph_infos, buffer, count);
}
hb_glyph_position_t* hb_buffer_get_glyph_positions(hb_buffer_t* buffer, unsigned* count) {
  FORWARD(hb_buffer_get_glyph_positions, buffer, count);
}

hb_language_t hb_language_from_string(const char* text, int size) {
  FORWARD(hb_language_from_string, text, size);
}
void hb_shape(hb_font_t* font, hb_buffer_t* buffer, const hb_feature_t* features, unsigned count) {
  FORWARD(hb_shape, font, buffer, features, count);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
