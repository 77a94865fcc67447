#include "api/common/common_options.h"

#include <chrono>
#include <limits>
#include <random>

#include "api/common/choices.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/random.h"

namespace unriddle::api {
namespace {

/// 2026-03-14 gives 20260314.
std::uint64_t dateNumber(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '-');
  if (parts.size() == 3 && parts[0].size() == 4 && parts[1].size() <= 2 && parts[2].size() <= 2) {
    const auto part = [&](int index) { return static_cast<int>(parseInteger(parts[index]).value_or(0)); };
    if (part(0) > 0 && (std::chrono::year(part(0)) / part(1) / part(2)).ok()) {
      return (part(0) * 10000) + (part(1) * 100) + part(2);
    }
  }
  throw InputError(format("--date must be a real day, written YYYY-MM-DD, not {}", inQuotes(text)));
}

}  // namespace

Option timeoutOption() {
  return Option::number("timeout", "give up on a puzzle after this long; 0 never does", 0).shownAs("SECONDS");
}

Option threadsOption() {
  constexpr int kMostThreads = 1024;
  return Option::integer("threads", "threads to use, if not one for every core", 1, kMostThreads);
}

Option statsOption() { return Option::flag("stats", "also report the nodes searched and the seconds taken"); }

Option limitOption(std::string_view what, std::uint64_t fallback) {
  return Option::integer("limit", format("the most {}; 0 lifts the limit", what), 0)
      .byDefault(std::to_string(fallback));
}

std::uint64_t limitOf(const Options& options) {
  const std::int64_t limit = options.integer("limit");
  return limit == 0 ? std::numeric_limits<std::uint64_t>::max() : limit;
}

Option formatOption(std::vector<std::string> formats) {
  return Option::choice("format", "the input's format, where its content does not tell", std::move(formats))
      .shownAs("FORMAT");
}

Option toOption(std::vector<std::string> formats) {
  return Option::choice("to", "the output's format", std::move(formats)).shownAs("FORMAT");
}

Option difficultyOption() {
  return Option::choice("difficulty", "the band", namesOfEach(kBands)).shownAs("BAND");
}

std::optional<Band> difficultyOf(const Options& options) {
  const bool known = options.has("difficulty") || !options.find("difficulty")->fallback.empty();
  return known ? bandNamed(options.text("difficulty")) : std::nullopt;
}

Option seedOption() { return Option::integer("seed", "fixes every random choice; below 2^53", 0); }

std::vector<Option> withGenerateOptions(std::vector<Option> options) {
  options.push_back(Option::integer("number", "how many puzzles to make", 1).withLetter('n').byDefault("1"));
  options.push_back(seedOption());
  options.push_back(
      Option::text("date", "YYYY-MM-DD", "make that day's puzzle; with --seed, in a series of its own"));
  options.push_back(Option::document("exclude", "make none of these puzzles, nor a disguised copy of one")
                        .taking(Option::Count::Repeated));
  options.push_back(Option::integer("generator", "an earlier number gives a seed's puzzles as they were then",
                                    1, kNewestGenerator)
                        .byDefault(std::to_string(kNewestGenerator)));
  return options;
}

std::uint64_t seedOf(Call& call) {
  const Options& options = call.options;
  if (options.find("date") != nullptr && options.has("date")) {
    const std::uint64_t day = dateNumber(options.text("date"));
    return options.has("seed") ? Random::forItem(options.integer("seed"), day).below(kSeedLimit) : day;
  }
  if (options.has("seed")) return options.integer("seed");
  std::random_device entropy;
  const std::uint64_t fresh = ((std::uint64_t{entropy()} << 32) | entropy()) % kSeedLimit;
  if (call.sink.view() != View::Json) call.sink.note(format("seed {}", fresh));
  return fresh;
}

}  // namespace unriddle::api
