#include "serve/server.h"

#include <atomic>
#include <thread>
#include <variant>

#include "core/format.h"
#include "core/text.h"
#include "host/signals.h"
#include "serve/admission.h"
#include "serve/connection.h"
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

/// The body, or the refusal of it. httplib's own limit misses chunked and compressed bodies. The rest of a
/// large body is still read, for a while, so that the client gets to see the refusal.
std::variant<std::string, Reply> bodyOf(const Request& request, const httplib::ContentReader& read) {
  std::string body;
  std::size_t size = 0;
  const auto take = [&](const char* bytes, std::size_t count) {
    size += count;
    if (size <= kLargestRequest) body.append(bytes, count);
    return size <= 8 * kLargestRequest;
  };
  const bool hasLength = request.has_header("Content-Length");
  const std::optional<std::int64_t> length = parseInteger(request.get_header_value("Content-Length"));
  bool whole = !hasLength || length >= 0;
  if (whole && request.is_multipart_form_data()) {
    whole = read([](const auto& /*part*/) { return true; }, take);
  } else if (whole && (hasLength || request.has_header("Transfer-Encoding"))) {
    whole = read(take);
  }
  if (!whole) Connection::current().closeAfterReply();
  if (size > kLargestRequest || length > std::int64_t{kLargestRequest}) return tooLarge();
  if (whole) return body;
  return Reply::refusal(
      Reply::Code::BadInput,
      "the request's body could not be read: it is cut short, or is not encoded as its head says");
}

void answerPreflight(Response& response) {
  constexpr int kNoContent = 204;
  response.status = kNoContent;
  response.set_header("Access-Control-Allow-Methods", "GET, POST");
  response.set_header("Access-Control-Allow-Headers", "Content-Type");
  response.set_header("Access-Control-Max-Age", "600");
}

class Site {
 public:
  explicit Site(const Settings& settings)
      : settings_(settings), pool_(settings_), openApi_(service_.openApi()) {}

  void get(const Request& request, Response& response) const {
    const std::map<std::string_view, std::pair<std::string_view, const char*>> files{
        {"/", {kPageHtml, "text/html; charset=utf-8"}},
        {"/main.js", {kPageScript, "application/javascript; charset=utf-8"}},
        {"/main.css", {kPageStyle, "text/css; charset=utf-8"}},
        {"/icon.svg", {kPageIcon, "image/svg+xml"}},
        {"/openapi.json", {openApi_, kJsonType}},
        {"/api/openapi.json", {openApi_, kJsonType}}};
    const auto file = files.find(request.path);
    if (!admit(request, response)) return;
    if (request.method == "OPTIONS" && request.has_header("Access-Control-Request-Method"))
      return answerPreflight(response);
    if (file == files.end()) return respond(response, unanswerable(request, response));
    response.set_content(file->second.first.data(), file->second.first.size(), file->second.second);
  }

  void post(const Request& request, Response& response, const httplib::ContentReader& read) {
    const std::variant<std::string, Reply> body = bodyOf(request, read);
    if (!admit(request, response)) return;
    if (request.method != "POST" || !service_.offers(routeOf(request)))
      return respond(response, unanswerable(request, response));
    if (const Reply* refusal = std::get_if<Reply>(&body)) return respond(response, *refusal);
    const auto isUnwanted = [] { return host::interrupted() || Connection::current().clientLeft(); };
    respond(response, pool_.answer(routeOf(request), std::get<std::string>(body), isUnwanted));
  }

 private:
  static std::string_view routeOf(const Request& request) {
    return request.path.starts_with(kApiPrefix) ? std::string_view(request.path).substr(kApiPrefix.size())
                                                : "";
  }

  /// Refuses a foreign request, and lets an allowed page of another origin read the answer.
  bool admit(const Request& request, Response& response) const {
    const std::string host = request.get_header_value("Host");
    const std::string origin = request.get_header_value("Origin");
    if (!isAllowedHost(host, settings_) || !isAllowedOrigin(origin, host, settings_)) {
      respond(response, Reply::refusal(Reply::Code::Forbidden,
                                       "this request names a foreign Origin or Host; the server's "
                                       "--allow-origin admits a page, and its --name a host name"));
      return false;
    }
    response.set_header("Vary", "Origin");
    if (!origin.empty()) response.set_header("Access-Control-Allow-Origin", origin);
    return true;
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
  BoundedServer server;
  configure(server, site);
  const int port = bindServer(server, settings);
  const bool needsBrackets = settings.host.find(':') != std::string::npos;
  announce(format("http://{}:{}/", needsBrackets ? '[' + settings.host + ']' : settings.host, port));

  std::atomic<bool> ended = false;
  std::thread watcher([&] {
    for (; !ended; std::this_thread::sleep_for(std::chrono::milliseconds(host::kMillisecondsBetweenLooks))) {
      // Stopping does nothing before the server runs, and may not be repeated.
      if (host::interrupted() && server.is_running()) return server.stop();
    }
  });
  server.listen_after_bind();
  ended = true;
  watcher.join();
}

}  // namespace unriddle::serve
