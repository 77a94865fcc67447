// The real server, on a free port of the loopback address, asked through curl.
#include <gmock/gmock.h>

#include <csignal>

#include "core/base64.h"
#include "core/sanitized.h"
#include "core/text.h"
#include "support/files.h"
#include "support/json.h"
#include "unriddle/api/table.h"

namespace unriddle {
namespace {

using test::Json;
using test::Words;
using testing::HasSubstr;

struct HttpAnswer {
  int code;
  Json body;

  [[nodiscard]] std::string message() const { return body.at("error").at("message"); }
};

class Server {
 public:
  explicit Server(Words options = {}) : process(withServe(std::move(options))) {
    address = Json::parse(process.readUntil("\n"))["address"];
  }

  [[nodiscard]] Words curl(const std::string& path, Words options = {}) const {
    options.insert(options.begin(), {"curl", "-s", "--noproxy", "*", address + path});
    return options;
  }

  [[nodiscard]] HttpAnswer post(const std::string& route, const std::string& body, Words options = {}) const {
    options.insert(options.end(), {"--data-binary", "@-", "-w", "\n%{http_code}"});
    const std::string out = test::run(curl("api/" + route, options), body).out;
    return {std::stoi(out.substr(out.size() - 3)), Json::parse(out.substr(0, out.size() - 3))};
  }

  test::Process process;
  std::string address;

