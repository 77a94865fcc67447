#include "unriddle/api/operation.h"

#include "api/common/common_options.h"
#include "api/io/error_record.h"
#include "api/table/named.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {

std::vector<std::string> Call::words(std::size_t least, std::size_t most, std::string_view wanted) const {
  std::vector<std::string> words;
  for (const Input& input : inputs) {
    const std::string text = decodeText(input.readWhole(kMegabyte).bytes);
    for (const std::string_view word : splitWords(text)) words.emplace_back(word);
  }
  if (words.size() >= least && words.size() <= most) return words;
  throw InputError(
      format("expected {}, but found {}", wanted, words.empty() ? "nothing" : inQuotes(join(words, " "))));
}

std::vector<Operation> Subject::operations() const {
  std::vector<Operation> all = listOperations();
  for (Operation& operation : all) {
    operation.countsNodes = findNamed(operation.options, "stats") != nullptr;
    for (const Option& common :
         {Option::flag("stats", "also report the seconds taken"), timeoutOption(), threadsOption()}) {
      if (findNamed(operation.options, common.name) == nullptr) operation.options.push_back(common);
    }
  }
  return all;
}

void perform(const Operation& operation, Call& call) try {
  const Options& options = call.options;
  options.checkComplete();
  if (options.has("threads"))
    call.context = call.context.withThreads(static_cast<int>(options.integer("threads")));
  const bool timed = options.has("timeout") || !options.find("timeout")->fallback.empty();
  if (timed && options.number("timeout") > 0)
    call.context = call.context.withTimeout(options.number("timeout"));
  call.sink.expect(operation.records, options.has("stats") && !operation.countsNodes);
  operation.run(call);
  if (const auto& watch = call.sink.rendering().sinceStart; watch && call.sink.view() != View::Json)
    call.sink.note(format("{:.6f} s", watch->seconds()));
} catch (const InputError& error) {
  if (call.sink.rendering().spelling == Spelling::Flag) throw;
  throw respelt(error, call.sink.rendering().spelling);
}

}  // namespace unriddle::api
