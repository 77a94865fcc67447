// `queens count` with the counting itself left open, so that a front end with many machines can supply it and
// keep the same options, checkpoints and answers.

#pragma once

#include <functional>

#include "unriddle/api/operation.h"
#include "unriddle/queens/count.h"

namespace unriddle::api {

/// Does what `queens::finishCount` does.
using CountFinisher =
    std::function<queens::Count(const queens::Count&, const Context&, const queens::CountObserver&)>;

/// Without `forPeople`, a terminal gets the plain view too.
void countQueensBy(const CountFinisher& finish, Call& call, bool forPeople);

}  // namespace unriddle::api
