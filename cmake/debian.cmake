# `cpack` in the build folder makes one .deb of all that is installed.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
# The project has no address, so whoever passes the package on should give theirs.
set(CPACK_PACKAGE_CONTACT "The unriddle authors <maintainer@unriddle.invalid>" CACHE STRING
    "The package's Maintainer field, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION
    "Solves, proves unique, explains, grades, generates and prints Sudoku, nonograms,
N-Queens, word ladders, Hexapawn, Nanomunchers and numbers from one digit.
It has the command, the web server, and the C and C++ libraries.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Not games, whose programs Debian wants in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# Debian runs ldconfig by a trigger. Naming two scripts that do not exist keeps CPack from writing its own for that.
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA triggers postinst postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_LIST_DIR}/debian/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# For unriddle-mpi, and for building against the C++ libraries.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "openmpi-bin, pkgconf, libcadical-dev, libutf8proc-dev, libpugixml-dev, libpng-dev, libjpeg-dev, libcairo2-dev, \
libharfbuzz-dev, libcmark-dev")

# Debian wants its man pages compressed, and zsh's completions in a folder of its own.
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian/layout.cmake)
include(CPack)
