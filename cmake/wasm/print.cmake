# What PDF, PNG, picture input and the book need.

library(wasm_zlib zlib FILES *.c EXCEPT "gz|infback" INCLUDE .)

configure_file(${UNRIDDLE_WASM_SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt wasm_png/pnglibconf.h COPYONLY)
library(wasm_png libpng1.6 FILES png*.c EXCEPT pngtest INCLUDE . USES wasm_zlib)

# Only its decoder.
block()
  set(JPEG_LIB_VERSION 62)
  set(LIBJPEG_TURBO_VERSION_NUMBER 0)
  set(BITS_IN_JSAMPLE 8)
  set(D_ARITH_CODING_SUPPORTED ON)
  set(MEM_SRCDST_SUPPORTED ON)
  set(INLINE inline)
  set(SIZE_T 4)
  foreach(name jconfig.h jconfigint.h jversion.h)
    configure_file(${UNRIDDLE_WASM_SOURCES}/libjpeg-turbo/${name}.in wasm_jpeg/${name})
  endforeach()
endblock()
library(wasm_jpeg libjpeg-turbo INCLUDE .
        FILES jd*.c jidct*.c jmem*.c jquant*.c jaricom.c jcomapi.c jerror.c jsimd_none.c jutils.c
        EXCEPT "jdatadst|jdatasrc-tj|jdcol565|jdcolext|jdmrg|jdtrans|jdicc")

# TrueType and OpenType outlines.
header(wasm_freetype modules.h
       "FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)" "FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)"
       "FT_USE_MODULE(FT_Module_Class, psaux_module_class)" "FT_USE_MODULE(FT_Module_Class, psnames_module_class)"
       "FT_USE_MODULE(FT_Module_Class, sfnt_module_class)" "FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)")
set(parts base/ftbase base/ftbbox base/ftbitmap base/ftdebug base/ftfstype base/ftinit base/ftmm base/ftsynth
    base/ftsystem base/fttype1 cff/cff gzip/ftgzip psaux/psaux psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM parts REPLACE "(.+)" "src/\\1.c")
library(wasm_freetype freetype FILES ${parts} INCLUDE include USES wasm_zlib
        DEFINE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<modules.h>")

library(wasm_harfbuzz harfbuzz FILES src/harfbuzz.cc INCLUDE src
        DEFINE HB_NO_MT HB_NO_AAT HB_NO_BITMAP HB_NO_COLOR HB_NO_DRAW HB_NO_GETENV HB_NO_MATH HB_NO_OPEN HB_NO_SETLOCALE
               HB_NO_BUFFER_SERIALIZE HB_NO_BUFFER_VERIFY HB_NO_SUBSET_LAYOUT HB_NO_PRAGMA_GCC_DIAGNOSTIC)
target_compile_options(wasm_harfbuzz PRIVATE -fno-exceptions -fno-rtti -sSUPPORT_LONGJMP=0)

library(wasm_pixman pixman FILES pixman/pixman*.c INCLUDE pixman DEFINE PACKAGE=pixman PIXMAN_NO_TLS
        EXCEPT "pixman-(arm-|mips-|mmx|sse|ssse|vmx|timer|region[.]c)")

set(features IMAGE_SURFACE RECORDING_SURFACE OBSERVER_SURFACE MIME_SURFACE PDF_SURFACE PNG_FUNCTIONS FT_FONT USER_FONT)
list(TRANSFORM features REPLACE "(.+)" "#define CAIRO_HAS_\\1 1")
header(wasm_cairo cairo-features.h "#define CAIRO_FEATURES_H" ${features})
set(known STDINT_H UINT64_T UNISTD_H CXX11_ATOMIC_PRIMITIVES CTIME_R GMTIME_R STRNDUP FT_GLYPHSLOT_EMBOLDEN
    FT_GLYPHSLOT_OBLIQUE FT_LOAD_SFNT_TABLE FT_GET_X11_FONT_FORMAT FT_GET_VAR_DESIGN_COORDINATES FT_DONE_MM_VAR)
list(TRANSFORM known PREPEND HAVE_)
set(adapted path-fill path-fixed path-in-fill path-stroke path-stroke-traps)
list(JOIN adapted | adapted_pattern)
library(wasm_cairo cairo FILES src/cairo*.c INCLUDE src USES wasm_pixman wasm_freetype wasm_png
        EXCEPT "cairo-(cogl|directfb|egl|gl-|glx|os2|ps-|quartz|script|svg|tee|vg|wgl|xcb|xlib|xml|(${adapted_pattern})[.]c)"
        DEFINE ${known} CAIRO_NO_MUTEX SIZEOF_VOID_P=4 SIZEOF_INT=4 SIZEOF_LONG=4 SIZEOF_LONG_LONG=8)
foreach(name IN LISTS adapted)
  file(READ ${UNRIDDLE_WASM_SOURCES}/cairo/src/cairo-${name}.c text)
  string(REGEX REPLACE "[(]cairo_spline_add_point_func_t[)] ?([a-z_>-]*line_to[a-z_]*)" "WITHOUT_SLOPE(\\1)" text "${text}")
  file(CONFIGURE OUTPUT cairo-${name}.c CONTENT "#include \"${CMAKE_CURRENT_LIST_DIR}/without_slope.h\"\n@text@" @ONLY)
  target_sources(wasm_cairo PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/cairo-${name}.c)
endforeach()

header(unriddle_cmark cmark_export.h "#define CMARK_EXPORT")
header(unriddle_cmark cmark_version.h "#define CMARK_VERSION 0" "#define CMARK_VERSION_STRING \"\"")
header(unriddle_cmark config.h "#include <stdbool.h>" "#define CMARK_INLINE inline" "#define CMARK_ATTRIBUTE(list)")
library(unriddle_cmark cmark FILES src/*.c EXCEPT "main|man|html|xml|latex|commonmark|render" INCLUDE src)

set(UNRIDDLE_MEDIA_LIBRARIES wasm_cairo wasm_harfbuzz wasm_jpeg PARENT_SCOPE)
