# shellcheck shell=bash
# What the other scripts share: installing packages and building. Every message goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# install_packages GROUP...: those of packages.txt that are missing.
install_packages() {
  local group wanted=() missing=() installed package
  for group in "$@"; do
    read -ra wanted <<<"${wanted[*]} $(sed -n "s/^$group://p" "$root/scripts/packages.txt" | tr -d '\n')"
  done
  if ! command -v apt-get >/dev/null; then
    [[ -d $root/build ]] || echo "This is not Debian. Install your system's equivalents of: ${wanted[*]}" >&2
    return
  fi
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null || true)
  for package in "${wanted[@]}"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing ${missing[*]}" >&2
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  "${apt[@]}" update </dev/null >&2 || true
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2 ||
    echo "Could not install ${missing[*]}; going on without them." >&2
}

# install_page_tools: what the web page's tests and linters need. A Node.js from elsewhere will do.
install_page_tools() {
  command -v npm >/dev/null || install_packages node
  [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
    (cd "$root/web" && npm ci --no-audit --no-fund >&2)
}

# configure PRESET [CMAKE OPTION...]: quiet unless it fails.
configure() {
  local log
  log=$(cmake -S "$root" --preset "$@" 2>&1) || {
    echo "$log" >&2
    return 1
  }
}

# build PRESET [TARGET...]: silent if there is nothing to do. Commands that start together take turns.
build() (
  mkdir -p "$root/build"
  exec 9>"$root/build/$1.lock" </dev/null
  if command -v flock >/dev/null; then flock 9; fi
  [[ -f $root/build/$1/build.ninja ]] || configure "$1" -DUNRIDDLE_TESTS=OFF
  ninja -C "$root/build/$1" -j "$(getconf _NPROCESSORS_ONLN)" "${@:2}" 2>&1 |
    { grep --line-buffered -vE '^ninja: (Entering|no work)|Re-checking globbed' || true; } >&2
)

# configure_with_tests PRESET [CMAKE OPTION...]: on a build server, warnings are errors. The system's Python is
# the one that has the packages of packages.txt; being built without the sanitizers, it cannot load their code.
configure_with_tests() {
  local python=(-DPython_EXECUTABLE="$(PATH=/usr/bin:$PATH command -v python3)")
  [[ $1 != release ]] || python+=(-DUNRIDDLE_PYTHON=ON)
  configure "$@" -DUNRIDDLE_TESTS=ON "${python[@]}" ${CI:+-DCMAKE_COMPILE_WARNING_AS_ERROR=ON}
}

# build_with_tests PRESET
build_with_tests() {
  configure_with_tests "$1"
  build "$1"
}
