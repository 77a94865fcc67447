#include <nlohmann/json.hpp>

#include "api/table/named.h"
#include "cli/arguments.h"
#include "core/lines.h"
#include "core/text.h"
#include "host/input_file.h"
#include "target.h"
#include "unriddle/api/table.h"

namespace unriddle::fuzz {
namespace {

class CheckingSink final : public api::Sink {
 public:
  explicit CheckingSink(api::View view) : Sink(view, {}) {}
  CheckingSink(const CheckingSink&) = delete;
  CheckingSink& operator=(const CheckingSink&) = delete;

  ~CheckingSink() override {
    if (view() == api::View::Terminal)
      require(text_.find('\x1b') == std::string::npos, "no input steers the terminal");
    if (view() != api::View::Json) return;
    for (const auto [line, number] : EachLine(text_))
      require(nlohmann::json::accept(line), "each line is JSON");
  }

  void write(const api::Batch& batch) override { text_ += batch.rendered(); }
  void writeFile(std::string_view /*bytes*/, std::string_view /*mediaType*/) override {}
  void save(std::string_view /*option*/, std::string_view /*bytes*/) override {}

 private:
  std::string text_;
};

api::Operation operationNamed(std::string_view subject, std::string_view verb) {
  const std::vector<api::Subject> subjects = api::subjects();
  const std::vector<api::Operation> operations = api::findNamed(subjects, subject)->operations();
  return *api::findNamed(operations, verb);
}

void run(const api::Operation& operation, const cli::Arguments& arguments, std::string_view bytes) {
  const auto inputFor = [&](const std::string& word) {
    if (word == "{}") return api::Input::of(std::string(bytes));
    return host::pathExists(word) ? host::inputFor(word) : api::Input::of(word);
  };
  using Kind = api::Option::Kind;
  CheckingSink sink(operation.converses ? api::View::Terminal : static_cast<api::View>(bytes.size() % 3));
  const api::Input keyboard = inputFor("{}");
  TextStream replies(*keyboard.source);
  // The readers are the quarry, so a search gets little time.
  api::Call call{{}, api::Options(operation.options), sink, Context().withDeadline(0.01), &replies};
  for (const std::string& word : arguments.inputs) call.inputs.push_back(inputFor(word));
  for (const auto& [option, value] : arguments.options) {
    if (option->kind == Kind::Document || option->kind == Kind::State) {
      call.options.attach(option->name, inputFor(value).readWhole());
      continue;
    }
    call.options.set(option->name, value == "{}" && option->kind != Kind::Input ? bytes : value);
    if (option->kind == Kind::Input) call.inputs.push_back(inputFor(value));
  }
  api::perform(operation, call);
}

}  // namespace

Target commandTarget(const std::string& command) {
  const std::vector<std::string_view> views = splitWords(command);
  const std::vector<std::string> words(views.begin() + 2, views.end());
  const auto operation = std::make_shared<const api::Operation>(operationNamed(views[0], views[1]));
  return [operation, arguments = cli::parseArguments(*operation, words)](std::string_view bytes) {
    run(*operation, arguments, bytes);
  };
}

}  // namespace unriddle::fuzz
