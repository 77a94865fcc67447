#pragma once

#include "host/input_file.h"

namespace unriddle::cli {
using host::inputFor;
using host::pathExists;
}  // namespace unriddle::cli
