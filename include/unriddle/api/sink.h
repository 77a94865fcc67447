// Where answers go. An operation adds typed records to a batch, which renders them at once, on the thread
// that made them, in the view that the front end wants. Only whole batches cross to the front end.
//
// A record is any type with these members:
//
//     static void declare(Fields<Record>& fields);                 // for --json, HTTP and Python
//     void plain(std::string& out) const;                          // for a pipe or a file: whole lines
//     void terminal(std::string& out, const Style& style) const;   // optional: the plain view by default
//     Status status() const;                                       // optional: Status::Ok by default
//     std::optional<Effort> effort;                                // optional: for --stats
//
// `void fields(JsonWriter& json) const` may stand in for `declare`, but then no front end knows the types.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/document.h"
#include "unriddle/api/effort.h"
#include "unriddle/api/fields.h"
#include "unriddle/api/option.h"
#include "unriddle/api/style.h"
#include "unriddle/core/context.h"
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

/// How a front end wants its answers.
struct Rendering {
  View view = View::Plain;
  Style style = {};
  Spelling spelling = Spelling::Flag;
  /// What follows each JSON record: a line end, or the comma of a list.
  char recordEnd = '\n';
  /// Set under --stats where the records carry no effort of their own: they get the seconds since then.
  std::optional<Stopwatch> sinceStart = {};
  /// The kinds of record that the operation has declared, if it has.
  std::span<const RecordType> records = {};
};

class Batch {
 public:
  /// For standard error, and its place in the text.
  struct Message {
    std::size_t offset;
    std::string text;
  };
  /// A message that tells of an error.
  struct Fault {
    std::size_t message;  ///< its index
    PlacedError error;
    bool isRecordToo = false;  ///< whether it also stands among the JSON records
  };

  Batch(View view, Style style) : rendering_{view, style} {}
  explicit Batch(const Rendering& rendering) : rendering_(rendering) {}

  template <class Record>
  void add(const Record& record) {
    if constexpr (requires { record.status(); }) {
      raise(record.status());
    }
    answered_ = true;
    assert(isDeclared<Record>() && "the operation's `records` must list this type");
    if (view() != View::Json) return addText(record);
    JsonWriter json(text_);
    text_ += '{';
    if constexpr (Declared<Record>) {
      Fields<Record>::write(record, json, Record::declare);
    } else {
      record.fields(json);
    }
    endRecord(record);
  }

  /// Its terminal or plain view alone.
  template <class Record>
  void addText(const Record& record) {
    if constexpr (requires { record.terminal(text_, style()); }) {
      if (view() == View::Terminal) return record.terminal(text(), style());
    }
    record.plain(text());
  }

  /// Closes a JSON record whose fields have been written, after those of --stats.
  template <class Record>
  void endRecord(const Record& record) {
    std::optional<Effort> effort;
    if constexpr (Measured<Record>) effort = record.effort;
    if (effort || rendering_.sinceStart) writeEffort(effort, typeOfRecord<Record>());
    text_ += '}';
    text_ += rendering_.recordEnd;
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

  [[nodiscard]] View view() const { return rendering_.view; }
  [[nodiscard]] const Style& style() const { return rendering_.style; }
  [[nodiscard]] const Rendering& rendering() const { return rendering_; }
  [[nodiscard]] std::string_view rendered() const { return text_; }
  [[nodiscard]] const std::vector<Message>& messages() const { return messages_; }
  [[nodiscard]] const std::vector<Fault>& faults() const { return faults_; }
  [[nodiscard]] Status status() const { return status_; }
  /// Whether it holds anything but errors and notes.
  [[nodiscard]] bool answered() const { return answered_; }
  /// Where the first timeout starts. After an interruption, answers from there on were merely cut short.
  [[nodiscard]] std::optional<std::size_t> firstTimeout() const { return firstTimeout_; }

 private:
  template <class Record>
  [[nodiscard]] bool isDeclared() const {
    const std::span<const RecordType> records = rendering_.records;
    return records.empty() ||
           std::find(records.begin(), records.end(), &typeOfRecord<Record>) != records.end();
  }

  void writeEffort(const std::optional<Effort>& effort, const JsonType& record);

  Rendering rendering_;
  std::string text_;
  std::vector<Message> messages_;
  std::vector<Fault> faults_;
  Status status_ = Status::Ok;
  bool answered_ = false;
  std::optional<std::size_t> firstTimeout_;
};

/// A front end's side of an operation. Only `batch` and `view` may be called on several threads at once.
class Sink {
 public:
  Sink(View view, Style style) : rendering_{view, style} {}
  explicit Sink(const Rendering& rendering) : rendering_(rendering) {}
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  virtual ~Sink() = default;

  [[nodiscard]] View view() const { return rendering_.view; }
  [[nodiscard]] const Style& style() const { return rendering_.style; }
  [[nodiscard]] const Rendering& rendering() const { return rendering_; }
  [[nodiscard]] Batch batch() const { return Batch(rendering_); }

  /// `perform` says what is to come: which records, and whether they are to be timed from now.
  void expect(std::span<const RecordType> records, bool timed);

  /// Passes the batch on at once, unbuffered.
  virtual void write(const Batch& batch) = 0;
  /// The product of an operation that `makesFile`.
  virtual void writeFile(std::string_view bytes, std::string_view mediaType) = 0;
  /// Whether each drawing is wanted as a file of its own, as by `-o p%03d.png`. Then call `writeFile` for
  /// each.
  [[nodiscard]] virtual bool numbersFiles() const { return false; }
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
  Rendering rendering_;
};

}  // namespace unriddle::api
