#include "serve/admission.h"

#include <arpa/inet.h>

#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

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

bool isAllowedHost(std::string_view hostHeader, const Settings& settings) {
  const std::string host = withoutPort(hostHeader);
  const bool named = std::any_of(settings.names.begin(), settings.names.end(),
                                 [&](const std::string& name) { return lowerAscii(name) == host; });
  return isLoopback(host) || named || (settings.open && isAddress(host));
}

bool isAllowedOrigin(std::string_view origin, std::string_view hostHeader, const Settings& settings) {
  const std::string page = lowerAscii(origin);
  const std::string here = lowerAscii(hostHeader);
  return page.empty() || page == "http://" + here || page == "https://" + here ||
         std::ranges::count(settings.origins, page) > 0;
}

std::string originOf(std::string_view url) {
  const std::size_t schemeEnd = url.find("://");
  const std::string origin = lowerAscii(url.substr(0, url.find_first_of("/?#", schemeEnd + 3)));
  if (schemeEnd == std::string_view::npos || origin.size() == schemeEnd + 3 ||
      origin.find('*') != std::string::npos)
    throw InputError(format("--allow-origin takes one page's address, such as http://localhost:5173, not {}",
                            inQuotes(url)));
  const bool hasUsualPort = origin.ends_with(origin.starts_with("https:") ? ":443" : ":80");
  return hasUsualPort ? origin.substr(0, origin.rfind(':')) : origin;
}

}  // namespace unriddle::serve
