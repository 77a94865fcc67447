# Layout takes no time beside finding the puzzles, and optimising it would slow every build.
target_compile_options(${target} PRIVATE -O0)
