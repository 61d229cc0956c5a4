#include "editor/draft/diff.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "schema/edit/origins.hpp"

namespace sortie {
namespace {

struct LineRange {
    const std::vector<std::string_view>& lines;
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string position() const {
        return fmt::format("{},{}", begin == end ? begin : begin + 1, end - begin);
    }
    std::string marked(char mark) const {
        std::string text;
        for (std::size_t line = begin; line < end; ++line)
            text += fmt::format("{}{}\n", mark, lines[line]);
        return text;
    }
};

std::string hunk(const LineRange& old, const LineRange& now) {
    if (old.begin == old.end && now.begin == now.end) return "";
    std::string section;
    for (std::size_t line = 0; line < now.begin; ++line) {
        if (now.lines[line].starts_with('[')) section = " " + std::string(now.lines[line]);
    }
    return fmt::format("@@ -{} +{} @@{}\n", old.position(), now.position(), section) +
           old.marked('-') + now.marked('+');
}

std::string file_diff(const SourceFile& saved, const SourceFile& edited) {
    const auto before = split_lines(saved.text);
    const auto after = split_lines(edited.text);
    const auto same = [&](std::size_t from, std::size_t to) { return before[from] == after[to]; };
    const edit::Origins origins = edit::find_origins(before.size(), after.size(), same);
    std::string text = fmt::format("--- {}\n+++ {}\n", saved.path, edited.path);
    std::size_t old_next = 0;
    std::size_t new_next = 0;
    for (std::size_t line = 0; line < after.size(); ++line) {
        const auto origin = origins[line];
        if (!origin || !same(*origin, line)) continue;
        text += hunk({before, old_next, *origin}, {after, new_next, line});
        old_next = *origin + 1;
        new_next = line + 1;
    }
    return text + hunk({before, old_next, before.size()}, {after, new_next, after.size()});
}

}  // namespace

std::string unsaved_diff(const Draft& draft) {
    std::string text;
    for (const SourceFile& saved : draft.saved_source().files) {
        for (const SourceFile& edited : draft.source().files) {
            if (edited.path == saved.path && edited.text != saved.text)
                text += file_diff(saved, edited);
        }
    }
    return text;
}

}  // namespace sortie
