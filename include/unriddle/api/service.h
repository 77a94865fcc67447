// The table as JSON in and JSON out, for front ends that have no files and no terminal.
//
// A request is {"input": DOCUMENT, "options": {...}}, where a document is a string or {"base64": "..."}, and
// `input` may be a list of them. The answer is {"results": [...], "complete": true, "notes": [...]}, with
// `file` if the operation made one and `state` if it changed one. A refusal is {"error": {"message": ...}}.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "unriddle/api/operation.h"

namespace unriddle::api {

struct Reply {
  /// As in HTTP.
  enum class Code : std::uint16_t {
    Ok = 200,
    BadInput = 400,
    Forbidden = 403,
    NotFound = 404,
    WrongMethod = 405,
    TooLarge = 413,
    Failed = 500,
    Busy = 503,
  };

  Code code = Code::Ok;
  std::string json;

  static Reply refusal(Code code, std::string_view message, std::int64_t line = 0);
};

class Service {
 public:
  Service();

  /// `route` is "sudoku/solve". Games at the terminal have none.
  [[nodiscard]] bool offers(std::string_view route) const { return operations_.contains(route); }

  /// Never throws for a fault of the request. It uses at most the context's threads, and one unless the
  /// request asks for more. Any number of threads may call it.
  [[nodiscard]] Reply answer(std::string_view route, std::string_view request, const Context& context,
                             std::size_t largestReply) const;

  /// An OpenAPI 3.1 description of `POST /api/ROUTE` for every route.
  [[nodiscard]] std::string openApi() const;

 private:
  std::map<std::string, Operation, std::less<>> operations_;
};

}  // namespace unriddle::api