 private:
  static Words withServe(Words options) {
    options.insert(options.begin(), {"serve", "--port", "0", "--json"});
    return test::unriddleCommand(options);
  }
};

/// The example as a request: files become their content.
Json requestFor(const api::Operation& operation) {
  const auto documentOf = [](const std::string& word) {
    return word.starts_with("examples/") ? Json{{"base64", toBase64(test::readFile(test::projectPath(word)))}}
                                         : Json(word);
  };
  Json request{{"input", Json::array()}, {"options", Json::object()}};
  for (const std::string& input : operation.example.inputs) request["input"].push_back(documentOf(input));
  for (const auto& [name, value] : operation.example.options) {
    const api::Option* option = api::Options(operation.options).find(name);
    if (option != nullptr && option->kind != api::Option::Kind::State)
      request["options"][name].push_back(value.empty() ? Json(true) : documentOf(value));
  }
  for (Json& values : request["options"]) values = values.size() == 1 ? Json(values[0]) : values;
  return request;
}

TEST(Server, AnswersAndDescribesEveryOperation) {
  const Server server;
  const Json paths = Json::parse(test::run(server.curl("api/openapi.json")).out)["paths"];
  for (const api::Subject& subject : api::subjects()) {
    for (const api::Operation& operation : subject.operations()) {
      const std::string route = subject.name + '/' + operation.name;
      const HttpAnswer answer = server.post(route, requestFor(operation).dump());
      EXPECT_EQ(answer.code, operation.converses ? 404 : 200) << route << answer.body;
      EXPECT_EQ(paths.contains("/api/" + route), !operation.converses) << route;
      EXPECT_EQ(answer.body.contains("file"), operation.makesFile) << route;
    }
  }
}

TEST(Server, AnswersAndRefusesInTheCommandsWords) {
  const Server server;
  EXPECT_EQ(server.post("queens/list", R"({"input": 6})").body["results"][0],
            test::runJson({"queens", "list", "6"}).at(0));

  const std::string bad(80, '.');
  const HttpAnswer refused = server.post("sudoku/solve", Json{{"input", bad}}.dump());
  EXPECT_EQ(refused.code, 400);
  EXPECT_EQ(refused.body, test::runJson({"sudoku", "solve", bad}).at(0));

  const HttpAnswer mixed = server.post("sudoku/solve", Json{{"input", {bad, bad + '.'}}}.dump());
  EXPECT_TRUE(mixed.body["results"][0].contains("error"));
  EXPECT_EQ(mixed.body["results"][1]["verdict"], "multiple");

  EXPECT_THAT(server.post("sudoku/solve", R"({"options": {"uniqe": true}})").message(),
              HasSubstr("did you mean unique?"));
  for (const std::string& body :
       {std::string("{"), std::string("[]"), std::string(R"({"inptu": 1})"), std::string(100, '[')}) {
    EXPECT_EQ(server.post("sudoku/solve", body).code, 400) << body;
  }
  EXPECT_EQ(server.post("sudoku/polish", "{}").code, 404);
  EXPECT_EQ(server.post("sudoku/solve", "{}", {"-X", "PUT"}).code, 405);
}

TEST(Server, NoRequestCanNameAFile) {
  const test::ScratchFolder folder;
  const std::string puzzle = folder.file("puzzle.txt", std::string(81, '.'));
  const Server server;
  EXPECT_EQ(server.post("sudoku/solve", Json{{"input", puzzle}}.dump()).code, 400);
  EXPECT_EQ(
      server
          .post("book/make", Json{{"input", "[[section]]\nkind = 'sudoku'\nfiles = '" + puzzle + "'"}}.dump())
          .code,
      400);
  EXPECT_EQ(
      server.post("queens/draw", Json{{"input", 4}, {"options", {{"output", folder.path("a.svg")}}}}.dump())
          .code,
      400);
  EXPECT_EQ(
      server.post("hexapawn/train", Json{{"options", {{"robot", folder.path("robot.json")}}}}.dump()).code,
      400);
  EXPECT_EQ(test::filesBelow(folder.path("")).size(), 1U);
}

TEST(Server, TurnsAwayForeignOriginsAndHosts) {
  const Server server({"--name", "puzzles.example"});
  const auto codeWith = [&](const std::string& header) {
    return server.post("queens/list", R"({"input": 4})", {"-H", header}).code;
  };
  for (const char* foreign : {"Origin: http://other.example", "Origin: null", "Origin: http://127.0.0.1:1",
                              "Host: other.example", "Host: 127.0.0.1.example"}) {
    EXPECT_EQ(codeWith(foreign), 403) << foreign;
  }
  EXPECT_EQ(codeWith("Origin: " + std::string(trim(server.address, "/"))), 200);
  EXPECT_EQ(codeWith("Host: puzzles.example:80"), 200);
  EXPECT_THAT(test::run(server.curl("", {"-i"})).out,
              HasSubstr("Content-Security-Policy: default-src 'none'"));
  EXPECT_THAT(test::runUnriddle({"serve", "--host", "0.0.0.0"}).err, HasSubstr("add --public"));
}

TEST(Server, CapsBodiesAnswersAndMemory) {
  const Server server({"--memory", "400"});
  const std::string huge(17 << 20, ' ');
  EXPECT_EQ(server.post("sudoku/solve", huge).code, 413);
  EXPECT_EQ(server.post("sudoku/solve", huge, {"-H", "Transfer-Encoding: chunked"}).code, 413);
  // The sanitizers are slow to fill an answer, and under them memory has no cap.
  if (!kIsSanitized) {
    EXPECT_THAT(server.post("queens/list", R"({"input": 16, "options": {"limit": 0}})").message(),
                HasSubstr("over the limit of 64 MB"));
    EXPECT_THAT(server.post("queens/solve", R"({"input": 100000000})").message(), HasSubstr("more memory"));
  }
  EXPECT_EQ(server.post("queens/list", R"({"input": 4})").code, 200);
}

const std::string kEndlessCount =
    Json{{"input", std::string(81, '.')}, {"options", {{"limit", 0}, {"timeout", 0}}}}.dump();

TEST(Server, EndsEveryRequestAtItsDeadline) {
  const HttpAnswer answer = Server({"--deadline", "0.2"}).post("sudoku/count", kEndlessCount);
  EXPECT_EQ(answer.body["results"][0]["verdict"], "timeout");
  EXPECT_EQ(answer.body["complete"], false);
}

TEST(Server, RefusesWorkBeyondItsWorkersAndStopsCleanlyAmidIt) {
  Server server({"--workers", "1"});
  const test::Process endless(server.curl("api/sudoku/count", {"--retry", "5", "-d", kEndlessCount}));
  int code = 0;
  for (int tries = 0; tries < 500 && code != 503; ++tries)
    code = server.post("queens/list", R"({"input": 4})").code;
  EXPECT_EQ(code, 503);

  const std::string port(split(trim(server.address, "/"), ':').back());
  const test::Finished second = test::runUnriddle({"serve", "--port", port});
  EXPECT_EQ(second.status, 4);
  EXPECT_THAT(second.err, HasSubstr("port " + port + " is in use"));

  server.process.signal(SIGINT);
  EXPECT_EQ(server.process.finish().status, 0);
}

}  // namespace
}  // namespace unriddle
