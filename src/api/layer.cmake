target_compile_definitions(${target} PRIVATE UNRIDDLE_VERSION="${PROJECT_VERSION}")
