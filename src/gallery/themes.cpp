#include "unriddle/gallery/gallery.h"

namespace unriddle::gallery {

std::vector<std::string> themes() { return {"any", "animals", "food", "nature", "travel", "things", "play"}; }

}  // namespace unriddle::gallery
