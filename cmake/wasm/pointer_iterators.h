// Included before every C++ file. Emscripten's libc++ alone wraps the iterators of std::array and
// std::string_view in a class. Everywhere else they are pointers, which clang-tidy would have us declare as
// `const auto*`.
#include <version>
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW
