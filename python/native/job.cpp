#include "native/job.h"

#include "cli/console.h"
#include "cli/input_file.h"
#include "cli/output_file.h"

namespace unriddle::python {

Job::Job(Order order)
    : Sink(order.operation->converses ? api::View::Terminal : api::View::Json,
           cli::terminalStyle().value_or(api::Style{})),
      statePaths_(std::move(order.statePaths)) {
  for (const auto& [option, path] : statePaths_) const cli::OutputFile checkedBeforeTheWork(path);
  thread_ = std::thread(&Job::work, this, std::move(order));
}

void Job::work(Order order) {
  try {
    TextStream replies(*this);
    const Context context = Context().withThreads(availableCores()).withCancel(calledOff_);
    api::Call call{std::move(order.inputs), std::move(order.options), *this, context, &replies,
                   cli::loadBeside};
    api::perform(*order.operation, call);
  } catch (...) {
    fault_ = std::current_exception();
  }
  const std::lock_guard lock(mutex_);
  news_.ended = true;
  changed_.notify_all();
}

const News& Job::look() {
  constexpr std::chrono::milliseconds kPatience(50);
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, kPatience, [&] { return !news_.text.empty() || news_.wantsReply || news_.ended; });
  std::swap(seen_, news_);
  news_.text.clear();
  news_.wantsReply = false;
  news_.ended = seen_.ended;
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

const Remains& Job::remains() {
  stop();
  if (fault_) std::rethrow_exception(fault_);
  if (firstError_ && !answered_) throw InputError(*firstError_);
  return remains_;
}

void Job::write(const api::Batch& batch) {
  // Running far ahead of the reader would only touch new memory, which costs more than solving does.
  constexpr std::size_t kMostUnread = 256 << 10;
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return news_.text.size() < kMostUnread || calledOff_; });
  if (calledOff_) return;
  for (const auto& [offset, message] : batch.messages()) {
    if (batch.status() == api::Status::BadInput && !firstError_) firstError_ = message;
    if (!batch.rendered().substr(offset).starts_with(R"({"error")")) remains_.notes.push_back(message);
  }
  answered_ = answered_ || batch.answered();
  news_.text += batch.rendered();
  changed_.notify_all();
}

void Job::writeFile(std::string_view bytes, std::string_view mediaType) {
  remains_.file = bytes;
  remains_.mediaType = mediaType;
}

void Job::save(std::string_view option, std::string_view bytes) {
  if (const auto named = statePaths_.find(option); named != statePaths_.end())
    return cli::storeFile(named->second, bytes);
  remains_.states[std::string(option)] = bytes;
}

std::size_t Job::read(char* into, std::size_t most) {
  std::unique_lock lock(mutex_);
  if (!reply_) {
    news_.wantsReply = true;
    changed_.notify_all();
    changed_.wait(lock, [&] { return reply_.has_value(); });
  }
  const std::size_t size = reply_->copy(into, most);
  reply_->erase(0, size);
  if (size > 0 && reply_->empty()) reply_.reset();
  return size;
}

}  // namespace unriddle::python
