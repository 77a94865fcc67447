#include "host/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "host/descriptor.h"

namespace unriddle::host {
namespace {

constexpr double kQuietSeconds = 0.5;
constexpr double kSecondsBetweenDrawings = 0.1;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets one
  return value != nullptr ? value : "";
}

int columnsOf(int descriptor) {
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : api::Style{}.columns;
}

/// A failure here has nowhere to be reported.
void toStandardError(std::string_view text) { writeAll(STDERR_FILENO, text); }

std::string spokenDuration(double seconds) {
  constexpr double kMinute = 60;
  constexpr double kHour = 60 * kMinute;
  constexpr double kDay = 24 * kHour;
  if (seconds < 2 * kMinute) return format("{:.0f} s", std::ceil(seconds));
  if (seconds < 2 * kHour) return format("{:.0f} min", seconds / kMinute);
  return seconds < 2 * kDay ? format("{:.1f} h", seconds / kHour) : format("{:.0f} days", seconds / kDay);
}

std::string barFor(double share) {
  constexpr int kRoomForFigures = 28;
  const int width = std::clamp(columnsOf(STDERR_FILENO) - kRoomForFigures, 1, 40);
  std::string bar;
  for (int cell = 0; cell < width; ++cell) bar += cell < static_cast<int>(share * width) ? "█" : "░";
  return format("{} {:3.0f}%", bar, std::floor(share * 100));
}

}  // namespace

std::optional<api::Style> terminalStyle() {
  if (isatty(STDOUT_FILENO) == 0) return std::nullopt;
  return api::Style{.colour = environment("NO_COLOR").empty() && environment("TERM") != "dumb",
                    .columns = columnsOf(STDOUT_FILENO)};
}

Console::Console()
    : barWanted_(isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb"),
      outputSharesTerminal_(isatty(STDOUT_FILENO) != 0),
      nextDrawing_(kQuietSeconds) {}

void Console::print(std::string_view text) {
  if (text.empty()) return;
  std::unique_lock lock(mutex_, std::defer_lock);
  if (outputSharesTerminal_) {
    lock.lock();
    eraseBar();
    inMidLine_ = text.back() != '\n';
  }
  if (!writeAll(STDOUT_FILENO, text)) throwFileError("write to", "standard output");
}

void Console::tell(std::string_view line) {
  const std::scoped_lock lock(mutex_);
  eraseBar();
  toStandardError(std::string(line) + '\n');
}

void Console::showProgress(double done, double total) {
  if (!barWanted_) return;
  const std::scoped_lock lock(mutex_);
  const double now = clock_.seconds();
  if (!first_ || done < first_->done) first_ = Reading{now, done};
  if (now < nextDrawing_ || inMidLine_) return;
  nextDrawing_ = now + kSecondsBetweenDrawings;

  std::string line =
      total > 0 ? barFor(std::clamp(done / total, 0.0, 1.0))
                : format("{} done in {}", withCommas(static_cast<std::uint64_t>(done)), spokenDuration(now));
  if (total > done && done > first_->done) {
    formatTo(line, "  {} left",
             spokenDuration((total - done) * (now - first_->seconds) / (done - first_->done)));
  }
  toStandardError('\r' + line + "\x1b[K");
  barShown_ = true;
}

void Console::clearProgress() {
  const std::scoped_lock lock(mutex_);
  eraseBar();
}

void Console::eraseBar() {
  if (std::exchange(barShown_, false)) toStandardError("\r\x1b[K");
}

}  // namespace unriddle::host
