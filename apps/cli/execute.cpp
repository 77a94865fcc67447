#include "cli/execute.h"

#include <unistd.h>

#include <algorithm>

#include "cli/command_sink.h"
#include "cli/extension.h"
#include "cli/input_file.h"
#include "cli/signals.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::cli {
namespace {

using api::Option;

api::Options loadOptions(const api::Operation& operation, const Arguments& arguments) {
  api::Options options(operation.options);
  for (const auto& [option, value] : arguments.options) {
    if (option->kind == Option::Kind::Document ||
        (option->kind == Option::Kind::State && pathExists(value))) {
      options.attach(option->name, inputFor(value, option->isInline).readWhole());
    } else {
      options.set(option->name, value);
    }
  }
  pickFormatFor(arguments.output, operation, options);
  options.checkComplete();
  return options;
}

Destination destinationOf(const api::Operation& operation, const Arguments& arguments) {
  const std::string extension = extensionOf(arguments.output);
  Destination destination{.path = arguments.output == "-" ? "" : arguments.output,
                          .json = arguments.json || extension == "json" || extension == "jsonl",
                          .forFile = operation.makesFile};
  if (destination.forFile && destination.json && destination.path.empty()) {
    throw InputError("with --json the record takes standard output, so name a file with -o");
  }
  for (const auto& [option, value] : arguments.options) {
    if (option->kind == Option::Kind::State) destination.statePaths[option->name] = value;
  }
  return destination;
}

/// What the operation's inputs are, for these arguments.
api::Inputs::Kind inputKindOf(const api::Operation& operation, const Arguments& arguments) {
  using Kind = api::Inputs::Kind;
  const std::vector<std::string>& words = arguments.inputs;
  if (operation.inputs.kind != Kind::WordsOrDocument) return operation.inputs.kind;
  if (words.size() == 1) return words[0] == "-" || pathExists(words[0]) ? Kind::Documents : Kind::Words;
  const auto namesInput = [](const auto& given) { return given.first->kind == Option::Kind::Input; };
  const bool piped = words.empty() && isatty(STDIN_FILENO) == 0 &&
                     std::none_of(arguments.options.begin(), arguments.options.end(), namesInput);
  return piped ? Kind::Documents : Kind::Words;
}

/// A file that cannot be read is reported and left out, so that the others are still answered.
std::vector<api::Input> openInputs(const api::Operation& operation, const Arguments& arguments,
                                   Console& console) {
  using Kind = api::Inputs::Kind;
  const Kind kind = inputKindOf(operation, arguments);
  if (kind == Kind::None && !arguments.inputs.empty()) {
    throw InputError(format("{} takes only options, not {}; --help lists them", operation.name,
                            inQuotes(arguments.inputs[0])));
  }
  std::vector<api::Input> inputs;
  if (kind == Kind::Documents && arguments.inputs.empty()) {
    if (isatty(STDIN_FILENO) != 0) console.tell("Reading from standard input; Ctrl-D ends it.");
    inputs.push_back(inputFor("-"));
  }
  for (const std::string& argument : arguments.inputs) {
    try {
      inputs.push_back(kind == Kind::Words ? api::Input::of(argument)
                                           : inputFor(argument, operation.inputs.isInline));
    } catch (const FileError& error) {
      console.tell(printable(error.what()));
    }
  }
  return inputs;
}

}  // namespace

api::Status execute(const api::Operation& operation, const Arguments& arguments, Console& console) {
  api::Options options = loadOptions(operation, arguments);
  std::vector<api::Input> inputs = openInputs(operation, arguments, console);
  const bool someUnread = inputs.size() < arguments.inputs.size();
  if (someUnread && inputs.empty()) return api::Status::BadFile;
  for (const auto& [option, value] : arguments.options) {
    if (option->kind == Option::Kind::Input) inputs.push_back(inputFor(value));
  }

  CommandSink sink(destinationOf(operation, arguments), console);
  const api::Input keyboard = operation.converses ? inputFor("-") : api::Input::of("");
  TextStream replies(*keyboard.source);
  const Context context =
      Context()
          .withThreads(availableCores())
          .withCancel(interruptFlag())
          .withProgress([&](double done, double total) { console.showProgress(done, total); });
  api::Call call{std::move(inputs), std::move(options), sink, context, &replies, loadBeside};
  try {
    api::perform(operation, call);
    interrupted() || someUnread ? sink.abandon() : sink.finish();
  } catch (const InputError& error) {
    sink.addError(error);
    sink.abandon();
  } catch (...) {
    sink.abandon();
    throw;
  }
  return someUnread ? api::Status::BadFile : sink.status();
}

}  // namespace unriddle::cli
