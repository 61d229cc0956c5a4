# shellcheck shell=bash
# Builds the web runtime into build/web/site, and installs what checks it. Source setup.sh first.
# shellcheck disable=SC2154 # setup.sh sets root and the package lists.

# shellcheck disable=SC2120 # It builds the site, unless other targets are named.
build_web() {
    install_missing "${build_packages[@]}" "${web_packages[@]}"
    fetch_sources "${shared_sources[@]}"
    # Debian's Emscripten finds its JavaScript modules only there.
    NODE_PATH=/usr/share/nodejs${NODE_PATH:+:$NODE_PATH} build web "$@"
}

# What package.json lists, for the browser tests and the lint.
install_node_modules() {
    has npm || install_missing npm
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
        (cd -- "$root" && npm ci --ignore-scripts --no-audit --no-fund </dev/null >&2)
}
