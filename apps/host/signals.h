// Ctrl-C, a request to terminate and a closed pipe all set one flag, so that the work stops at a point where
// its files are whole. Another Ctrl-C, two seconds later, ends the process at once.
#pragma once

#include <atomic>

namespace unriddle::host {

void catchSignals();

const std::atomic<bool>& interruptFlag();
inline bool interrupted() { return interruptFlag(); }

/// Ends the process by the signal that was caught, if one was.
void endIfInterrupted();

}  // namespace unriddle::host
