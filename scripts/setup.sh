# shellcheck shell=bash
# What the other scripts share: installing packages and building. Every message goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# packages_of GROUP...: their names in packages.txt, one a line.
packages_of() {
  local group names name
  while IFS=': ' read -r group names; do
    [[ " $* " == *" $group "* ]] || continue
    for name in $names; do
      if [[ $name == @* ]]; then packages_of "${name#@}"; else echo "$name"; fi
    done
  done <"$root/scripts/packages.txt"
}

# install_packages GROUP...: those that are missing.
install_packages() {
  local wanted missing=() installed package
  read -rd '' -a wanted < <(packages_of "$@") || true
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

# private_apt ARGUMENT...: apt-get for Debian's source and arm64 packages, with lists of its own in build/apt/, so
# that the system is left as it is. It downloads into the current folder.
private_apt() {
  local state=$root/build/apt
  local apt=(apt-get -qq -o Dir::State="$state" -o Dir::State::status=/dev/null -o Dir::Cache="$state"
    -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=- -o APT::Architecture=arm64
    -o APT::Architectures=arm64 -o Acquire::Languages=none -o APT::Sandbox::User="$(id -un)")
  if [[ ! -f $state/updated ]]; then
    mkdir -p "$state/lists/partial"
    # shellcheck disable=SC2016  # they are apt's variables
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' \
      "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" | sort -u |
      sed 's/.*/deb &\ndeb-src &/' >"$state/sources.list"
    "${apt[@]}" update >&2
    touch "$state/updated"
  fi
  "${apt[@]}" "$@" >&2
}

# fetch_for PRESET: what the system's own packages cannot give it, unpacked into build/fetched/.
fetch_for() (
  local folder=$root/build/fetched/$1 file
  [[ ($1 == sanitize || $1 == aarch64) && ! -f $folder/done ]] || return 0
  mkdir -p "$folder" && cd "$folder" || return
  if [[ $1 == sanitize ]]; then
    # Debian's compiled cpp-httplib passes libstdc++'s strings, so libc++ takes the original header.
    private_apt source --download-only cpp-httplib
    tar -xf cpp-httplib_*.orig.tar.* --strip-components=1 --wildcards --no-wildcards-match-slash '*/httplib.h'
  else
    private_apt download libcadical-dev libutf8proc-dev libpugixml-dev libpugixml1v5
    for file in *.deb; do dpkg-deb --extract "$file" .; done
  fi
  touch "done"
)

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
  # Something may have been installed since the build was configured, by us or by hand.
  local folder=$root/build/$1
  if [[ ! -f $folder/build.ninja || /var/lib/dpkg/status -nt $folder/configured ]]; then
    configure "$1"
    touch "$folder/configured"
  fi
  ninja -C "$folder" -j "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" ${CI:+-k0} "${@:2}" 2>&1 |
    { grep --line-buffered -vE '^ninja: (Entering|no work)|Re-checking globbed' || true; } >&2
)

# configure_with_tests PRESET [CMAKE OPTION...]: on a build server, warnings are errors. The system's Python is
# the one that has the packages of packages.txt; being built without the sanitizers, it cannot load their code.
configure_with_tests() {
  local python=(-DPython_EXECUTABLE="$(PATH=/usr/bin:$PATH command -v python3)")
  [[ $1 != release ]] || python+=(-DUNRIDDLE_PYTHON=ON)
  fetch_for "$1"
  configure "$@" -DUNRIDDLE_TESTS=ON "${python[@]}" ${CI:+-DCMAKE_COMPILE_WARNING_AS_ERROR=ON}
}

# build_with_tests PRESET [CMAKE OPTION...]
build_with_tests() {
  configure_with_tests "$@"
  build "$1"
}

# choose_program ARGS...: sets the smallest `program` that answers `unriddle ARGS...` as the whole command does, with
# the `groups` of packages and the `targets` that it needs.
# shellcheck disable=SC2034  # the caller reads them
choose_program() {
  local names=() word
  for word; do [[ $word =~ ^(help|--help|-h)$ ]] || names+=("$word"); done
  # What names no puzzle is answered by any program, and arith's is the smallest.
  local puzzle=arith
  groups=(puzzles)
  case ${names[0]:-} in
    serve) program=unriddle groups=(command serve) targets=(unriddle unriddle-serve) && return ;;
    book | --complete) program=unriddle groups=(command) targets=(unriddle) && return ;;
    sudoku | nonogram | queens | ladder | hexapawn | munch) puzzle=${names[0]} ;;
  esac
  program=only/$puzzle
  case ${names[0]:-}/${names[1]:-} in
    sudoku/solve | sudoku/count | sudoku/convert) program=only/sudoku-solve ;;
    hexapawn/kit) program=unriddle groups=(command) ;;
    */draw | nonogram/make) program+=-print groups+=(print) ;;
    nonogram/generate | nonogram/notices) groups+=(pictures) ;;
  esac
  [[ $puzzle != ladder ]] || groups+=(words)
  targets=("$program")
}
