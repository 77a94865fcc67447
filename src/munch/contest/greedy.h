// A greedy first plan for the contest, in time proportional to the graph. Munchers go one after another, each
// from a dead end if there is one, with the loop that does best. The longest path is best in a maze, but in
// open country it may strand many nodes, so a second plan also counts the dead ends that a path leaves. The
// shorter is kept.
#pragma once

#include <span>
#include <vector>

#include "munch/pacer.h"
#include "unriddle/munch/contest.h"

namespace unriddle::munch {

/// Drops that eat everything, sorted by time. Once `pacer` has stopped, no more loops are compared.
std::vector<Drop> greedyDrops(std::span<const Links> links, WorkPacer& pacer);

}  // namespace unriddle::munch
