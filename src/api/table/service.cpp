#include "unriddle/api/service.h"

#include <new>

#include "api/io/error_record.h"
#include "api/io/request.h"
#include "core/base64.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/api/table.h"

namespace unriddle::api {
namespace {

struct ReplyTooLarge {};

class ReplySink final : public Sink {
 public:
  explicit ReplySink(std::size_t room)
      : Sink(Rendering{.view = View::Json, .spelling = Spelling::Name, .recordEnd = ','}), room_(room) {}

  void write(const Batch& batch) override {
    use(batch.rendered().size());
    records_ += batch.rendered();
    answered_ = answered_ || batch.answered();
    for (const Batch::Message& message : batch.messages()) {
      use(message.text.size());
      notes_.push_back(message.text);
    }
    if (!firstFault_ && !batch.faults().empty()) firstFault_ = batch.faults().front();
  }

  void writeFile(std::string_view bytes, std::string_view mediaType) override {
    use(bytes.size() / 3 * 4);
    file_ = bytes;
    mediaType_ = mediaType;
  }

  void save(std::string_view option, std::string_view bytes) override {
    states_[std::string(option)] = bytes;
  }

  /// A request that brought nothing but errors is refused with the first.
  Reply reply(bool complete) && {
    Reply reply;
    if (!answered_ && firstFault_) {
      reply.code = Reply::Code::BadInput;
      JsonWriter(reply.json).write(ErrorRecord{firstFault_->error});
      return reply;
    }
    if (records_.ends_with(rendering().recordEnd)) records_.pop_back();
    JsonWriter json(reply.json);
    json.write([&] {
      json.field("results", RawJson{records_ + ']'});
      json.field("complete", complete);
      json.field("notes", notes_);
      if (!mediaType_.empty()) {
        json.field("file", [&] {
          json.field("type", mediaType_);
          json.field("base64", toBase64(file_));
        });
      }
      if (states_.empty()) return;
      json.field("state", [&] {
        for (const auto& [option, bytes] : states_) json.field(option, bytes);
      });
    });
    return reply;
  }

 private:
  void use(std::size_t bytes) {
    if (bytes > room_) throw ReplyTooLarge();
    room_ -= bytes;
  }

  std::size_t room_;
  std::string records_ = "[";
  bool answered_ = false;
  std::vector<std::string> notes_;
  std::optional<Batch::Fault> firstFault_;
  std::string file_;
  std::string mediaType_;
  std::map<std::string, std::string> states_;
};

}  // namespace

Reply Reply::refusal(Code code, std::string_view message, std::int64_t line) {
  Reply reply{code};
  JsonWriter(reply.json).write(ErrorRecord{{InputError(std::string(message), line), ""}});
  return reply;
}

Service::Service() {
  for (const Subject& subject : subjects()) {
    for (const Operation& operation : subject.operations()) {
      if (!operation.converses) operations_.emplace(subject.name + '/' + operation.name, operation);
    }
  }
}

Reply Service::answer(std::string_view route, std::string_view request, const Context& context,
                      std::size_t largestReply) const {
  using Code = Reply::Code;
  const auto found = operations_.find(route);
  if (found == operations_.end())
    return Reply::refusal(Code::NotFound, "there is no operation " + inQuotes(route));
  try {
    Request read = readRequest(found->second, request, context.threads());
    ReplySink sink(largestReply);
    Call call{std::move(read.inputs), std::move(read.options), sink, context};
    perform(found->second, call);
    return std::move(sink).reply(!context.cancelled());
  } catch (const InputError& error) {
    return Reply::refusal(Code::BadInput, error.what(), error.line());
  } catch (const ReplyTooLarge&) {
    return Reply::refusal(Code::TooLarge, format("the answer is over the limit of {} MB; ask for less",
                                                 largestReply / kMegabyte));
  } catch (const std::bad_alloc&) {
    return Reply::refusal(Code::TooLarge, "this needs more memory than a request may use; ask for less");
  } catch (const std::exception& error) {
    return Reply::refusal(Code::Failed, error.what());
  }
}

}  // namespace unriddle::api
