# shellcheck shell=bash
# What ./run, ./test and .ci/run share: installing packages and building. Everything here writes to
# standard error and leaves standard input alone, as both may belong to the program that follows.

root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

# shellcheck disable=SC2034 # Each script that sources this file uses some of these lists.
{
    build_packages=(g++ cmake ninja-build ccache libcli11-dev libfmt-dev nlohmann-json3-dev
        libtomlplusplus-dev libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev fonts-inter libimgui-dev
        libminizip-dev libpugixml-dev librsvg2-dev libsndfile1-dev libstb-dev libfreetype-dev
        libpng-dev libutf8proc-dev pkg-config fonts-noto-cjk libharfbuzz-bin)
    test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev xvfb xauth xdotool
        libvalijson-dev parallel python3 unzip x11-xkb-utils)
    web_packages=(emscripten dpkg-dev python3)
    clang_packages=(clang libclang-rt-dev)
    windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev librsvg2-bin icoutils googletest dpkg-dev)
    packing_packages=(dpkg-dev file patchelf zip unzip)
    installed_test_packages=(desktop-file-utils man-db zsh fish git lintian)
    shared_sources=(libsdl2 libsdl2-image libsdl2-ttf freetype pugixml utf8proc)
    windows_sources=(libpng1.6 minizip libogg libvorbis opus mpg123 libsndfile imgui)
    lint_packages=(clang-format-14 clang-22 clang-tidy-22 shellcheck flake8 mypy yamllint gettext
        pybind11-dev python3-dev)
}

say() { printf 'sortie: %s\n' "$*" >&2; }

has() { command -v "$1" >/dev/null; }

core_count() { getconf _NPROCESSORS_ONLN; }

# Passes on each other line as it comes, which Debian's awk would not.
without_lines() { grep --line-buffered --text -Ev -- "$1" || true; }

# Installs those of the named Debian packages that are missing. Without apt it does nothing, and
# `build` lists them if the build then cannot find one.
install_missing() {
    wanted+=("$@")
    has dpkg-query && has apt-get || return 0
    local installed package missing=() as_root=()
    installed=$(dpkg-query --show --showformat=' ${db:Status-Status}:${Package} ' "$@" 2>/dev/null) || true
    for package in "$@"; do
        [[ $installed == *" installed:$package "* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID == 0)); then
        say "installing ${missing[*]}"
    elif has sudo; then
        say "using sudo to install ${missing[*]}"
        as_root=(sudo)
    else
        say "there is no sudo here. As root, run: apt-get install ${missing[*]}"
        exit 1
    fi
    {
        # One broken source among many must not stop packages that the others have.
        "${as_root[@]}" apt-get update -qq || true
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes -qq \
            --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
    } </dev/null >&2 || {
        say "could not install ${missing[*]}"
        exit 1
    }
}

# Unpacks those of the named Debian sources that are missing into build/sources, with Debian's
# patches. They are signed, and come from wherever this machine gets its packages.
fetch_sources() (
    local folder=$root/build/sources list package part missing=()
    for package in "$@"; do [[ -d $folder/$package ]] || missing+=("$package"); done
    ((${#missing[@]} > 0)) || exit 0
    has apt-get || {
        say "unpack the sources of these Debian packages into $folder, under these names: ${missing[*]}"
        exit 1
    }
    say "fetching the sources of ${missing[*]}"
    exec </dev/null >&2
    rm -rf -- "$folder/apt"
    mkdir -p -- "$folder"/apt/{sources,lists/partial,cache}
    cd -- "$folder/apt" || exit
    # A private copy of the system's lists, which asks for sources and leaves the system's alone.
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.sources; do
        [[ ! -f $list ]] || sed -E 's/^Types:.*/Types: deb-src/; s/^deb /deb-src /' "$list" >"sources/${list##*/}"
    done
    local apt=(apt-get -qq -oDir::Etc::SourceList=/dev/null -oDir::Etc::SourceParts="$PWD/sources"
        -oDir::State::Lists="$PWD/lists" -oDir::Cache="$PWD/cache" -oAPT::Sandbox::User="$(id -un)")
    "${apt[@]}" update || true
    for package in "${missing[@]}"; do
        mkdir -p -- "$folder/apt/$package/tree"
        cd -- "$folder/apt/$package" || exit
        # By parts, as not every mirror has the upstream signatures that a whole source lists.
        for part in --tar-only --diff-only; do
            "${apt[@]}" source --only-source "$part" "$package" >/dev/null || {
                say "could not fetch the source of $package"
                exit 1
            }
        done
        tar -xf ./*.orig.tar.* -C tree --strip-components=1
        for part in ./*.orig-*.tar.*; do
            [[ ! $part =~ \.orig-([^.*]+) ]] ||
                tar -xf "$part" --one-top-level="tree/${BASH_REMATCH[1]}" --strip-components=1
        done
        for part in ./*.debian.tar.*; do [[ ! -f $part ]] || tar -xf "$part" -C tree; done
        [[ ! -d tree/debian/patches ]] || dpkg-source --format='3.0 (quilt)' --before-build tree >/dev/null || exit
        mv -- tree "$folder/$package"
    done
    rm -rf -- "$folder/apt"
)

# conda_environment NAME PACKAGE...: puts what Debian lacks in build/conda/NAME, from conda-forge.
conda_environment() {
    local folder=$root/build/conda/$1
    [[ ! -f $folder/wanted || $(<"$folder/wanted") != "$*" ]] || return 0
    has micromamba || {
        say "this needs micromamba, to fetch ${*:2} from conda-forge"
        exit 1
    }
    say "installing ${*:2} into build/conda/$1"
    rm -rf -- "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "${@:2}" </dev/null >&2
    printf '%s\n' "$*" >"$folder/wanted"
}

# The test preset only adds to the release one, so the two share a folder.
folder_of() { printf '%s\n' "$root/build/${1/#test/release}"; }

# Configures a CMake preset, unless that has been done from this folder with these settings.
configure() (
    local preset=$1 folder werror=OFF last=
    folder=$(folder_of "$1")
    [[ -z ${CI:-} ]] || werror=ON
    cd -- "$root" || exit
    [[ ! -f $folder/configured ]] || last=$(<"$folder/configured")
    [[ $preset != release || $last != test\ * ]] || preset="test"
    local configuration="$preset $root $werror"
    if [[ ! -f $folder/build.ninja || ! $folder/configured -nt CMakePresets.json || $last != "$configuration" ]]; then
        say "configuring the $preset build"
        rm -f -- "$folder/CMakeCache.txt"
        cmake --preset "$preset" -DSORTIE_WERROR="$werror" --log-level=WARNING >/dev/null || {
            say "the build needs these, by their Debian names: ${wanted[*]}"
            exit 1
        }
        printf '%s\n' "$configuration" >"$folder/configured"
    fi
)

# Configures and builds a CMake preset, or the targets named after it, in silence if there is nothing to do.
build() (
    local folder
    folder=$(folder_of "$1")
    exec </dev/null >&2
    cd -- "$root" || exit
    mkdir -p -- "$folder"
    if has flock; then # Two commands that start together must not build into one folder at once.
        exec 9>"$folder.lock"
        flock 9
    fi
    configure "$1" || exit
    ninja -C "$folder" -j "$(core_count)" "${@:2}" |
        without_lines '^ninja: (Entering|no work)|Re-checking globbed'
)
