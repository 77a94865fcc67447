#include "serve/server.h"

#include <httplib.h>

#include <thread>

#include "cli/signals.h"
#include "core/format.h"
#include "core/text.h"
#include "serve/admission.h"
#include "serve/page.h"
#include "serve/worker_pool.h"

namespace unriddle::serve {
namespace {

using api::Reply;
using httplib::Request;
using httplib::Response;

constexpr std::string_view kApiPrefix = "/api/";
// With a charset after it, httplib does not compress a type: on one machine that only costs time.
constexpr const char* kJsonType = "application/json; charset=utf-8";

void respond(Response& response, Reply reply) {
  response.status = static_cast<int>(reply.code);
  if (reply.code == Reply::Code::Busy) response.set_header("Retry-After", "1");
  response.set_header("Content-Type", kJsonType);
  response.body = std::move(reply.json);
}

Reply tooLarge() {
  return Reply::refusal(Reply::Code::TooLarge,
                        format("a request may have at most {} MB", kLargestRequest / kMegabyte));
}

/// Nothing if it is too large. httplib's own limit misses chunked and compressed bodies. The rest of a large
/// body is still read, for a while, so that the client gets to see the refusal.
std::optional<std::string> bodyOf(const Request& request, const httplib::ContentReader& read) {
  std::string body;
  std::size_t size = 0;
  const auto take = [&](const char* bytes, std::size_t count) {
    size += count;
    if (size <= kLargestRequest) body.append(bytes, count);
    return size <= 8 * kLargestRequest;
  };
  if (request.is_multipart_form_data()) {
    read([](const httplib::MultipartFormData&) { return true; }, take);
  } else if (request.has_header("Content-Length") || request.has_header("Transfer-Encoding")) {
    read(take);
  }
  const bool claimsTooMuch = request.get_header_value<std::uint64_t>("Content-Length") > kLargestRequest;
  return size > kLargestRequest || claimsTooMuch ? std::nullopt : std::optional(std::move(body));
}

class Site {
 public:
  explicit Site(const Settings& settings)
      : settings_(settings), pool_(settings.workers, settings.allowance), openApi_(service_.openApi()) {}

  void get(const Request& request, Response& response) const {
    const std::map<std::string_view, std::pair<std::string_view, const char*>> files{
        {"/", {kPageHtml, "text/html; charset=utf-8"}},
        {"/main.js", {kPageScript, "application/javascript; charset=utf-8"}},
        {"/main.css", {kPageStyle, "text/css; charset=utf-8"}},
        {"/icon.svg", {kPageIcon, "image/svg+xml"}},
        {"/openapi.json", {openApi_, kJsonType}},
        {"/api/openapi.json", {openApi_, kJsonType}}};
    const auto file = files.find(request.path);
    if (!welcomes(request)) return respond(response, foreign());
    if (file == files.end()) return respond(response, unanswerable(request, response));
    response.set_content(file->second.first.data(), file->second.first.size(), file->second.second);
  }

  void post(const Request& request, Response& response, const httplib::ContentReader& read) {
    const std::optional<std::string> body = bodyOf(request, read);
    if (!welcomes(request)) return respond(response, foreign());
    if (request.method != "POST" || !service_.offers(routeOf(request)))
      return respond(response, unanswerable(request, response));
    respond(response, body ? pool_.answer(routeOf(request), *body) : tooLarge());
  }

  void close() { pool_.close(); }

 private:
  static std::string_view routeOf(const Request& request) {
    return request.path.starts_with(kApiPrefix) ? std::string_view(request.path).substr(kApiPrefix.size())
                                                : "";
  }

  [[nodiscard]] bool welcomes(const Request& request) const {
    return isWelcome(request.get_header_value("Host"), request.get_header_value("Origin"), settings_);
  }

  static Reply foreign() {
    return Reply::refusal(Reply::Code::Forbidden,
                          "this request names a foreign Origin or Host; --name admits a host name");
  }

  Reply unanswerable(const Request& request, Response& response) const {
    if (!service_.offers(routeOf(request))) {
      return Reply::refusal(
          Reply::Code::NotFound,
          format("there is nothing at {}; /api/openapi.json lists the routes", inQuotes(request.path)));
    }
    response.set_header("Allow", "POST");
    return Reply::refusal(Reply::Code::WrongMethod, "an operation is asked for with POST");
  }

  Settings settings_;
  api::Service service_;
  WorkerPool pool_;
  std::string openApi_;
};

void configure(httplib::Server& server, Site& site) {
  constexpr std::size_t kConnections = 128;  // each holds a thread while it is open
  constexpr std::size_t kRequestsOnAConnection = 1000;
  server.new_task_queue = [] { return new httplib::ThreadPool(kConnections); };
  server.set_tcp_nodelay(true).set_keep_alive_max_count(kRequestsOnAConnection).set_keep_alive_timeout(1);
  server.set_payload_max_length(kLargestRequest);
  server.set_default_headers(
      {{"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-cache"}});
  const auto get = [&site](const Request& request, Response& response) { site.get(request, response); };
  const auto post = [&site](const Request& request, Response& response, const httplib::ContentReader& read) {
    site.post(request, response, read);
  };
  server.Get(".*", get)
      .Options(".*", get)
      .Post(".*", post)
      .Put(".*", post)
      .Patch(".*", post)
      .Delete(".*", post);
}

/// Returns the port.
int bindServer(httplib::Server& server, const Settings& settings) {
  auto listener = std::make_shared<socket_t>();
  // httplib's default would share the port with another server instead of failing.
  server.set_socket_options([listener](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    *listener = socket;
  });
  errno = 0;
  const int port = settings.port == 0 ? server.bind_to_any_port(settings.host)
                   : server.bind_to_port(settings.host, settings.port) ? settings.port
                                                                       : -1;
  if (port < 0) {
    throw FileError(
        errno == EADDRINUSE
            ? format("port {} is in use; choose another with --port, or let --port 0 find one", settings.port)
            : format("cannot listen on {} at port {}: {}", settings.host, settings.port,
                     errno != 0 ? std::generic_category().message(errno) : "no such address"));
  }
  listen(*listener, SOMAXCONN);  // httplib lets only five connections wait
  return port;
}

}  // namespace

void serveUntilInterrupted(const Settings& settings,
                           const std::function<void(const std::string&)>& announce) {
  Site site(settings);
  httplib::Server server;
  configure(server, site);
  const int port = bindServer(server, settings);
  const bool needsBrackets = settings.host.find(':') != std::string::npos;
  announce(format("http://{}:{}/", needsBrackets ? '[' + settings.host + ']' : settings.host, port));

  const std::jthread watcher([&](const std::stop_token& ended) {
    for (; !ended.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
      if (!cli::interrupted()) continue;
      site.close();
      server.stop();
    }
  });
  server.listen_after_bind();
}

}  // namespace unriddle::serve
