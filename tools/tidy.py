#!/usr/bin/env python3
"""Runs clang-tidy on every C++ source, or on those under the paths given. Run by tools/lint.

Much of its time goes on headers. So the libraries' are precompiled, and sources that the build
joins are read as one file. A source with a finding is then read alone, for the true verdict.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ROOM = ROOT / "build/tidy"
LANGUAGE = ["-std=c++20", "-pthread", "-DNDEBUG", "-Wno-unknown-warning-option"]
GROUP = re.compile(r"[^/]*(/(apps/|rulesets/)?[^/]*)?")  # As in cmake/modules.cmake.
LIBRARIES = "".join(f"#include <{name}>\n" for name in [
    "algorithm", "any", "chrono", "filesystem", "fstream", "functional", "map", "set", "span",
    "variant", "fmt/format.h", "nlohmann/json.hpp"])
GTEST = "#define GTEST_HAS_PTHREAD 1\n#include <gmock/gmock.h>\n"
# A test is mostly strings. Stepping into the standard library for each triples the analyzer's time,
# and it reaches no more of the test.
IN_TESTS = ("-Xclang", "-analyzer-config", "-Xclang", "c++-stdlib-inlining=false")
FOR_WINDOWS = ("--target=x86_64-w64-mingw32", "-idirafter/usr/include")

Flags = tuple[str, ...]


def builds_by_source() -> dict[Path, tuple[str, Flags]]:
    """Each source's target, and those of its flags that bear on its meaning."""
    found = {}
    for entry in json.loads((ROOT / "build/files/compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        kept = [word for word in words if word.startswith(("-D", "-I", "-W", "-isystem"))]
        target = words[words.index("-o") + 1].partition(".dir/")[0]
        found[Path(entry["file"])] = (target, tuple(kept))
    return found


def precompile(name: str, text: str) -> None:
    header = ROOM / f"{name}.hpp"
    header.write_text(text)
    subprocess.run(["clang++-22", *LANGUAGE, "-w", "-DFMT_SHARED", "-fpch-instantiate-templates",
                    "-x", "c++-header", header, "-o", ROOM / f"{name}.pch"], check=True)


def findings(file: Path, flags: Flags) -> str:
    result = subprocess.run(
        ["clang-tidy-22", "--quiet", f"--config-file={ROOT}/.clang-tidy", file, "--", *LANGUAGE,
         *flags], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return "" if result.returncode == 0 else result.stdout or f"clang-tidy failed on {file}\n"


def check(sources: list[Path], flags: Flags) -> str:
    lines: list[tuple[Path, str]] = []
    included_by: dict[str, Path] = {}
    for source in sources:
        lines += [(source, line) for line in source.read_text().splitlines()
                  if not line.startswith("#include")
                  or included_by.setdefault(line, source) == source]
    joined = ROOM / "-".join(sources[0].relative_to(ROOT).parts)
    joined.write_text("".join(f"{line}\n" for _, line in lines))
    is_test = sources[0].is_relative_to(ROOT / "tests")
    if sources[0].is_relative_to(ROOT / "src/system/windows"):
        return "".join(findings(source, flags + FOR_WINDOWS) for source in sources)
    flags += (f"-iquote{sources[0].parent}", "-include-pch")
    flags += (f"{ROOM}/tests.pch", *IN_TESTS) if is_test else (f"{ROOM}/src.pch",)
    report = findings(joined, flags)
    if not report or len(sources) == 1:
        return report and findings(sources[0], flags)
    places = re.findall(r"^(.*):(\d+):\d+: (?:fatal )?error: .*\[(.*)\]$", report, re.MULTILINE)
    if places and all("clang-diagnostic-error" not in kind for _, _, kind in places):
        if any(file != str(joined) for file, _, _ in places):
            return report  # A finding in a header stands, however the sources are read.
        sources = sorted({lines[int(line) - 1][0] for _, line, _ in places})
    print(f"sortie: reading {len(sources)} sources alone, as {joined.name} has findings")
    joined.with_suffix(".log").write_text(report)
    return "".join(findings(source, flags) for source in sources)


def main() -> int:
    ROOM.mkdir(parents=True, exist_ok=True)
    built = builds_by_source()
    groups: dict[tuple[str, str, Flags], list[Path]] = defaultdict(list)
    for given in sys.argv[1:] or ["src", "tests", "bench", "examples"]:
        path = Path(given).resolve()
        for source in [path] if path.is_file() else sorted(path.rglob("*.cpp")):
            group = GROUP.match(str(source.parent.relative_to(ROOT)))
            assert group
            # Those of the browser and of Windows are in no native build. They are read as the
            # game's are, but each alone.
            target, flags = built.get(source) or (
                str(source), built[ROOT / "src/platform/window.cpp"][1])
            groups[group[0], target, flags].append(source)
    largest_first = sorted(groups, key=lambda key: -sum(s.stat().st_size for s in groups[key]))
    failed = False
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(precompile, ["src", "tests"], [LIBRARIES, LIBRARIES + GTEST]))
        for report in pool.map(lambda key: check(groups[key], key[2]), largest_first):
            print(report, end="", flush=True)
            failed = failed or bool(report)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
