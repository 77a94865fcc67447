// The options that mean the same for every puzzle, and the reading of their values.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/operation.h"
#include "unriddle/core/band.h"

namespace unriddle::api {

/// Every operation gets these two. One that needs a default timeout lists `timeoutOption().byDefault("10")`.
Option timeoutOption();
Option threadsOption();

Option statsOption();

/// `what` is the thing limited: "solutions to count".
Option limitOption(std::string_view what, std::uint64_t fallback);
/// The limit; the largest number if the user lifted it with 0.
std::uint64_t limitOf(const Options& options);

Option formatOption(std::vector<std::string> formats);
/// The output's format. The command line sets it from the extension of --output.
Option toOption(std::vector<std::string> formats);

Option difficultyOption();
std::optional<Band> difficultyOf(const Options& options);

Option seedOption();
/// A seed's puzzles under each earlier number stay within reach for ever.
inline constexpr int kNewestGenerator = 2;
/// `options`, and then those of every `generate`: number, seed, date, exclude (which may be repeated) and
/// generator.
std::vector<Option> withGenerateOptions(std::vector<Option> options);
/// The seed that `seed` and `date` give, or else a fresh one. Records carry it as the field `seed`; outside
/// JSON a fresh one is reported in a note. Call it once.
std::uint64_t seedOf(Call& call);

}  // namespace unriddle::api
