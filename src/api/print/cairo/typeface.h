#pragma once

#include "unriddle/api/document.h"
#include "unriddle/media/typeface.h"

namespace unriddle::api::printer {

/// The built-in one if `font` is null.
media::Typeface typefaceOf(const Document* font);

}  // namespace unriddle::api::printer
