#include "serve/admission.h"

#include <arpa/inet.h>

#include <algorithm>

#include "core/text.h"

namespace unriddle::serve {
namespace {

bool isAddress(const std::string& host) {
  in6_addr address{};
  return inet_pton(AF_INET, host.c_str(), &address) == 1 || inet_pton(AF_INET6, host.c_str(), &address) == 1;
}

/// "[::1]:8080" gives "::1".
std::string withoutPort(std::string_view header) {
  const std::size_t colon = header.rfind(':');
  if (colon != std::string_view::npos && parseInteger(header.substr(colon + 1)))
    header = header.substr(0, colon);
  return lowerAscii(trim(header, "[]"));
}

}  // namespace

bool isLoopback(const std::string& host) {
  return host == "localhost" || host == "::1" || (host.starts_with("127.") && isAddress(host));
}

bool isWelcome(std::string_view hostHeader, std::string_view origin, const Settings& settings) {
  const std::string host = withoutPort(hostHeader);
  const bool named = std::any_of(settings.names.begin(), settings.names.end(),
                                 [&](const std::string& name) { return lowerAscii(name) == host; });
  if (!isLoopback(host) && !named && !(settings.open && isAddress(host))) return false;
  const std::string here = lowerAscii(hostHeader);
  return origin.empty() || lowerAscii(origin) == "http://" + here || lowerAscii(origin) == "https://" + here;
}

}  // namespace unriddle::serve
