// What every row of the table must pass.
#include <gmock/gmock.h>

#include "support/files.h"
#include "support/json.h"
#include "unriddle/api/table.h"

namespace unriddle::api {
namespace {

void forEachOperation(const std::function<void(const test::Words& command, const Operation&)>& check) {
  for (const Subject& subject : subjects()) {
    for (const Operation& operation : subject.operations()) {
      SCOPED_TRACE(subject.name + " " + operation.name);
      check({subject.name, operation.name}, operation);
    }
  }
}

/// Its files go to the scratch folder, not into the repository.
test::Words withExample(test::Words command, const Operation& operation, const test::ScratchFolder& scratch) {
  command.insert(command.end(), operation.example.inputs.begin(), operation.example.inputs.end());
  for (const auto& [name, value] : operation.example.options) {
    const Option* option = Options(operation.options).find(name);
    const bool written = name == "output" || (option != nullptr && option->kind == Option::Kind::State);
    command.push_back("--" + name);
    if (!value.empty()) command.push_back(written ? scratch.path(value) : value);
  }
  return command;
}

TEST(EveryOperation, RunsItsExampleInEachView) {
  forEachOperation([](const test::Words& command, const Operation& operation) {
    const test::ScratchFolder scratch;
    test::Words example = withExample(command, operation, scratch);
    const test::Finished piped = test::runUnriddle(example);
    EXPECT_NE(piped.out, "");
    EXPECT_EQ(piped.out.find('\x1b'), std::string::npos);
    if (operation.converses) return;  // a game that nobody plays may end as lost
    EXPECT_EQ(piped.status, 0) << piped.err;
    EXPECT_EQ(test::Process(test::unriddleCommand(example), test::Process::Wiring::Terminal).finish().status,
              0);

    example.emplace_back("--stats");
    const std::vector<test::Json> records = test::runJson(example);
    ASSERT_FALSE(records.empty());
    EXPECT_THAT(records.back().dump(), testing::HasSubstr(R"("seconds":)"));
    for (const test::Json& record : records)
      EXPECT_TRUE(record.is_object() && !record.contains("error")) << record;
  });
}

TEST(EveryOperation, HasHelpWithEachOptionAndAnExample) {
  forEachOperation([](test::Words command, const Operation& operation) {
    const std::string example = "Example:\n  unriddle " + command[0] + " " + command[1];
    command.emplace_back("--help");
    const std::string help = test::runUnriddle(command).out;
    EXPECT_THAT(help, testing::HasSubstr(example));
    for (const Option& option : operation.options) EXPECT_THAT(help, testing::HasSubstr("--" + option.name));
  });
}

TEST(EveryOperation, HasDefaultsThatItWouldAccept) {
  forEachOperation([](const test::Words&, const Operation& operation) {
    for (const Option& option : operation.options) {
      EXPECT_EQ(option.fallback.empty() ? "" : option.checked(option.fallback), option.fallback);
    }
  });
}

}  // namespace
}  // namespace unriddle::api
