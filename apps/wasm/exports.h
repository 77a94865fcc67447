#pragma once

#include <string_view>

#include "unriddle/api/service.h"

/// Offers a function to JavaScript under this name.
#define UNRIDDLE_EXPORT(name) extern "C" __attribute__((export_name(name)))

namespace unriddle::wasm {

const api::Service& service();

/// Gives JavaScript the text that goes with the result of the function that it called.
void tell(std::string_view text);

}  // namespace unriddle::wasm
