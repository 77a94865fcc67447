#include "unriddle/core/instruction_set.h"

#include <cstdlib>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle {
namespace {

InstructionSet highestAllowed() {
  const char* setting = std::getenv("UNRIDDLE_ISA");  // NOLINT(concurrency-mt-unsafe): nothing here sets one
  if (setting == nullptr || *setting == '\0') return InstructionSet::Avx512;
  for (const InstructionSet set : {InstructionSet::Baseline, InstructionSet::Avx2, InstructionSet::Avx512}) {
    if (lowerAscii(setting) == nameOf(set)) return set;
  }
  throw InputError(format("UNRIDDLE_ISA is {}; it may be baseline, avx2 or avx512", inQuotes(setting)));
}

}  // namespace

std::vector<InstructionSet> supportedInstructionSets() {
  std::vector sets{InstructionSet::Baseline};
#ifdef __x86_64__
  // Highway's targets also use these companions of AVX2 and AVX-512.
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma")) {
    return sets;
  }
  sets.push_back(InstructionSet::Avx2);
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw")) {
    sets.push_back(InstructionSet::Avx512);
  }
#endif
  return sets;
}

InstructionSet bestInstructionSet() {
  static const InstructionSet kBest = std::min(supportedInstructionSets().back(), highestAllowed());
  return kBest;
}

}  // namespace unriddle
