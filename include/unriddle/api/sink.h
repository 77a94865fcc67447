// Where answers go. An operation adds typed records to a batch, which renders them at once, on the thread
// that made them, in the view that the front end wants. Only whole batches cross to the front end.
//
// A record is any type with these members:
//
//     void fields(JsonWriter& json) const;                         // for --json, HTTP and Python
//     void plain(std::string& out) const;                          // for a pipe or a file: whole lines
//     void terminal(std::string& out, const Style& style) const;   // optional: the plain view by default
//     Status status() const;                                       // optional: Status::Ok by default
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/json_writer.h"
#include "unriddle/api/style.h"
#include "unriddle/core/error.h"
#include "unriddle/core/verdict.h"

namespace unriddle::api {

enum class View : std::uint8_t { Plain, Terminal, Json };

/// From best to worst; a run has the worst status of its answers.
enum class Status : std::uint8_t { Ok, No, Timeout, BadInput, BadFile };

constexpr Status statusOf(Verdict verdict, bool mustBeUnique = false) {
  if (verdict == Verdict::Timeout) return Status::Timeout;
  return verdict == Verdict::None || (mustBeUnique && verdict == Verdict::Multiple) ? Status::No : Status::Ok;
}

class Batch {
 public:
  /// For standard error, and its place in the text.
  struct Message {
    std::size_t offset;
    std::string text;
  };

  Batch(View view, Style style) : view_(view), style_(style) {}

  template <class Record>
  void add(const Record& record) {
    if constexpr (requires { record.status(); }) {
      raise(record.status());
    }
    answered_ = true;
    if (view_ == View::Json) {
      JsonWriter(text_).write(record);
      text_ += '\n';
      return;
    }
    if constexpr (requires { record.terminal(text_, style_); }) {
      if (view_ == View::Terminal) return record.terminal(text_, style_);
    }
    record.plain(text_);
  }

  /// An unreadable puzzle, in its place among the answers. `place` names the input that it came from.
  void addError(const InputError& error, const std::string& place = {});
  /// The same with no line among the answers, for output that such a line would spoil.
  void reportError(const InputError& error, const std::string& place = {});
  /// A warning or a remark, which is no answer.
  void note(std::string text);

  /// For output that is streamed, or written by a faster route than `add`. It must suit `view()`.
  std::string& text() {
    answered_ = true;
    return text_;
  }
  /// Records the status of the answer that is about to be appended to `text()`.
  void raise(Status status) {
    if (status == Status::Timeout && !firstTimeout_) firstTimeout_ = text_.size();
    if (status > status_) status_ = status;
  }

  [[nodiscard]] View view() const { return view_; }
  [[nodiscard]] const Style& style() const { return style_; }
  [[nodiscard]] std::string_view rendered() const { return text_; }
  [[nodiscard]] const std::vector<Message>& messages() const { return messages_; }
  [[nodiscard]] Status status() const { return status_; }
  /// Whether it holds anything but errors and notes.
  [[nodiscard]] bool answered() const { return answered_; }
  /// Where the first timeout starts. After an interruption, answers from there on were merely cut short.
  [[nodiscard]] std::optional<std::size_t> firstTimeout() const { return firstTimeout_; }

 private:
  View view_;
  Style style_;
  std::string text_;
  std::vector<Message> messages_;
  Status status_ = Status::Ok;
  bool answered_ = false;
  std::optional<std::size_t> firstTimeout_;
};

/// A front end's side of an operation. Only `batch` and `view` may be called on several threads at once.
class Sink {
 public:
  Sink(View view, Style style) : view_(view), style_(style) {}
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  virtual ~Sink() = default;

  [[nodiscard]] View view() const { return view_; }
  [[nodiscard]] const Style& style() const { return style_; }
  [[nodiscard]] Batch batch() const { return {view_, style_}; }

  /// Passes the batch on at once, unbuffered.
  virtual void write(const Batch& batch) = 0;
  /// The product of an operation that `makesFile`.
  virtual void writeFile(std::string_view bytes, std::string_view mediaType) = 0;
  /// Keeps the new content of a state option, if the user named a place for it. Throws FileError.
  virtual void save(std::string_view option, std::string_view bytes) = 0;

  /// A batch of one.
  template <class Record>
  void add(const Record& record) {
    Batch one = batch();
    one.add(record);
    write(one);
  }
  void addError(const InputError& error, const std::string& place = {});
  void note(std::string text);
  /// Text as it is, such as a prompt. It must suit `view()`.
  void print(std::string_view text);

 private:
  View view_;
  Style style_;
};

}  // namespace unriddle::api
