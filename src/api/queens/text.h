// Pieces of text that the queens operations share.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "unriddle/api/sink.h"

namespace unriddle::api {

/// "[2,4,1,3]", counting from 1, which is also JSON.
void appendQueenRows(std::string& out, std::span<const int> rows);
RawJsonOf<std::vector<int>> queenRowsOf(std::span<const int> rows);

/// Outside JSON, where they are fields, the figures of --stats are a note.
void noteEffort(Sink& sink, const std::optional<Effort>& effort);

}  // namespace unriddle::api
