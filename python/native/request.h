#pragma once

#include <pybind11/pybind11.h>

#include "native/job.h"

namespace unriddle::python {

/// An input or an option's value is content (str or bytes) or a file (os.PathLike). `options` holds pairs of
/// a name and a value. `output` is the path that the product is meant for, if any. The inputs must
/// outlive the request, unchanged.
Request requestOf(const api::Operation& operation, const pybind11::list& inputs,
                  const pybind11::list& options, const std::string& output);

}  // namespace unriddle::python
