# `cpack` in the build folder makes one .deb of all that is installed.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The unriddle project" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION
    "Solves, proves unique, explains, grades, generates and prints Sudoku, nonograms,
N-Queens, word ladders, Hexapawn, Nanomunchers and numbers from one digit.
It has the command, the web server, and the C and C++ libraries.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-inter)
# For unriddle-mpi, and for building against the C++ libraries.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "openmpi-bin, pkgconf, libcadical-dev, libutf8proc-dev, libpugixml-dev, libpng-dev, libjpeg-dev, libcairo2-dev")

# Debian wants its man pages compressed, and zsh's completions in a folder of its own.
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
include(CPack)
