# shellcheck shell=bash
# What the scripts share: where the checkout is, installing missing packages, and building.
# These functions write only to standard error, leave standard input alone, and exit with 2 if they fail.
set -euo pipefail

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

# shellcheck disable=SC2034  # for the scripts that source this file
{
  release=$root/build/release
  tools=$root/build/tools
  library_packages=(libgmp-dev libmpfr-dev libmpfi-dev libntl-dev libutf8proc-dev libcsv-dev libpng-dev zlib1g-dev
    libminizip-dev libpugixml-dev libfmt-dev libfast-float-dev)
  build_packages=(libc6-dev ninja-build "${library_packages[@]}")
  packaging_packages=(dpkg-dev file)
}

say() { printf 'sagui: %s\n' "$*" >&2; }

fail() {
  say "error: $*"
  exit 2
}

# install_packages PACKAGE...: installs those that are missing, and never removes one.
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    say "without apt nothing is installed for you; this needs your system's equivalents of: $*"
    return
  fi
  local package missing=() as_root=()
  for package; do
    # shellcheck disable=SC2016  # dpkg-query expands it
    [[ $(dpkg-query --show --showformat='<${db:Status-Status}>' "$package" 2>/dev/null) == *'<installed>'* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  command -v apt-get >/dev/null || fail "there is no apt-get; install these packages: ${missing[*]}"
  if (($(id -u) != 0)); then
    command -v sudo >/dev/null || fail "there is no sudo; run this as root: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "installing missing packages${as_root[*]:+ with sudo}: ${missing[*]}"
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get --quiet)
  # One unreachable source should not stop the packages that the others serve.
  "${apt[@]}" update </dev/null >&2 || say "apt-get update failed; going on with the lists at hand"
  "${apt[@]}" install --yes --no-remove --no-install-recommends "${missing[@]}" </dev/null >&2 ||
    fail "could not install: ${missing[*]}"
}

# from_conda NAME=VERSION: installs it in $tools/NAME.
from_conda() {
  [[ ! -f $tools/$1.done ]] || return 0
  local conda
  conda=$(command -v micromamba mamba conda | head -n 1) || true
  [[ -n $conda ]] || fail "this needs micromamba, mamba or conda on the PATH, to get $1 with; see docs/install.md"
  say "getting $1 from conda-forge"
  rm -rf "${tools:?}/${1%=*}"
  "$conda" create --quiet --yes --prefix "$tools/${1%=*}" --override-channels --channel conda-forge "$1" >&2
  touch "$tools/$1.done"
}

# private_apt FOLDER [APT-OPTION...] -- COMMAND...: runs apt-get in the folder, with lists of its own that have the
# system's sources and their source packages. It changes nothing outside the folder.
private_apt() {
  local folder=$1 apt=(apt-get --quiet) list
  shift
  while [[ $1 != -- ]]; do apt+=("$1") && shift; done
  shift
  mkdir -p "$folder"/apt/{lists/partial,sources,cache}
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
    [[ ! -f $list ]] || sed -E 's/^Types:.*/Types: deb deb-src/; s/^deb (.*)/&\ndeb-src \1/' "$list" >"$folder/apt/sources/${list##*/}"
  done
  apt+=(-o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$folder/apt/sources"
    -o Dir::State::Lists="$folder/apt/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$folder/apt/cache"
    -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update </dev/null >&2 || say "apt-get update failed; going on with the lists at hand"
  (cd "$folder" && "${apt[@]}" "$@") </dev/null >&2 || fail "apt-get could not do this: $*"
  rm -rf "$folder/apt"
}

# build PRESET TARGET [-DOPTION=VALUE...]: builds the target, or with '' the preset's own, in build/PRESET.
build() {
  local preset=$1 target=$2
  shift 2
  command -v cmake >/dev/null || fail "this needs CMake 4.4 and GCC 16; see docs/install.md"
  (cd "$root" && cmake --preset "$preset" --log-level=NOTICE "$@" &&
    cmake --build --preset "$preset" --parallel "$(nproc)" ${target:+--target "$target"}) </dev/null >&2 ||
    fail "the build failed"
}

# run_tests PRESET [CTEST-OPTION...]
run_tests() {
  (cd "$root" && ctest --parallel "$(nproc)" --preset "$@")
}
