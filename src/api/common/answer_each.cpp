#include "api/common/answer_each.h"

#include <algorithm>

#include "core/parallel.h"

namespace unriddle::api {

void answerEach(Call& call, std::uint64_t count,
                const std::function<void(std::uint64_t, Batch&, const Context&)>& answer) {
  if (count == 0) return;
  const int threads = static_cast<int>(std::min<std::uint64_t>(call.context.threads(), count));
  const Context shared = call.context.withThreads(call.context.threads() / threads);
  std::uint64_t started = 0;
  std::uint64_t finished = 0;
  mapInOrder(
      threads,
      [&] { return started < count && !shared.cancelled() ? std::optional(started++) : std::nullopt; },
      [&](std::uint64_t index, int /*worker*/) {
        Batch batch = call.sink.batch();
        try {
          answer(index, batch, count == 1 ? shared.withTimeout(shared.timeout()) : shared.forPuzzle());
        } catch (const InputError& error) {
          batch.addError(error);
        }
        return batch;
      },
      [&](const Batch& batch) {
        call.sink.write(batch);
        call.context.report(static_cast<double>(++finished), static_cast<double>(count));
      });
}

}  // namespace unriddle::api
