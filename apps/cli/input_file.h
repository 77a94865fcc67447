#pragma once

#include <string>

#include "unriddle/api/document.h"
#include "unriddle/api/option.h"

namespace unriddle::cli {

bool pathExists(const std::string& path);

/// Standard input for `-`; else the file, if there is one; else the argument itself, if it passes `isInline`.
/// Throws FileError. Reading ends, with a FileError, when the user interrupts.
api::Input inputFor(const std::string& argument, api::InlineTest isInline = nullptr);

/// Loads a file that a document names, relative to that document.
api::Document loadBeside(const api::Document& referrer, const std::string& name);

}  // namespace unriddle::cli
