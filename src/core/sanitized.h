#pragma once

// g++ and clang each say so in their own way.
#ifdef __has_feature
#define UNRIDDLE_HAS_FEATURE(name) __has_feature(name)
#else
#define UNRIDDLE_HAS_FEATURE(name) 0
#endif

namespace unriddle {

/// Whether this build runs under the address or the thread sanitizer.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || \
    UNRIDDLE_HAS_FEATURE(address_sanitizer) || UNRIDDLE_HAS_FEATURE(thread_sanitizer)
inline constexpr bool kIsSanitized = true;
#else
inline constexpr bool kIsSanitized = false;
#endif

}  // namespace unriddle
