# Writes page.cpp in the current folder, from the web folder WEB and the bundle beside it.
file(READ ${WEB}/index.html html)
file(READ ${WEB}/icon.svg icon)
file(READ main.js script)
file(READ main.css style)
configure_file(${CMAKE_CURRENT_LIST_DIR}/page.cpp.in page.cpp @ONLY)
file(TOUCH page.cpp)
