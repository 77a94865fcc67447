// Hands out a count's parts to the ranks as they come free. Each thread holds one chunk in reserve, so that
// it never waits for a message.

#pragma once

#include "mpi/communicator.h"
#include "unriddle/queens/count.h"

namespace unriddle::mpi {

/// As `queens::finishCount`, with the context's threads on every rank. It may be called only once.
queens::Count leadCount(Communicator& communicator, const queens::Count& from, const Context& context,
                        const queens::CountObserver& observer);

}  // namespace unriddle::mpi
