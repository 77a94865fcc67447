// `queens merge`.
#include "api/queens/count_record.h"
#include "api/queens/operations.h"
#include "api/queens/stored_count.h"

namespace unriddle::api {
namespace {

void mergeQueens(Call& call) {
  std::vector<queens::ShardResult> shards;
  for (const Input& input : call.inputs) {
    const std::vector<queens::ShardResult> more = readCounts(input.readWhole(), "a shard of a queens count");
    shards.insert(shards.end(), more.begin(), more.end());
  }
  call.sink.add(QueensCountRecord{queens::merge(shards)});
}

}  // namespace

Operation queensMergeOperation() {
  return {.name = "merge",
          .summary = "Add up the shards of a count",
          .inputs = {.kind = Inputs::Kind::Documents,
                     .usage = "[FILE...]",
                     .help = "what `count --shard I/K` wrote, for each I from 1 to K"},
          .example = {.inputs = {"examples/queens/shards.jsonl"}},
          .run = mergeQueens,
          .answers = Operation::Answers::OneForAll,
          .records = recordsOf<QueensCountRecord>()};
}

}  // namespace unriddle::api
