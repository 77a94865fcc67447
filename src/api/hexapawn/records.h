// The records, and parts of records, that several of Hexapawn's operations give.
#pragma once

#include <cstdint>
#include <string>

#include "api/hexapawn/terminal/narration.h"
#include "unriddle/api/fields.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::api::hexapawn_ops {

/// A box, with the beads that it holds in this robot.
struct FilledBox {
  const Robot* robot;
  const Box* box;

  static void declare(Fields<FilledBox>& fields);
};

/// Of a lesson that changed a box.
void declareLesson(Fields<Lesson>& fields);

struct ExchangeRecord {
  Exchange exchange;
  std::uint64_t seed = 0;

  static void declare(Fields<ExchangeRecord>& fields);
  void plain(std::string& out) const { out += narrate(exchange, Pen()); }
  void terminal(std::string& out, const Style& style) const { out += narrate(exchange, Pen(style)); }
};

}  // namespace unriddle::api::hexapawn_ops
