#include "cli/command_sink.h"

#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "host/signals.h"

namespace unriddle::cli {
namespace {

api::View viewFor(const Destination& destination) {
  if (destination.json) return api::View::Json;
  const bool toStandardOutput = destination.path.empty() || destination.forFile;
  return toStandardOutput && host::terminalStyle() ? api::View::Terminal : api::View::Plain;
}

}  // namespace

CommandSink::CommandSink(Destination destination, host::RunFiles& files, host::Console& console)
    : Sink(viewFor(destination), host::terminalStyle().value_or(api::Style{})),
      destination_(std::move(destination)),
      files_(&files),
      console_(&console) {
  files.checkStandardOutput();
  if (destination_.path.empty()) return;
  files.claimOutput(destination_.path, destination_.inPlace);
  if (destination_.forFile) numbered_ = host::NumberedPath::in(destination_.path);
  if (!numbered_) file_ = files.draftOf(destination_.path);
}

void CommandSink::write(const api::Batch& batch) {
  if (cutShort_) return;
  std::string_view text = batch.rendered();
  if (const auto timeout = batch.firstTimeout(); timeout && host::interrupted()) {
    text = text.substr(0, *timeout);
    cutShort_ = true;
  }
  status_ = std::max(status_, batch.status());
  fileHasAnswers_ = fileHasAnswers_ || (batch.answered() && !destination_.forFile && !text.empty());

  std::size_t written = 0;
  for (const auto& [offset, message] : batch.messages()) {
    if (offset > text.size()) break;
    writeRecords(text.substr(written, offset - written));
    written = offset;
    console_->tell(printable(message));
  }
  writeRecords(text.substr(written));
}

void CommandSink::writeRecords(std::string_view text) {
  if (text.empty()) return;
  if (destination_.forFile != destination_.path.empty()) {
    console_->print(text);
  } else if (file_) {
    file_->write(text);
  }  // else the file that the operation makes has standard output to itself
}

void CommandSink::writeFile(std::string_view bytes, std::string_view mediaType) {
  if (numbered_) {
    files_->writeNext(*numbered_, bytes);
  } else if (file_) {
    file_->write(bytes);
    fileHasAnswers_ = true;
  } else if (host::terminalStyle() && !mediaType.ends_with("xml")) {
    throw InputError(format("a terminal cannot show {}; name a file with -o", mediaType));
  } else {
    console_->print(bytes);
  }
}

void CommandSink::finish() {
  if (!file_) return;
  if (destination_.inPlace && (status_ != api::Status::Ok || !fileHasAnswers_)) return abandon();
  if (fileHasAnswers_ || (status_ < api::Status::Timeout && !destination_.forFile)) {
    file_->commit();
  } else {
    file_->discard();
  }
}

void CommandSink::abandon() {
  if (!file_) return;
  if (!fileHasAnswers_ || destination_.forFile || destination_.inPlace) file_->discard();
  if (destination_.inPlace)
    console_->tell(printable(format("{} is unchanged, as some of it would be lost; name another file with -o",
                                    destination_.path)));
  if (file_->draft().empty()) return;
  console_->tell(
      printable(format("{} is unchanged; the answers so far are in {}", destination_.path, file_->draft())));
}

}  // namespace unriddle::cli
