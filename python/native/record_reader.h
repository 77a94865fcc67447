// JSON Lines to Python objects. `json.loads` takes ten times as long as solving an easy Sudoku, so a flat
// record with the same fields as an earlier one is copied from that, and only its changed values are made.
#pragma once

#include <pybind11/pybind11.h>

#include <string>
#include <string_view>
#include <vector>

namespace unriddle::python {

class RecordReader {
 public:
  /// `parse` reads any line, and returns an instance of a subclass of dict.
  explicit RecordReader(pybind11::object parse) : parse_(std::move(parse)) {}

  /// A record that is streamed comes in pieces, so an unfinished last line is kept for the next call.
  void readInto(std::string_view text, pybind11::list& records);

 private:
  struct Field {
    std::string text;  ///< `"name":value,`
    std::size_t valueAt;
    pybind11::object name;
  };

  pybind11::object copyOfPattern(std::string_view line) const;
  void takeAsPattern(std::string_view line, const pybind11::dict& record);

  std::string unfinished_;
  pybind11::object parse_;
  pybind11::object type_;
  pybind11::dict pattern_;
  std::vector<Field> fields_;
};

}  // namespace unriddle::python
