// Hands out a count's parts to the ranks as they come free. Each thread holds one lot in reserve, so that it
// never waits for the post.

#pragma once

#include "mpi/post.h"
#include "unriddle/queens/count.h"

namespace unriddle::mpi {

/// As `queens::finishCount`, with the context's threads on every rank. It may be called only once.
queens::Count leadCount(Post& post, const queens::Count& from, const Context& context,
                        const queens::CountObserver& observer);

}  // namespace unriddle::mpi
