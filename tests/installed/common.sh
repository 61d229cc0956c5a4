# shellcheck shell=bash
root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/data
cd -- "$scratch" || exit

step() { printf '== %s\n' "$*"; }

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    exit 1
}

# prints PATTERN COMMAND...: the command must succeed, and print something that matches.
prints() {
    local output
    output=$("${@:2}" 2>&1) || fail "${*:2}: $output"
    grep -Eq -- "$1" <<<"$output" || fail "${*:2} did not print $1: $output"
}

# Runs a command where the checkout is an empty folder. Nothing outside that command changes.
without_checkout() {
    # shellcheck disable=SC2016 # The inner shell expands them.
    unshare --map-root-user --mount sh -c 'mount -t tmpfs none "$0" && exec "$@"' "$root" "$@"
}

# Builds a copy of the examples as a project of its own, with these CMake arguments, and runs them.
build_examples() {
    rm -rf consumer
    cp -R -- "$root/examples" consumer
    without_checkout cmake -S consumer -B consumer/build -G Ninja --log-level=WARNING "$@"
    without_checkout ninja -C consumer/build -j "$(nproc)" >consumer/log || fail "$(cat consumer/log)"
    prints '100% tests passed, 0 tests failed out of 5' without_checkout ctest --test-dir consumer/build
    if ldd consumer/build/battle | grep SDL; then fail "the library needs SDL"; fi
}
