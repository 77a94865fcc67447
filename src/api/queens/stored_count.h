// A count as one line of JSON. The same line is a result, a shard for `merge` and a checkpoint, so a shard
// that ran out of time can be resumed from its own output.

#pragma once

#include <string>
#include <vector>

#include "unriddle/api/document.h"
#include "unriddle/api/fields.h"
#include "unriddle/queens/count.h"
#include "unriddle/queens/merge.h"

namespace unriddle::api {

void declareCount(Fields<queens::Count>& fields);

/// With its line end.
std::string storedCount(const queens::Count& count);

/// The counts in a document: one, one a line, or a list of them. Throws InputError if there is none, or one
/// is damaged or of a newer format. `what` is "a checkpoint".
std::vector<queens::ShardResult> readCounts(const Document& document, std::string_view what);

}  // namespace unriddle::api
