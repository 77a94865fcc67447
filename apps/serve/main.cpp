#include <algorithm>
#include <csignal>

#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/serve_command.h"
#include "core/format.h"
#include "core/text.h"
#include "host/console.h"
#include "host/extension.h"
#include "host/output_file.h"
#include "host/signals.h"
#include "host/system.h"
#include "serve/admission.h"
#include "serve/server.h"
#include "serve/worker.h"

namespace unriddle::serve {
namespace {

Settings settingsOf(const api::Operation& command, const cli::Arguments& arguments,
                    const std::string& calledAs) {
  if (!arguments.inputs.empty())
    throw InputError(format("serve takes only options, not {}", inQuotes(arguments.inputs[0])));
  api::Options options(command.options);
  for (const auto& [option, value] : arguments.options) options.set(option->name, value);
  const bool open = options.has("public");
  const std::string host = open && !options.has("host") ? "0.0.0.0" : options.text("host");
  if (!open && !isLoopback(host))
    throw InputError(
        format("listening on {} lets other machines in; add --public if you mean that", inQuotes(host)));
  std::vector<std::string> origins;
  for (const std::string& url : options.texts("allow-origin")) origins.push_back(originOf(url));
  return {.host = host,
          .port = static_cast<int>(options.integer("port")),
          .open = open,
          .names = options.texts("name"),
          .origins = origins,
          .workers = static_cast<int>(options.integer("workers")),
          .allowance = {options.number("deadline"), static_cast<std::size_t>(options.integer("memory"))},
          .program = host::ownProgram(calledAs)};
}

void serve(const std::string& calledAs, const std::vector<std::string>& words, host::Console& console) {
  const api::Operation command = cli::serveCommand();
  const cli::Arguments arguments = cli::parseArguments(command, words);
  if (arguments.help) return console.print(cli::operationHelp("unriddle", command));
  const Settings settings = settingsOf(command, arguments, calledAs);
  host::catchSignals();
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));  // a client that hangs up is no reason to stop
  const std::string& output = arguments.output;
  const bool toFile = !output.empty() && output != "-";
  const bool asJson = arguments.json || host::extensionOf(output).starts_with("json");
  serveUntilInterrupted(settings, [&](const std::string& address) {
    const std::string json = format("{{\"address\":\"{}\"}}\n", address);
    if (toFile) host::storeFile(output, asJson ? json : address + '\n');
    console.print(arguments.json ? json : format("Serving on {} (Ctrl-C stops it)\n", address));
  });
}

}  // namespace
}  // namespace unriddle::serve

int main(int argc, char** argv) {
  using namespace unriddle;
  const std::vector<std::string> words(argv + 1, argv + argc);
  host::Console console;
  try {
    if (words.size() == 3 && words[0] == serve::kWorkerArgument)
      return serve::workUntilDismissed({std::stod(words[1]), std::stoul(words[2])});
    serve::serve(argv[0], words, console);
    return 0;
  } catch (const std::exception& error) {
    console.tell("unriddle serve: " + printable(error.what()));
    return dynamic_cast<const FileError*>(&error) != nullptr ? 4 : 2;
  }
}
