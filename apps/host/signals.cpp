#include "host/signals.h"

#include <csignal>
#include <ctime>

namespace unriddle::host {
namespace {

std::atomic<bool> stopAsked = false;
std::atomic<int> firstSignal = 0;
std::atomic<std::time_t> firstSignalAt = 0;

void endBy(int number) {
  static_cast<void>(std::signal(number, SIG_DFL));
  static_cast<void>(std::raise(number));
}

void onSignal(int number) {
  const std::time_t now = std::time(nullptr);
  if (int none = 0; firstSignal.compare_exchange_strong(none, number)) {
    firstSignalAt = now;
    stopAsked = true;
  } else if (stopAsked && number != SIGPIPE && now > firstSignalAt + 1) {
    endBy(number);  // one that comes sooner is an echo: `timeout` signals a process and then its group
  }
}

}  // namespace

void catchSignals() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    if (number == SIGHUP && action.sa_handler == SIG_IGN) continue;  // as under nohup
    action = {};
    action.sa_handler = onSignal;
    sigaction(number, &action, nullptr);
  }
  // A file that outgrows its allowance is then a failed write, like a full disk.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

const std::atomic<bool>& interruptFlag() { return stopAsked; }

void endIfInterrupted() {
  if (stopAsked) endBy(firstSignal);
}

}  // namespace unriddle::host
