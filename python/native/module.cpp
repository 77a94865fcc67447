// unriddle._native: the table, and jobs. The package makes its functions from these; see _native.pyi.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "cli/help.h"
#include "core/text.h"
#include "host/output_file.h"
#include "native/record_reader.h"
#include "native/request.h"
#include "unriddle/api/service.h"
#include "unriddle/api/table.h"

namespace py = pybind11;

namespace unriddle::python {
namespace {

/// Not pybind11's guard: Python ends a daemon thread by unwinding it, which a destructor cannot survive.
template <class Wait>
void withoutGil(const Wait& wait) {
  PyThreadState* state = PyEval_SaveThread();
  wait();
  PyEval_RestoreThread(state);
}

/// A message may quote a file's name, which need not be UTF-8.
void raiseAsPython(
    std::exception_ptr fault) {  // NOLINT(performance-unnecessary-value-param): pybind11's type
  try {
    if (fault) std::rethrow_exception(fault);
  } catch (const InputError& error) {
    PyErr_SetString(PyExc_ValueError, printable(api::describe(error)).c_str());
  } catch (const FileError& error) {
    PyErr_SetString(PyExc_OSError, printable(error.what()).c_str());
  }
}

template <class Enumeration>
const char* nameAmong(std::initializer_list<const char*> names, Enumeration value) {
  return names.begin()[static_cast<std::size_t>(value)];
}

void bindTable(py::module_& module) {
  using api::Operation;
  using api::Option;
  py::class_<Option>(module, "Option")
      .def_readonly("name", &Option::name)
      .def_readonly("mandatory", &Option::mandatory)
      .def_readonly("choices", &Option::choices)
      .def_property_readonly(
          "letter",
          [](const Option& option) { return std::string(option.letter != 0 ? 1 : 0, option.letter); })
      .def_property_readonly("repeats",
                             [](const Option& option) { return option.count != Option::Count::One; })
      .def_property_readonly(
          "meaning",
          [](const Option& option) { return respelt(cli::meaningOf(option), api::Spelling::Keyword); })
      .def_property_readonly("kind", [](const Option& option) {
        return nameAmong({"flag", "integer", "number", "text", "choice", "document", "input", "state"},
                         option.kind);
      });
  py::class_<Operation>(module, "Operation")
      .def_readonly("name", &Operation::name)
      .def_readonly("summary", &Operation::summary)
      .def_readonly("options", &Operation::options)
      .def("option",
           [](const Operation& operation, std::string_view keyword) {
             return optionNamed(operation, keyword, api::Spelling::Keyword);
           })
      .def_readonly("converses", &Operation::converses)
      .def_readonly("makes_file", &Operation::makesFile)
      .def_property_readonly("list_means",
                             [](const Operation& operation) {
                               return nameAmong({"inputs", "cells", "pixels", "numbers", "lines", "words"},
                                                operation.inputs.list);
                             })
      .def_property_readonly("input_help", [](const Operation& operation) { return operation.inputs.help; })
      .def_property_readonly("example",
                             [](const Operation& operation) {
                               return std::pair(operation.example.inputs, operation.example.options);
                             })
      .def_property_readonly(
          "takes",
          [](const Operation& operation) {
            return nameAmong({"nothing", "words", "words or document", "documents", "optional documents"},
                             operation.inputs.kind);
          })
      .def_property_readonly("answers", [](const Operation& operation) {
        return nameAmong({"for each", "one for all", "series"}, operation.answers);
      });
  py::class_<api::Subject>(module, "Subject")
      .def_readonly("name", &api::Subject::name)
      .def_readonly("summary", &api::Subject::summary)
      .def("operations", &api::Subject::operations);
  module.def("subjects", api::subjects);
  module.def("open_api", [] { return api::Service().openApi(); });
}

void bindJobs(py::module_& module) {
  py::class_<Progress>(module, "Progress")
      .def_readonly("text", &Progress::text)
      .def_readonly("wants_reply", &Progress::wantsReply)
      .def_readonly("ended", &Progress::ended);
  py::class_<Result>(module, "Result")
      .def_readonly("media_type", &Result::mediaType)
      .def_readonly("states", &Result::states)
      .def_property_readonly("file", [](const Result& result) { return py::bytes(result.file); })
      .def_property_readonly("notes", [](const Result& result) {
        py::list notes;
        for (const std::string& note : result.notes) notes.append(printable(note));
        return notes;
      });
  py::class_<Job>(module, "Job")
      .def(py::init([](const api::Operation& operation, const py::list& inputs, const py::list& options,
                       const std::string& output) {
             return std::make_unique<Job>(requestOf(operation, inputs, options, output));
           }),
           py::keep_alive<1, 2>(), py::keep_alive<1, 3>())
      .def(
          "look",
          [](Job& job) {
            const Progress* progress = nullptr;
            withoutGil([&] { progress = &job.look(); });
            return progress;
          },
          py::return_value_policy::reference_internal)
      .def("reply", &Job::reply)
      .def("stop", [](Job& job) { withoutGil([&] { job.stop(); }); })
      .def("result", &Job::result, py::return_value_policy::reference_internal);
  py::class_<RecordReader>(module, "RecordReader")
      .def(py::init<py::object>())
      .def("read_into", [](RecordReader& reader, const Progress& progress, py::list& records) {
        reader.readInto(progress.text, records);
      });
}

}  // namespace
}  // namespace unriddle::python

PYBIND11_MODULE(_native, module) {
  using namespace unriddle;
  py::register_local_exception_translator(python::raiseAsPython);
  python::bindTable(module);
  python::bindJobs(module);
  module.attr("version") = api::version();
  module.def("store_file", [](const std::string& path, std::string_view bytes) {
    host::RunFiles files("a drawing's save in Python", api::Spelling::Keyword);
    files.claimOutput(path);
    host::storeFile(path, bytes);
  });
}
