# Writes OUTPUT, the source file behind embedded.h: the words of SCOWL that are made of a to z alone, by tier
# and length, with its NOTICES and our list of words to AVOID. Without SCOWL it has no words. OUTPUT.letters
# gets the letters alone.

set(letters "")
set(runs "")
if(SCOWL)
  set(tiers 10 20 35 40 50 55 60)
  file(READ ${NOTICES} notices)
endif()
foreach(tier IN LISTS tiers)
  set(words "")
  foreach(spelling english american british)
    # SCOWL is in ISO 8859-1, which file(STRINGS) would cut at each accent, leaving bits of words.
    file(READ ${SCOWL}/${spelling}-words.${tier} text)
    string(REGEX MATCHALL "[^\r\n]+" lines "${text}")
    list(APPEND words ${lines})
  endforeach()
  list(FILTER words INCLUDE REGEX "^[a-z]+$")

  set(pattern "")
  list(LENGTH words left)
  while(left GREATER 0)
    string(APPEND pattern ".")
    set(run ${words})
    list(FILTER run INCLUDE REGEX "^${pattern}$")
    list(FILTER words EXCLUDE REGEX "^${pattern}$")
    list(LENGTH words left)
    list(LENGTH run count)
    if(count GREATER 0)
      string(LENGTH "${pattern}" length)
      list(JOIN run "" text)
      string(APPEND letters "    \"${text}\"\n")
      string(APPEND bare_letters "${text}")
      string(APPEND runs "    {${tier}, ${length}, ${count}},\n")
    endif()
  endwhile()
endforeach()

file(WRITE ${OUTPUT}.letters "${bare_letters}")
file(READ ${AVOID} avoid)
file(WRITE ${OUTPUT} "// Made by embed.cmake from SCOWL, whose notices are at the end.

#include \"ladder/embedded.h\"

#include <initializer_list>

namespace unriddle::ladder {

using std::string_view_literals::operator\"\"sv;

std::span<const ScowlRun> scowlRuns() {
  static constexpr std::initializer_list<ScowlRun> kRuns{
${runs}  };
  return {kRuns.begin(), kRuns.size()};
}

// Weak, because WebAssembly fetches them when they are first needed.
[[gnu::weak]] std::string_view scowlLetters() {
  return
${letters}    \"\"sv;
}

std::string_view avoidedText() { return R\"text(${avoid})text\"sv; }

std::string_view scowlNotices() { return R\"text(${notices})text\"sv; }

}  // namespace unriddle::ladder
")
