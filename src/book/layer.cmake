# Of toml++ only the headers are used.
find_path(UNRIDDLE_TOML_INCLUDE toml++/toml.h REQUIRED)
target_include_directories(${target} SYSTEM PRIVATE ${UNRIDDLE_TOML_INCLUDE})
target_link_libraries(${target} PRIVATE unriddle_utf8proc)

foreach(language en de es fr)
  unriddle_embed(${target} unriddle::book::${language}::strings ${folder}/words/${language}.toml)
  unriddle_embed(${target} unriddle::book::${language}::everydayWords ${folder}/words/everyday_${language}.txt)
endforeach()

# Layout takes no time beside finding the puzzles, and optimising it would slow every build.
target_compile_options(${target} PRIVATE -O0)
