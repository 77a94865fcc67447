// One answer that may be endless, such as a list of solutions: it is passed on in pieces as its items are
// found. The record declares their list with `addStreamed`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "unriddle/api/sink.h"

namespace unriddle::api {

template <class Record>
class RecordStream {
 public:
  static constexpr std::size_t kUsualPiece = std::size_t{1} << 16;

  /// In JSON, writes the fields that come before the list. Text is passed on once there are `pieceSize`
  /// bytes.
  RecordStream(Sink& sink, const Record& head, std::size_t pieceSize = kUsualPiece)
      : sink_(&sink), batch_(sink.batch()), pieceSize_(pieceSize) {
    if (!isJson()) return;
    JsonWriter json(batch_.text() += '{');
    Fields<Record>::write(head, json, Record::declare, RecordPart::Head);
  }

  /// An item with `plain`, and perhaps `terminal`, as a record has.
  template <class Item>
  void add(const Item& item) {
    addText([&](std::string& out) { isJson() ? JsonWriter(out).write(item) : batch_.addText(item); });
  }

  /// An item that `append(text)` writes by a faster route, to suit the view.
  template <class Append>
  void addText(const Append& append) {
    if (items_++ > 0 && isJson()) batch_.text() += ',';
    append(batch_.text());
    if (batch_.rendered().size() < pieceSize_) return;
    sink_->write(batch_);
    batch_ = sink_->batch();
  }

  [[nodiscard]] std::uint64_t items() const { return items_; }
  /// What is yet to be passed on, for notes and for text around the items.
  Batch& batch() { return batch_; }

  /// Ends with the fields after the list, or outside JSON with the record's own text.
  void finish(const Record& record) {
    if (isJson()) {
      if constexpr (requires { record.status(); }) batch_.raise(record.status());
      JsonWriter json(batch_.text());
      Fields<Record>::write(record, json, Record::declare, RecordPart::Tail);
      batch_.endRecord(record);
    } else {
      batch_.add(record);
    }
    sink_->write(batch_);
  }

 private:
  [[nodiscard]] bool isJson() const { return batch_.view() == View::Json; }

  Sink* sink_;
  Batch batch_;
  std::size_t pieceSize_;
  std::uint64_t items_ = 0;
};

}  // namespace unriddle::api
