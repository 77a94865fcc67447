#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/dispatch.h"
#include "sudoku/variant/network.h"
#include "sudoku/variant/search.h"

namespace unriddle::sudoku::variant {

/// Goes on from the waiting nodes of a descent, with its weights. The tables and the network must outlive it.
UNRIDDLE_DECLARE_KERNEL(std::unique_ptr<Search> slicedSearch(const Tables& tables, const Network& network,
                                                             std::span<const Mask* const> nodes,
                                                             std::span<const std::uint32_t> weights))

}  // namespace unriddle::sudoku::variant
