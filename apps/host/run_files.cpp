#include "host/run_files.h"

#include <unistd.h>

#include <algorithm>

#include "core/format.h"
#include "host/input_file.h"

namespace unriddle::host {
namespace {

const std::string kOutputOption = "output";

/// The folder that a document's names are relative to, with its slash.
std::string folderFor(const api::Document& referrer, const std::string& name) {
  return name.starts_with('/') ? "" : referrer.name.substr(0, referrer.name.rfind('/') + 1);
}

/// A series of books excludes the very manifest that it adds to.
bool mayShare(std::string_view written, std::string_view read) {
  return written == "manifest" && read == "exclude";
}

}  // namespace

api::Input RunFiles::openInput(const std::string& argument, api::InlineTest isInline) {
  return open(argument, isInline, "");
}

std::optional<api::Input> RunFiles::openFor(const api::Option& option, const std::string& value) {
  if (option.kind != api::Option::Kind::State) return open(value, option.isInline, option.name);
  claim(value, option.name, false);
  return pathExists(value) ? std::optional(inputFor(value, nullptr, patience_)) : std::nullopt;
}

api::Input RunFiles::open(const std::string& argument, api::InlineTest isInline, const std::string& option) {
  api::Input input = inputFor(argument, isInline, patience_);
  const Use use{argument, option, argument == "-" ? identityOf(STDIN_FILENO) : identityOf(argument)};
  if (!use.identity) return input;

  for (const Use& written : written_) {
    if (written.identity == use.identity && !mayShare(written.option, option)) refuse(written, use);
  }
  read_.push_back(use);
  return input;
}

bool RunFiles::isOnlyInput(const std::string& path) const {
  return read_.size() == 1 && read_.front().option.empty() && read_.front().identity == identityOf(path);
}

void RunFiles::claimOutput(const std::string& path, bool inPlace) { claim(path, kOutputOption, inPlace); }

void RunFiles::claim(const std::string& path, const std::string& option, bool inPlace) {
  const Use use{path, option, identityOf(path)};
  const Use* other = otherUseOf(use);
  if (other != nullptr && (!inPlace || isStream(path))) refuse(use, *other);
  checkWritable(path);
  if (!isStream(path)) locks_.emplace_back(throughLinks(path), command_);
  written_.push_back(use);
}

void RunFiles::checkStandardOutput() const {
  const std::optional<FileIdentity> identity = identityOf(STDOUT_FILENO);
  for (const std::vector<Use>* uses : {&read_, &written_}) {
    const auto same = std::ranges::find(*uses, identity, &Use::identity);
    if (identity && same != uses->end())
      throw InputError(
          format("standard output goes to {}, which this command uses; name another file", same->path));
  }
}

const RunFiles::Use* RunFiles::otherUseOf(const Use& written) const {
  for (const Use& other : read_) {
    if (other.identity == written.identity && !mayShare(written.option, other.option)) return &other;
  }
  for (const Use& other : written_) {
    if (isSameFile(other.path, written.path)) return &other;
  }
  return nullptr;
}

void RunFiles::refuse(const Use& written, const Use& other) const {
  throw InputError(
      format("{} {} would overwrite {}; name another file", spelt(written.option, spelling_), written.path,
             other.option.empty() ? "its own input" : "the file of " + spelt(other.option, spelling_)));
}

OutputFile RunFiles::draftOf(const std::string& path) const {
  std::string suffix = ".partial";
  const auto isUsed = [&] {
    const std::string draft = throughLinks(path) + suffix;
    return otherUseOf({draft, kOutputOption, identityOf(draft)}) != nullptr;
  };
  for (int number = 2; !isStream(path) && isUsed(); ++number) suffix = format(".{}.partial", number);
  return {path, suffix, patience_};
}

void RunFiles::writeNext(const NumberedPath& path, std::string_view bytes) {
  const std::string next = path[++numbered_];
  const Use use{next, kOutputOption, identityOf(next)};
  if (const Use* other = otherUseOf(use)) refuse(use, *other);
  storeFile(next, bytes, false);
}

bool RunFiles::save(std::string_view option, std::string_view bytes) const {
  const auto kept = std::ranges::find(written_, option, &Use::option);
  if (kept != written_.end()) storeFile(kept->path, bytes);
  return kept != written_.end();
}

void RunFiles::offerTo(api::Call& call) {
  call.loadBeside = [this](const api::Document& referrer, const std::string& name) {
    const std::string path = folderFor(referrer, name) + name;
    return openInput(path == "-" ? "./-" : path).readWhole();
  };
  call.listBeside = [](const api::Document& referrer, const std::string& pattern) {
    const std::string folder = folderFor(referrer, pattern);
    std::vector<std::string> names;
    if (!identityOf(folder + pattern)) names = filesMatching(folder, pattern);
    return names.empty() ? std::vector{pattern} : names;
  };
}

}  // namespace unriddle::host
