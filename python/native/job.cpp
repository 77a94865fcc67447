#include "native/job.h"

#include "host/console.h"

namespace unriddle::python {

Job::Job(Request request)
    : Sink(api::Rendering{.view = request.operation->converses ? api::View::Terminal : api::View::Json,
                          .style = host::terminalStyle().value_or(api::Style{}),
                          .spelling = api::Spelling::Keyword}),
      files_(std::move(request.files)),
      output_(std::move(request.output)),
      numbered_(host::NumberedPath::in(output_)) {
  if (!output_.empty()) files_->claimOutput(output_);
  thread_ = std::thread(&Job::work, this, std::cref(*request.operation), std::move(request.given));
}

void Job::work(const api::Operation& operation, api::Request given) {
  try {
    TextStream replies(*this);
    const Context context = Context().withThreads(availableCores()).withCancel(calledOff_);
    api::Call call{std::move(given.inputs), std::move(given.options), *this, context, &replies};
    files_->offerTo(call);
    api::perform(operation, call);
  } catch (...) {
    fault_ = std::current_exception();
  }
  files_.reset();  // a traceback may keep this object, but must not keep its locks
  const std::lock_guard lock(mutex_);
  progress_.ended = true;
  changed_.notify_all();
}

const Progress& Job::look() {
  constexpr std::chrono::milliseconds kPatience(50);
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, kPatience,
                    [&] { return !progress_.text.empty() || progress_.wantsReply || progress_.ended; });
  std::swap(seen_, progress_);
  progress_.text.clear();
  progress_.wantsReply = false;
  progress_.ended = seen_.ended;
  changed_.notify_all();
  return seen_;
}

void Job::reply(std::string line) {
  const std::lock_guard lock(mutex_);
  reply_ = std::move(line);
  changed_.notify_all();
}

void Job::stop() {
  calledOff_ = true;
  reply("");
  if (thread_.joinable()) thread_.join();
}

const Result& Job::result() {
  stop();
  if (fault_) std::rethrow_exception(fault_);
  if (firstError_ && !answered_) throw api::PlacedError(*firstError_);
  return result_;
}

void Job::write(const api::Batch& batch) {
  // Running far ahead of the reader would only touch new memory, which costs more than solving does.
  constexpr std::size_t kMostUnread = 256 << 10;
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return progress_.text.size() < kMostUnread || calledOff_; });
  if (calledOff_) return;
  std::vector<bool> isRecord(batch.messages().size());
  for (const api::Batch::Fault& fault : batch.faults()) {
    if (!firstError_) firstError_ = fault.error;
    isRecord[fault.message] = fault.isRecordToo;
  }
  for (std::size_t index = 0; index < isRecord.size(); ++index) {
    if (!isRecord[index]) result_.notes.push_back(batch.messages()[index].text);
  }
  answered_ = answered_ || batch.answered();
  progress_.text += batch.rendered();
  changed_.notify_all();
}

void Job::writeFile(std::string_view bytes, std::string_view mediaType) {
  if (numbered_) {
    files_->writeNext(*numbered_, bytes);
  } else if (!output_.empty()) {
    host::storeFile(output_, bytes);
  }
  result_.file = bytes;
  result_.mediaType = mediaType;
}

void Job::save(std::string_view option, std::string_view bytes) {
  if (!files_->save(option, bytes)) result_.states[std::string(option)] = bytes;
}

std::size_t Job::read(char* into, std::size_t most) {
  std::unique_lock lock(mutex_);
  if (!reply_) {
    progress_.wantsReply = true;
    changed_.notify_all();
    changed_.wait(lock, [&] { return reply_.has_value(); });
  }
  const std::size_t size = reply_->copy(into, most);
  reply_->erase(0, size);
  if (size > 0 && reply_->empty()) reply_.reset();
  return size;
}

}  // namespace unriddle::python
