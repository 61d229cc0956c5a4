# shellcheck shell=bash
# Builds the web runtime into build/web/site, and installs what checks it. Source setup.sh first.
# shellcheck disable=SC2154 # setup.sh sets root and the package lists.

# Emscripten's own ports of SDL come from the internet at each first build. Debian's sources are
# signed, and come from wherever this machine gets its packages.
fetch_web_sources() (
    local folder=$root/build/web-sources list package unpacked
    [[ ! -d $folder/utf8proc ]] || exit 0
    has apt-get || {
        say "unpack the sources of SDL 2, SDL_image, SDL_ttf, FreeType, pugixml and utf8proc into $folder," \
            "as libsdl2, libsdl2-image, libsdl2-ttf, freetype, pugixml and utf8proc"
        exit 1
    }
    say "fetching the sources of SDL, FreeType, pugixml and utf8proc"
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
    for package in libsdl2 libsdl2-image libsdl2-ttf freetype pugixml utf8proc; do
        [[ ! -d $folder/$package ]] || continue
        "${apt[@]}" source --only-source "$package" >/dev/null || {
            say "could not fetch the source of $package"
            exit 1
        }
        unpacked=("$package"-[0-9]*/)
        mv -- "${unpacked[0]}" "$folder/$package"
    done
    rm -rf -- "$folder/apt"
)

# shellcheck disable=SC2120 # It builds the site, unless other targets are named.
build_web() {
    install_missing "${build_packages[@]}" "${web_packages[@]}"
    fetch_web_sources
    # Debian's Emscripten finds its JavaScript modules only there.
    NODE_PATH=/usr/share/nodejs${NODE_PATH:+:$NODE_PATH} build web "$@"
}

# What package.json lists, for the browser tests and the lint.
install_node_modules() {
    has npm || install_missing npm
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
        (cd -- "$root" && npm ci --ignore-scripts --no-audit --no-fund </dev/null >&2)
}
