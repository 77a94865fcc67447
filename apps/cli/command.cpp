#include "cli/command.h"

#include <array>
#include <new>

#include "api/table/named.h"
#include "cli/arguments.h"
#include "cli/complete.h"
#include "cli/execute.h"
#include "cli/help.h"
#include "core/format.h"
#include "core/text.h"
#include "host/console.h"
#include "host/descriptor.h"
#include "host/signals.h"
#include "unriddle/api/table.h"
#include "unriddle/core/instruction_set.h"

namespace unriddle::cli {
namespace {

using api::Status;

int exitCodeOf(Status status) {
  constexpr std::array kCodes{0, 1, 3, 2, 4};
  return kCodes.at(static_cast<std::size_t>(status));
}

bool asksForHelp(std::string_view word) { return word == "--help" || word == "-h" || word == "help"; }

template <class Entry>
const Entry& entryNamed(const std::vector<Entry>& entries, std::string_view name, std::string_view what) {
  if (const Entry* entry = api::findNamed(entries, name)) return *entry;
  const std::vector<std::string> names = api::namesAmong(entries);
  const auto nearest = nearestName(name, names);
  throw InputError(
      format("there is no {} {}; {}", what, inQuotes(name),
             nearest ? format("did you mean '{}'?", *nearest) : "choose " + listed(names, "or")));
}

/// Help that was asked for is an answer; help in place of a missing word is a complaint.
Status showHelp(host::Console& console, bool asked, const std::string& help) {
  if (asked) {
    console.print(help);
    return Status::Ok;
  }
  console.tell(trim(help));
  return Status::BadInput;
}

Status dispatch(std::string_view program, const std::vector<api::Subject>& subjects,
                std::span<const std::string> words, host::Console& console) {
  if (!words.empty() && words[0] == "--version") {
    console.print(format("{} {} ({})\n", program, api::version(), nameOf(bestInstructionSet())));
    return Status::Ok;
  }
  if (!words.empty() && words[0] == "--complete") {
    for (const std::string& word : completions(subjects, words.subspan(1))) console.print(word + '\n');
    return Status::Ok;
  }
  bool help = false;
  const auto nextName = [&]() -> std::optional<std::string> {
    for (; !words.empty() && asksForHelp(words[0]); words = words.subspan(1)) help = true;
    if (words.empty()) return std::nullopt;
    return std::exchange(words, words.subspan(1)).front();
  };

  const auto subjectName = nextName();
  if (!subjectName) return showHelp(console, help, programHelp(program, subjects));
  const api::Subject& subject = entryNamed(subjects, *subjectName, "puzzle");
  const std::string command = format("{} {}", program, subject.name);

  const auto verb = nextName();
  if (!verb) return showHelp(console, help, subjectHelp(command, subject));
  const std::vector<api::Operation> operations = subject.operations();
  const api::Operation& operation = entryNamed(operations, *verb, subject.name + " command");

  const Arguments arguments = parseArguments(operation, words);
  if (help || arguments.help) return showHelp(console, true, operationHelp(command, operation));
  bestInstructionSet();  // a bad UNRIDDLE_ISA is bad usage, not a fault of each puzzle
  return execute(command, operation, arguments, console);
}

}  // namespace

int runCommand(std::string_view program, const std::vector<api::Subject>& subjects,
               const std::vector<std::string>& arguments) {
  host::catchSignals();
  host::Console console;
  const auto fail = [&](Status status, std::string_view message) {
    if (!host::interrupted()) console.tell(format("{}: {}", program, message));
    return status;
  };
  Status status = Status::Ok;
  try {
    status = dispatch(program, subjects, arguments, console);
  } catch (const InputError& error) {
    status = fail(Status::BadInput, api::describe(error));
  } catch (const host::PipeTimeout& error) {
    status = fail(Status::Timeout, printable(error.what()));
  } catch (const FileError& error) {
    status = fail(Status::BadFile, printable(error.what()));
  } catch (const std::bad_alloc&) {
    status = fail(Status::BadInput, "out of memory; this input is too large for this machine");
  } catch (const std::exception& error) {
    status = fail(Status::BadInput, "internal error: " + printable(error.what()));
  }
  console.clearProgress();
  host::endIfInterrupted();
  return exitCodeOf(status);
}

}  // namespace unriddle::cli
