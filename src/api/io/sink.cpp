#include "unriddle/api/sink.h"

#include "unriddle/api/document.h"

namespace unriddle::api {

void Batch::addError(const InputError& error, const std::string& place) {
  const PlacedError placed(error, place);
  reportError(placed);
  if (view_ == View::Plain) text_ += "-\terror\n";
  if (view_ != View::Json) return;
  JsonWriter json(text_);
  json.write([&] {
    json.field("error", [&] {
      json.fieldOrNull("line", error.line() > 0, error.line());
      json.field("message", error.what());
      json.fieldOrNull("file", !placed.place().empty(), placed.place());
    });
  });
  text_ += '\n';
}

void Batch::reportError(const InputError& error, const std::string& place) {
  raise(Status::BadInput);
  note(describe(PlacedError(error, place)));
}

void Batch::note(std::string text) { messages_.push_back({text_.size(), std::move(text)}); }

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
