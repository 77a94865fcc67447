# Of toml++ only the headers are used.
find_path(UNRIDDLE_TOML_INCLUDE toml++/toml.h REQUIRED)
target_include_directories(${target} SYSTEM PRIVATE ${UNRIDDLE_TOML_INCLUDE})

# Layout takes no time beside finding the puzzles, and optimising it would slow every build.
target_compile_options(${target} PRIVATE -O0)
