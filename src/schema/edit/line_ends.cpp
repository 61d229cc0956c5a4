#include "schema/edit/line_ends.hpp"

#include <algorithm>
#include <map>

#include "base/encoding.hpp"
#include "schema/edit/origins.hpp"
#include "schema/edit/spans.hpp"

namespace sortie::edit {
namespace {

/// Each with its line break.
std::vector<std::string_view> whole_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (; !text.empty(); text.remove_prefix(lines.back().size()))
        lines.push_back(text.substr(0, line_end(text, 0)));
    return lines;
}

/// The bytes that end each line. They are empty for a last line with no break.
std::vector<std::string_view> line_ends_in(std::string_view bytes) {
    std::vector<std::string_view> ends;
    while (!bytes.empty()) {
        bytes.remove_prefix(std::min(bytes.find_first_of("\r\n"), bytes.size()));
        ends.push_back(bytes.substr(0, bytes.starts_with("\r\n") ? 2 : 1));
        bytes.remove_prefix(ends.back().size());
    }
    return ends;
}

std::string_view commonest_line_end(const std::vector<std::string_view>& ends) {
    std::map<std::string_view, std::size_t> counts{{"\n", 0}};
    for (const std::string_view end : ends) {
        if (!end.empty()) ++counts[end];
    }
    const auto is_rarer = [](const auto& a, const auto& b) { return a.second < b.second; };
    return std::max_element(counts.begin(), counts.end(), is_rarer)->first;
}

}  // namespace

std::string with_line_ends_of(std::string_view old_bytes, std::string_view text) {
    const std::string old_text = normalised_text(old_bytes);
    const auto old = whole_lines(old_text);
    const auto wanted = whole_lines(text);
    const auto ends = line_ends_in(old_bytes);
    const std::string_view usual_end = commonest_line_end(ends);
    const Origins origins =
        find_origins(old.size(), wanted.size(),
                     [&](std::size_t from, std::size_t to) { return old[from] == wanted[to]; });

    std::string bytes(
        old_bytes.substr(0, old_bytes.size() - without_byte_order_mark(old_bytes).size()));
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        const std::string_view line = wanted[index];
        if (!line.ends_with('\n')) return bytes.append(line);
        const std::string_view own_end = origins[index] ? ends[*origins[index]] : "";
        const std::string_view end = own_end.empty() ? usual_end : own_end;
        bytes += line.substr(0, line.size() - 1);
        // A lone CR and then an empty line's LF would read as one line end.
        if (bytes.ends_with('\r') && end == "\n") bytes += '\r';
        bytes += end;
    }
    return bytes;
}

}  // namespace sortie::edit
