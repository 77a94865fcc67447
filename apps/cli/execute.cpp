#include "cli/execute.h"

#include <unistd.h>

#include <algorithm>

#include "api/io/request_builder.h"
#include "cli/command_sink.h"
#include "core/format.h"
#include "core/text.h"
#include "host/extension.h"
#include "host/input_file.h"
#include "host/run_files.h"
#include "host/signals.h"

namespace unriddle::cli {
namespace {

using api::Option;

/// The timeout, which is needed before the other options can be loaded.
double patienceOf(const Arguments& arguments) {
  for (const auto& [option, value] : arguments.options) {
    if (option->name == "timeout" && parseNumber(value) > 0.0) return *parseNumber(value);
  }
  return host::kEndlessPatience;
}

Destination destinationOf(const api::Operation& operation, const Arguments& arguments,
                          const host::RunFiles& files) {
  const std::string extension = host::extensionOf(arguments.output);
  Destination destination{.path = arguments.output == "-" ? "" : arguments.output,
                          .json = arguments.json || extension == "json" || extension == "jsonl",
                          .forFile = operation.makesFile};
  if (destination.forFile && destination.json && destination.path.empty()) {
    throw InputError("with --json the record takes standard output, so name a file with -o");
  }
  destination.inPlace = operation.convertsInPlace && !arguments.json && files.isOnlyInput(destination.path);
  // A format that is JSON itself, converted into its own file, must not become records about it.
  destination.json = destination.json && !destination.inPlace;
  return destination;
}

/// What the operation's inputs are, for these arguments.
api::Inputs::Kind inputKindOf(const api::Operation& operation, const Arguments& arguments) {
  using Kind = api::Inputs::Kind;
  const std::vector<std::string>& words = arguments.inputs;
  if (operation.inputs.kind != Kind::WordsOrDocument) return operation.inputs.kind;
  if (words.size() == 1) return words[0] == "-" || host::pathExists(words[0]) ? Kind::Documents : Kind::Words;
  const auto namesInput = [](const auto& given) { return given.first->kind == Option::Kind::Input; };
  const bool piped = words.empty() && isatty(STDIN_FILENO) == 0 &&
                     std::none_of(arguments.options.begin(), arguments.options.end(), namesInput);
  return piped ? Kind::Documents : Kind::Words;
}

/// A caller may have left standard input open with nothing to say, so the wait for it is short.
bool hasPipedDocument(const api::Operation& operation, const Arguments& arguments, host::Console& console) {
  constexpr int kSecondsToWait = 2;
  const std::string& option = operation.inputs.pipedAs;
  const auto replacesPipe = [&](const auto& given) { return given.first->name == option; };
  if (option.empty() || isatty(STDIN_FILENO) != 0 || std::ranges::any_of(arguments.options, replacesPipe))
    return false;
  const double seconds = std::min<double>(kSecondsToWait, patienceOf(arguments));
  if (host::becomesReadable(STDIN_FILENO, static_cast<int>(seconds * 1000))) return true;
  console.tell(
      format("nothing came on standard input in {} s, so it is not read; give - to wait for it", seconds));
  return false;
}

/// A file that cannot be read is reported and left out, so that the others are still answered. Returns how
/// many were.
std::size_t addInputs(const api::Operation& operation, const Arguments& arguments,
                      api::RequestBuilder& request, host::RunFiles& files, host::Console& console) {
  using Kind = api::Inputs::Kind;
  const Kind kind = inputKindOf(operation, arguments);
  if (kind == Kind::None && !arguments.inputs.empty()) {
    throw InputError(format("{} takes only options, not {}; --help lists them", operation.name,
                            inQuotes(arguments.inputs[0])));
  }
  if (arguments.inputs.empty() &&
      (kind == Kind::Documents || hasPipedDocument(operation, arguments, console))) {
    if (isatty(STDIN_FILENO) != 0) console.tell("Reading from standard input; Ctrl-D ends it.");
    api::Input piped = files.openInput("-");
    piped.isStandardInput = true;
    request.addInput(std::move(piped));
  }
  std::size_t unread = 0;
  for (const std::string& argument : arguments.inputs) {
    try {
      request.addInput(kind == Kind::Words ? api::Input::of(argument)
                                           : files.openInput(argument, operation.inputs.isInline));
    } catch (const FileError& error) {
      console.tell(printable(error.what()));
      ++unread;
    }
  }
  return unread;
}

/// Whether an error that ended the call is about its options. One about a puzzle keeps its place among the
/// answers.
bool isBadUsage(const InputError& error, const api::Operation& operation, const Arguments& arguments) {
  const std::string message = api::describe(error);
  const bool isPlaced = !api::PlacedError(error, "").place().empty() || error.line() > 0;
  const bool hasPuzzle = !arguments.inputs.empty() || operation.inputs.kind == api::Inputs::Kind::Documents;
  const bool namesOption = respelt(message, api::Spelling::Name) != message;
  return message.starts_with("--") || (!isPlaced && (namesOption || !hasPuzzle));
}

}  // namespace

api::Status execute(const std::string& command, const api::Operation& operation, const Arguments& arguments,
                    host::Console& console) {
  host::RunFiles files(command + ' ' + operation.name, api::Spelling::Flag, patienceOf(arguments));
  api::RequestBuilder builder(operation, api::Spelling::Flag);
  const std::size_t unread = addInputs(operation, arguments, builder, files, console);
  for (const auto& given : arguments.options)
    builder.give(*given.first, given.second, [&] { return files.openFor(*given.first, given.second); });
  host::pickFormatFor(arguments.output, operation, builder.options());
  api::Request request = std::move(builder).finish();
  if (unread > 0 && unread == arguments.inputs.size()) return api::Status::BadFile;

  const Destination destination = destinationOf(operation, arguments, files);
  CommandSink sink(destination, files, console);
  const api::Input keyboard = operation.converses ? host::inputFor("-") : api::Input::of("");
  TextStream replies(*keyboard.source);
  const Context context =
      Context()
          .withThreads(availableCores())
          .withCancel(host::interruptFlag())
          .withProgress([&](double done, double total) { console.showProgress(done, total); });
  api::Call call{std::move(request.inputs), std::move(request.options), sink, context, &replies};
  call.mustLoseNothing = destination.inPlace;
  files.offerTo(call);
  try {
    api::perform(operation, call);
    host::interrupted() || unread > 0 ? sink.abandon() : sink.finish();
  } catch (const InputError& error) {
    api::Batch batch = sink.batch();
    isBadUsage(error, operation, arguments) ? batch.reportError(error) : batch.addError(error);
    sink.write(batch);
    sink.abandon();
  } catch (...) {
    sink.abandon();
    throw;
  }
  return unread > 0 ? api::Status::BadFile : sink.status();
}

}  // namespace unriddle::cli
