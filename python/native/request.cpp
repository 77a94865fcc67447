#include "native/request.h"

#include "host/extension.h"

namespace py = pybind11;

namespace unriddle::python {
namespace {

bool isContent(py::handle value) { return PyUnicode_Check(value.ptr()) || PyBytes_Check(value.ptr()); }

std::string_view contentOf(py::handle value) {
  if (PyBytes_Check(value.ptr()))
    return {PyBytes_AS_STRING(value.ptr()), static_cast<std::size_t>(PyBytes_GET_SIZE(value.ptr()))};
  Py_ssize_t size = 0;
  const char* text = PyUnicode_AsUTF8AndSize(value.ptr(), &size);
  if (text == nullptr) throw py::error_already_set();
  return {text, static_cast<std::size_t>(size)};
}

std::string pathOf(py::handle file) {
  const auto path = py::module_::import("os").attr("fsencode")(file).cast<std::string>();
  return path == "-" ? "./-" : path;
}

api::Input inputOf(py::handle value, host::RunFiles& files) {
  return isContent(value) ? api::Input::of(std::string(contentOf(value))) : files.openInput(pathOf(value));
}

/// Lines that stay where Python keeps them.
class BorrowedLines final : public Source {
 public:
  explicit BorrowedLines(std::vector<std::string_view> lines) : lines_(std::move(lines)) {}

  std::size_t read(char* into, std::size_t most) override {
    std::size_t given = 0;
    while (next_ < lines_.size() && given < most) {
      const std::size_t copied = lines_[next_].copy(into + given, most - given);
      lines_[next_].remove_prefix(copied);
      given += copied;
      if (given == most) break;
      into[given++] = '\n';
      ++next_;
    }
    return given;
  }

 private:
  std::vector<std::string_view> lines_;
  std::size_t next_ = 0;
};

/// Runs of one-line puzzles become one input each, which the solver can take in batches.
std::vector<api::Input> inputsOf(const py::list& values, api::InlineTest isOneLine, host::RunFiles& files) {
  std::vector<api::Input> inputs;
  std::vector<std::string_view> run;
  const auto endRun = [&] {
    if (!run.empty()) inputs.push_back({"", std::make_unique<BorrowedLines>(std::exchange(run, {}))});
  };
  for (const py::handle value : values) {
    const std::string_view text = isOneLine != nullptr && isContent(value) ? contentOf(value) : "";
    const std::string_view line = text.substr(0, text.find_last_not_of("\r\n") + 1);
    if (line.empty() || !isOneLine(line)) {
      endRun();
      inputs.push_back(inputOf(value, files));
      continue;
    }
    if (run.empty() && inputs.empty()) run.reserve(values.size());
    run.push_back(line);
  }
  endRun();
  return inputs;
}

}  // namespace

Request requestOf(const api::Operation& operation, const py::list& inputs, const py::list& options,
                  const std::string& output) {
  constexpr api::Spelling kSpelling = api::Spelling::Keyword;
  auto files = std::make_unique<host::RunFiles>(operation.name + " in Python", kSpelling);
  api::RequestBuilder builder(operation, kSpelling);
  for (api::Input& input : inputsOf(inputs, operation.inputs.isOneLine, *files))
    builder.addInput(std::move(input));
  for (const py::handle given : options) {
    const api::Option& option = optionNamed(operation, given[py::int_(0)].cast<std::string>(), kSpelling);
    const py::object value = given[py::int_(1)];
    const std::string path = isContent(value) ? "" : pathOf(value);
    builder.give(option, isContent(value) ? contentOf(value) : path, [&] {
      return isContent(value) ? std::optional(inputOf(value, *files)) : files->openFor(option, path);
    });
  }
  host::pickFormatFor(output, operation, builder.options());
  return {&operation, std::move(builder).finish(), std::move(files), output};
}

}  // namespace unriddle::python
