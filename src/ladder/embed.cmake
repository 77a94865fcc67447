# Writes OUTPUT, the source file behind embedded.h: the words of SCOWL that are made of a to z alone, tier by
# tier, with its NOTICES and our list of words to AVOID.

set(tiers "")
foreach(tier 10 20 35 40 50 55 60)
  set(words "")
  foreach(spelling english american british)
    # SCOWL is in ISO 8859-1, which file(STRINGS) would cut at each accent, leaving bits of words.
    file(READ ${SCOWL}/${spelling}-words.${tier} text)
    string(REGEX MATCHALL "[^\r\n]+" lines "${text}")
    list(APPEND words ${lines})
  endforeach()
  list(FILTER words INCLUDE REGEX "^[a-z]+$")
  list(JOIN words "\n" text)
  string(APPEND tiers "    {${tier}, R\"text(${text}\n)text\"sv},\n")
endforeach()

file(READ ${NOTICES} notices)
file(READ ${AVOID} avoid)
file(WRITE ${OUTPUT} "// Made by embed.cmake from SCOWL, whose notices are at the end.

#include \"ladder/embedded.h\"

namespace unriddle::ladder {

using std::string_view_literals::operator\"\"sv;

constinit const std::array<TierText, 7> kScowlTiers{{
${tiers}}};

constinit const std::string_view kAvoidedText = R\"text(${avoid})text\"sv;

constinit const std::string_view kScowlNotices = R\"text(${notices})text\"sv;

}  // namespace unriddle::ladder
")
