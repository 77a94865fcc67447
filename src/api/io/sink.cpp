#include "unriddle/api/sink.h"

#include "api/io/error_record.h"

namespace unriddle::api {

void Batch::addError(const InputError& error, const std::string& place) {
  reportError(error, place);
  if (view() == View::Plain) text_ += "-\terror\n";
  if (view() != View::Json) return;
  faults_.back().isRecordToo = true;
  JsonWriter(text_).write(ErrorRecord{faults_.back().error});
  text_ += rendering_.recordEnd;
}

void Batch::reportError(const InputError& error, const std::string& place) {
  raise(Status::BadInput);
  const PlacedError placed = respelt(error, rendering_.spelling, place);
  faults_.push_back({messages_.size(), placed});
  messages_.push_back({text_.size(), describe(placed)});
}

void Batch::note(std::string text) {
  if (rendering_.spelling != Spelling::Flag) text = respelt(text, rendering_.spelling);
  messages_.push_back({text_.size(), std::move(text)});
}

void Batch::writeEffort(const std::optional<Effort>& effort, const JsonType& record) {
  // A graph's record has `nodes` of its own, which stand.
  JsonWriter json(text_);
  if (record.field("nodes") == nullptr)
    json.field("nodes", effort ? std::optional(effort->nodes) : std::nullopt);
  if (record.field("seconds") == nullptr)
    json.field("seconds", effort ? effort->seconds : rendering_.sinceStart->seconds());
}

void Sink::expect(std::span<const RecordType> records, bool timed) {
  rendering_.records = records;
  rendering_.sinceStart = timed ? std::optional(Stopwatch()) : std::nullopt;
}

void Sink::addError(const InputError& error, const std::string& place) {
  Batch one = batch();
  one.addError(error, place);
  write(one);
}

void Sink::note(std::string text) {
  Batch one = batch();
  one.note(std::move(text));
  write(one);
}

void Sink::print(std::string_view text) {
  Batch one = batch();
  one.text() = text;
  write(one);
}

}  // namespace unriddle::api
