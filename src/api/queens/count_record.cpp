#include "api/queens/count_record.h"

#include "api/queens/stored_count.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {

void QueensCountRecord::declare(Fields<QueensCountRecord>& fields) {
  fields.include(&QueensCountRecord::count, declareCount);
  fields.addIfAny("verdict", [](const QueensCountRecord& self) {
    return valueIf(!self.count.complete(), Verdict::Timeout);
  });
}

/// A shard is JSON in every view: it is of use only to `merge`, and may have taken days.
void QueensCountRecord::plain(std::string& out) const {
  if (count.shard.of > 1) {
    out += storedCount(count);
  } else if (const auto distinct = count.distinct()) {
    formatTo(out, "{}\t{}\n", count.tally.all, *distinct);
  } else {
    out += "-\ttimeout\n";
  }
}

void QueensCountRecord::terminal(std::string& out, const Style& style) const {
  if (count.shard.of > 1 || !forPeople) {
    plain(out);
  } else if (const auto distinct = count.distinct()) {
    formatTo(out, "{}: {} in all, {} distinct\n", counted(count.size, "queen"),
             style.paint(counted(count.tally.all, "solution"), Ink::Bold),
             style.paint(withCommas(*distinct), Ink::Bold));
  } else {
    formatTo(out, "Out of time, with {} of {} left.\n", withCommas(count.partsLeft()),
             counted(count.parts().size(), "part"));
  }
}

}  // namespace unriddle::api
