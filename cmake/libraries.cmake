# Every library comes from the system; scripts/packages.txt lists Debian's names for them.

# Printing is left out if anything that it needs is missing.
if(UNRIDDLE_PRINT)
  find_package(PkgConfig)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(unriddle_print QUIET cairo-pdf cairo-ft freetype2 harfbuzz libpng libjpeg)
  endif()
  find_path(UNRIDDLE_cmark_INCLUDE cmark.h)
  find_path(UNRIDDLE_TOML_INCLUDE toml++/toml.h)
  find_path(UNRIDDLE_FONT_FOLDER Inter-SemiBold.otf
            PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts
            PATH_SUFFIXES opentype/inter inter rsms-inter-fonts OTF
            DOC "The folder with the font Inter's .otf files")
  if(NOT (unriddle_print_FOUND AND UNRIDDLE_cmark_INCLUDE AND UNRIDDLE_TOML_INCLUDE AND UNRIDDLE_FONT_FOLDER))
    message(WARNING "PDF, PNG, picture input and the book are left out: they need cairo, FreeType, HarfBuzz, "
                    "libpng, libjpeg, cmark, toml++ and the font Inter")
    set(UNRIDDLE_PRINT OFF)
  endif()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/linked_libraries.cmake)
find_package(nlohmann_json 3.9 REQUIRED)

# Of fmt and Highway only the headers are used. fmt's assertions would call into its library.
find_path(UNRIDDLE_FMT_INCLUDE fmt/core.h REQUIRED)
find_path(UNRIDDLE_HIGHWAY_INCLUDE hwy/highway.h REQUIRED)
include_directories(SYSTEM ${UNRIDDLE_FMT_INCLUDE} ${UNRIDDLE_HIGHWAY_INCLUDE})
add_compile_options("-DFMT_ASSERT(condition,message)=static_cast<void>(0)")
