# shellcheck shell=bash
# What the scripts share: where the checkout is, installing missing packages, and building.
# These functions write only to standard error, leave standard input alone, and exit with 2 if they fail.
set -euo pipefail

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

# shellcheck disable=SC2034  # for the scripts that source this file
{
  release=$root/build/release
  build_packages=(g++ cmake ninja-build libgmp-dev libmpfr-dev libmpfi-dev libntl-dev
    libutf8proc-dev libcsv-dev libpng-dev zlib1g-dev libminizip-dev libpugixml-dev libfmt-dev)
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

# build PRESET TARGET [-DOPTION=VALUE...]: builds the target, or with '' the preset's own, in build/PRESET.
build() {
  local preset=$1 target=$2
  shift 2
  (cd "$root" && cmake --preset "$preset" --log-level=NOTICE "$@" &&
    cmake --build --preset "$preset" --parallel "$(nproc)" ${target:+--target "$target"}) </dev/null >&2 ||
    fail "the build failed"
}

# run_tests PRESET [CTEST-OPTION...]
run_tests() {
  (cd "$root" && ctest --parallel "$(nproc)" --preset "$@")
}
