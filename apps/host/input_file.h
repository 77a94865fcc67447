#pragma once

#include <string>

#include "host/descriptor.h"
#include "host/paths.h"
#include "unriddle/api/document.h"
#include "unriddle/api/option.h"

namespace unriddle::host {

/// Standard input for `-`; else the file, if there is one; else the argument itself, if it passes `isInline`.
/// Throws FileError. Reading ends, with a FileError, when the user interrupts, or when a named pipe has had
/// no writer for `patience` seconds.
api::Input inputFor(const std::string& argument, api::InlineTest isInline = nullptr,
                    double patience = kEndlessPatience);

}  // namespace unriddle::host
