#include "schema/edit/quoting.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "base/characters.hpp"
#include "base/text.hpp"
#include "schema/edit/origins.hpp"

namespace sortie::edit {
namespace {

using Characters = std::vector<std::string_view>;

Characters characters_of(std::string_view text) {
    Characters characters;
    for (; !text.empty(); text.remove_prefix(characters.back().size()))
        characters.push_back(first_character(text));
    return characters;
}

std::string unicode_escape(std::string_view character) {
    const std::uint32_t code = code_of(character);
    return code > 0xffff ? fmt::format("\\U{:08X}", code) : fmt::format("\\u{:04X}", code);
}

bool is_control_byte(char byte) { return static_cast<unsigned char>(byte) < 0x20 || byte == 0x7f; }

std::string basic_spelling(std::string_view character, bool is_multi_line) {
    switch (character.front()) {
        case '\\': return "\\\\";
        case '"': return is_multi_line ? "\"" : "\\\"";
        case '\n': return is_multi_line ? "\n" : "\\n";
        case '\t': return is_multi_line ? "\t" : "\\t";
        case '\r': return "\\r";
        default: break;
    }
    return is_control_byte(character.front()) ? unicode_escape(character) : std::string(character);
}

/// How a basic string's `body` writes each of its characters. A backslash that joins lines goes
/// with the character after it, and one more item holds any at the very end.
Characters written_characters(std::string_view body) {
    Characters characters;
    while (true) {
        std::size_t size = 0;
        while (size + 1 < body.size() && body[size] == '\\' &&
               std::string_view(" \t\n").find(body[size + 1]) != std::string_view::npos) {
            size = std::min(body.find_first_not_of(" \t\n", size + 1), body.size());
        }
        const std::string_view rest = body.substr(size);
        if (rest.starts_with("\\u")) size += 4;
        if (rest.starts_with("\\U")) size += 8;
        if (!rest.empty()) size += rest.front() == '\\' ? 2 : first_character(rest).size();
        characters.push_back(body.substr(0, size));
        if (rest.empty()) return characters;
        body.remove_prefix(characters.back().size());
    }
}

std::string basic_body(std::string_view text, std::string_view old_text, std::string_view old_body,
                       bool is_multi_line) {
    const Characters wanted = characters_of(text);
    const Characters written = written_characters(old_body);
    Characters old = characters_of(old_text);
    if (old.size() + 1 != written.size()) old.clear();
    const auto same = [&](std::size_t from, std::size_t to) { return old[from] == wanted[to]; };
    const Origins origins = find_origins(old.size(), wanted.size(), same);

    std::string body;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        const bool stays = origins[index] && same(*origins[index], index);
        const std::string spelling = stays ? std::string(written[*origins[index]])
                                           : basic_spelling(wanted[index], is_multi_line);
        body += spelling == "\"" && body.ends_with("\"\"") ? "\\\"" : spelling;
    }
    return body.append(written.back());
}

bool fits_literal(std::string_view text, std::string_view quotes) {
    const auto needs_escape = [&](char byte) {
        return is_control_byte(byte) && byte != '\t' && (byte != '\n' || quotes.size() == 1);
    };
    return text.find(quotes) == std::string_view::npos &&
           std::none_of(text.begin(), text.end(), needs_escape);
}

std::string one_line_string(std::string_view text) {
    return '"' + basic_body(text, "", "", false) + '"';
}

bool has_line_break(std::string_view text) { return text.find('\n') != std::string_view::npos; }

}  // namespace

std::string quoted_text(std::string_view text) {
    if (!has_line_break(text)) return one_line_string(text);
    return "\"\"\"\n" + basic_body(text, "", "", true) + R"(""")";
}

std::string requoted_text(std::string_view text, std::string_view old_text,
                          std::string_view written) {
    const bool is_multi_line = written.starts_with(R"(""")") || written.starts_with("'''");
    const std::string quotes(written.substr(0, is_multi_line ? 3 : 1));
    const bool is_literal = quotes.starts_with('\'');
    const bool gains_lines = !is_multi_line && has_line_break(text) && !has_line_break(old_text);
    if (written.size() < 2 * quotes.size() || gains_lines ||
        (is_literal && !fits_literal(text, quotes))) {
        return quoted_text(text);
    }
    std::string_view old_body = written.substr(quotes.size(), written.size() - 2 * quotes.size());
    const bool starts_below = old_body.starts_with('\n');
    if (starts_below) old_body.remove_prefix(1);
    const std::string body =
        is_literal ? std::string(text) : basic_body(text, old_text, old_body, is_multi_line);
    // TOML drops a line break that comes straight after the quotes.
    return quotes + (starts_below || body.starts_with('\n') ? "\n" : "") + body + quotes;
}

std::string key_text(std::string_view key, std::string_view written) {
    if (written.starts_with('\'') && fits_literal(key, "'")) return '\'' + std::string(key) + '\'';
    constexpr std::string_view bare_letters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    const bool is_bare = !key.empty() && !written.starts_with('"') &&
                         key.find_first_not_of(bare_letters) == std::string_view::npos;
    return is_bare ? std::string(key) : one_line_string(key);
}

}  // namespace sortie::edit
