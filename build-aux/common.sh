# shellcheck shell=bash
# Functions shared by the commands of ./dev. They log to standard error, which leaves standard
# output to the program that is run.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

exit_with_error() {
  printf '%s\n' "$@" >&2
  exit 1
}

# list_packages PURPOSE...: the purposes' packages in packages.txt.
list_packages() {
  awk -v purposes=" $* " 'NF && index(purposes, " " $1 " ") {
    for (i = 2; i <= NF; i++) print $i
  }' "$root/build-aux/packages.txt" | sort -u
}

# check_compiler: exits unless $CC, or else cc, is GCC 16 or clang 22, or later.
check_compiler() {
  local compiler

  read -ra compiler <<<"${CC:-cc}"
  "${compiler[@]}" -E - >/dev/null 2>&1 <<<'#if __GNUC__ < 16 && __clang_major__ < 22
#error
#endif' && return

  exit_with_error "Affray is C23 and needs GCC 16 or later, but ${compiler[*]} is: $(
    "${compiler[@]}" --version 2>/dev/null | sed -n 1p | grep . || echo "not installed")" \
    "Install your distribution's GCC 16 and set CC, such as CC=gcc-16." \
    "Debian 12 has none. There, take conda-forge's:" \
    "  micromamba create -p ~/gcc-16 -c conda-forge gcc_impl_linux-64=16" \
    "  export CC=\"\$HOME/gcc-16/bin/x86_64-conda-linux-gnu-gcc --sysroot=/\""
}

# install_packages PURPOSE...: installs the purposes' packages in packages.txt that are missing.
# For the purpose "build", it first checks the compiler.
install_packages() {
  local packages missing as_root=()

  [[ " $* " != *" build "* ]] || check_compiler
  packages=$(list_packages "$@")

  if ! command -v apt-get >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages: ${packages//$'\n'/ }" >&2
    return
  fi

  # shellcheck disable=SC2016
  mapfile -t missing < <(comm -23 <(echo "$packages") <(
    dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' |
      sed -n 's/^installed //p' | tr -s ', ' '\n' | sort -u
  ))
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    command -v sudo >/dev/null || exit_with_error "Install these as root, then try again: ${missing[*]}"
    as_root=(sudo)
  fi

  echo "Installing ${missing[*]}" >&2
  # One unreachable source fails the update, although the others may have all that is needed.
  "${as_root[@]}" apt-get -qq update >&2 || true
  run_quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -y -o DPkg::Lock::Timeout=300 \
    install --no-install-recommends "${missing[@]}" || exit_with_error "Could not install: ${missing[*]}"
}

# run_quietly COMMAND...: shows a command's output only if it fails.
run_quietly() {
  local output

  output=$("$@" 2>&1 </dev/null) || {
    echo "$output" >&2
    return 1
  }
}

# configure_build NAME [MESON OPTION...]: sets up _build/NAME, unless it is configured.
configure_build() {
  [[ -f $root/_build/$1/build.ninja ]] || run_quietly meson setup "$root/_build/$1" "$root" "${@:2}"
}

# compile_build NAME [TARGET...]: builds in _build/NAME, with a line of progress on a terminal.
compile_build() {
  if [[ -t 2 ]]; then
    ninja -C "$root/_build/$1" "${@:2}" >&2
  else
    run_quietly ninja -C "$root/_build/$1" "${@:2}"
  fi
}

# run_tests NAME [MESON TEST ARGUMENT...]: builds and tests in _build/NAME, and counts the cases.
run_tests() {
  local build=$root/_build/$1 status=0

  # Meson finds the end-to-end tests only when it configures.
  if [[ $root/tests/e2e -nt $build/build.ninja ]]; then
    run_quietly meson setup --reconfigure "$build" "$root"
  fi
  compile_build "$1"

  rm -f "$build/meson-logs/testlog.json"
  AFFRAY_REQUIRE_TOOLS=1 meson test -C "$build" --print-errorlogs "${@:2}" || status=$?
  "$root/build-aux/count-tests" "$build/meson-logs/testlog.json"
  return "$status"
}

# list_sources PATTERN...: the project's files whose names match, from its root.
list_sources() {
  local pattern

  for pattern; do
    (cd "$root" && find build-aux src tests -type f -name "$pattern" | sort)
  done
}

# list_scripts INTERPRETER: the project's scripts, identified by their #! line.
list_scripts() {
  (cd "$root" && find dev .ci build-aux tests -type f -perm -u+x -exec \
    awk -v pattern="^#!.*$1" 'FNR == 1 && $0 ~ pattern { print FILENAME }' {} +)
}
