#include "cli/serve_command.h"

namespace unriddle::cli {

api::Operation serveCommand() {
  using api::Option;
  return {.name = "serve",
          .summary = "Serve the web page and the JSON API",
          .options = {Option::integer("port", "0 takes any free one", 0, 65535).byDefault("8080"),
                      Option::text("host", "ADDRESS", "where to listen; beyond this machine needs --public")
                          .byDefault("127.0.0.1"),
                      Option::flag("public", "let other machines in; there is no password and no encryption"),
                      Option::text("name", "HOST", "a host name by which clients reach it")
                          .taking(Option::Count::Repeated),
                      Option::text("allow-origin", "URL",
                                   "let a page from there call the API, such as http://localhost:5173")
                          .taking(Option::Count::Repeated),
                      Option::integer("workers", "the most requests at work at once", 1, 100).byDefault("8"),
                      Option::number("deadline", "the longest that a request may take", 0.1, 86400)
                          .shownAs("SECONDS")
                          .byDefault("30"),
                      Option::integer("memory", "the most megabytes that a request may use", 64, 1 << 20)
                          .byDefault("2048")},
          .example = {.options = {{"port", "8080"}}}};
}

}  // namespace unriddle::cli
