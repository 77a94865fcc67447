#include "native/record_reader.h"

#include "core/lines.h"
#include "core/text.h"

namespace py = pybind11;

namespace unriddle::python {
namespace {

/// Takes a number, a keyword or a string without escapes off the front. Empty for any other value.
std::string_view takeScalar(std::string_view& rest) {
  if (rest.empty() || rest[0] == '[' || rest[0] == '{') return {};
  const std::string_view value =
      rest.substr(0, rest[0] == '"' ? rest.find('"', 1) + 1 : rest.find_first_of(",}"));
  if (value.find('\\') != std::string_view::npos) return {};
  rest.remove_prefix(value.size());
  return value;
}

/// Null if the value is one for the full parser.
py::object objectFor(std::string_view scalar) {
  if (scalar.empty()) return {};
  if (scalar[0] == '"') return py::str(scalar.data() + 1, scalar.size() - 2);
  if (scalar == "null") return py::none();
  if (scalar == "true" || scalar == "false") return py::bool_(scalar == "true");
  if (const auto number = parseInteger(scalar)) return py::int_(*number);
  return {};
}

/// The collector would otherwise walk the growing list again and again, and find nothing.
class CollectorPause {
 public:
  CollectorPause() = default;
  CollectorPause(const CollectorPause&) = delete;
  CollectorPause& operator=(const CollectorPause&) = delete;
  ~CollectorPause() {
    if (wasOn_) PyGC_Enable();
  }

 private:
  bool wasOn_ = PyGC_Disable() != 0;
};

}  // namespace

void RecordReader::readInto(std::string_view text, py::list& records) {
  const std::size_t end = text.rfind('\n') + 1;  // 0 if no line ends
  std::string_view lines = text.substr(0, end);
  if (end > 0 && !unfinished_.empty()) lines = unfinished_.append(lines);
  const CollectorPause pause;
  for (const auto [line, number] : EachLine(lines)) {
    py::object record = copyOfPattern(line);
    if (!record) {
      record = parse_(py::str(line.data(), line.size()));
      takeAsPattern(line, record);
    }
    records.append(record);
  }
  if (end > 0) unfinished_.clear();
  unfinished_ += text.substr(end);
}

py::object RecordReader::copyOfPattern(std::string_view line) const {
  if (fields_.empty()) return {};
  auto record = py::reinterpret_steal<py::object>(
      PyDict_Type.tp_new(reinterpret_cast<PyTypeObject*>(type_.ptr()), nullptr, nullptr));
  if (!record || PyDict_Update(record.ptr(), pattern_.ptr()) != 0) throw py::error_already_set();
  for (const Field& field : fields_) {
    if (line.starts_with(field.text)) {
      line.remove_prefix(field.text.size());
      continue;
    }
    if (!line.starts_with(std::string_view(field.text).substr(0, field.valueAt))) return {};
    line.remove_prefix(field.valueAt);
    const py::object value = objectFor(takeScalar(line));
    if (!value || !line.starts_with(field.text.back())) return {};
    line.remove_prefix(1);
    if (PyDict_SetItem(record.ptr(), field.name.ptr(), value.ptr()) != 0) throw py::error_already_set();
  }
#if PY_VERSION_HEX < 0x030E0000
  // These versions do the same for any plain dict of scalars, and track it again when it gets a container.
  PyObject_GC_UnTrack(record.ptr());
#endif
  return line.empty() ? record : py::object();
}

void RecordReader::takeAsPattern(std::string_view line, const py::dict& record) {
  std::vector<Field> fields;
  for (const auto& [name, value] : record) {
    const std::size_t valueAt = line.find("\":") + 2;
    std::string_view rest = line.substr(valueAt);
    if (takeScalar(rest).empty()) return;
    const std::string text(line.substr(0, line.size() - rest.size() + 1));
    fields.push_back({text, valueAt, py::reinterpret_borrow<py::object>(name)});
    line.remove_prefix(text.size());
  }
  fields_ = std::move(fields);
  type_ = py::type::of(record);
  pattern_ = record.attr("copy")();
}

}  // namespace unriddle::python
