# This file alone includes fmt's implementation, which must come before any other include of fmt.
set_source_files_properties(${folder}/format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
