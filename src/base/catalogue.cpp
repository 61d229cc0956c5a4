#include "base/catalogue.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/plural_rule.hpp"
#include "base/text.hpp"

namespace sortie {
namespace {

constexpr std::string_view escape_letters = "nt\"\\";
constexpr std::string_view escaped_bytes = "\n\t\"\\";
constexpr std::size_t most_plural_forms = 6;

std::optional<std::string> unquoted(std::string_view quoted) {
    if (!quoted.starts_with('"')) return std::nullopt;
    std::string text;
    for (std::size_t i = 1; i < quoted.size(); ++i) {
        if (quoted[i] == '"') return i + 1 == quoted.size() ? std::optional(text) : std::nullopt;
        if (quoted[i] != '\\') {
            text += quoted[i];
            continue;
        }
        const std::size_t which = ++i < quoted.size() ? escape_letters.find(quoted[i]) : SIZE_MAX;
        if (which >= escaped_bytes.size()) return std::nullopt;
        text += escaped_bytes[which];
    }
    return std::nullopt;
}

std::string po_quoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char byte : text) {
        const std::size_t which = escaped_bytes.find(byte);
        quoted += which == std::string_view::npos ? std::string{byte}
                                                  : std::string{'\\', escape_letters[which]};
    }
    return quoted + '"';
}

/// What follows `key` in a header, up to a semicolon or the end of its line.
std::string_view header_value(std::string_view header, std::string_view key) {
    const std::size_t at = header.find(key);
    if (at == std::string_view::npos) return {};
    header.remove_prefix(at + key.size());
    return trimmed(header.substr(0, header.find_first_of(";\n")));
}

class PoReader {
public:
    using Objection = std::optional<std::string>;

    Catalogue catalogue;

    int entry_line() const { return entry_.line; }
    /// Whether the line belongs to the next entry.
    bool starts_entry(std::string_view line) const {
        return !entry_.forms.empty() && !line.starts_with('"') && !line.starts_with("msgstr");
    }

    Objection read(std::string_view line, int number) {
        if (line.starts_with("#~")) is_fuzzy_ = false;  // That flag was of an obsolete entry.
        if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos)
            is_fuzzy_ = true;
        if (line.starts_with("#."))
            entry_.note.append(entry_.note.empty() ? "" : " ").append(trimmed(line.substr(2)));
        if (line.empty() || line.starts_with('#')) return std::nullopt;

        const std::size_t quote = std::min(line.find('"'), line.size());
        const std::string_view keyword = trimmed(line.substr(0, quote));
        const auto text = unquoted(line.substr(quote));
        if (!text)
            return "expected a text between straight double quotes, in which each \" or \\ has a "
                   "\\ before it";
        if (!keyword.empty()) field_ = field_for(keyword, number);
        if (field_ == nullptr)
            return in_quotes(keyword.empty() ? line : keyword) + " is not expected here";
        *field_ += *text;
        return std::nullopt;
    }

    Objection finish_entry() {
        Catalogue::Entry entry = entry_;
        const bool is_fuzzy = std::exchange(is_fuzzy_, false);
        field_ = nullptr;
        if (entry.line != 0 && entry.forms.empty()) return "this 'msgid' has no 'msgstr'";
        if (entry.line != 0 && entry.id.empty()) {
            if (auto objection = read_header(entry.forms.front())) return objection;
        } else if (entry.line != 0) {
            if (is_fuzzy || std::count(entry.forms.begin(), entry.forms.end(), "") > 0)
                entry.forms.clear();
            const std::string key = Catalogue::key_of(entry.context, entry.id);
            if (const auto [first, is_new] = catalogue.entries.emplace(key, entry); !is_new)
                return fmt::format("this message is also on line {}", first->second.line);
        }
        entry_ = {};
        return std::nullopt;
    }

private:
    std::string* field_for(std::string_view keyword, int line) {
        if (entry_.line == 0) {
            if (keyword == "msgid") entry_.line = line;
            if (keyword == "msgid") return &entry_.id;
            return keyword == "msgctxt" ? &entry_.context : nullptr;
        }
        if (keyword == "msgid_plural") return &entry_.plural;
        const bool is_next = entry_.plural.empty()
                                 ? keyword == "msgstr" && entry_.forms.empty()
                                 : keyword == fmt::format("msgstr[{}]", entry_.forms.size());
        return is_next ? &entry_.forms.emplace_back() : nullptr;
    }

    Objection read_header(std::string_view header) {
        const std::string_view count = header_value(header, "nplurals=");
        if (count.empty() || count == "INTEGER") return std::nullopt;  // As a template has it.
        catalogue.plural_forms = 0;
        std::from_chars(count.data(), count.data() + count.size(), catalogue.plural_forms);
        catalogue.plural_rule = header_value(header, "plural=");
        if (catalogue.plural_forms == 0 || catalogue.plural_forms > most_plural_forms ||
            !plural_form(catalogue.plural_rule, 1))
            return "'Plural-Forms' should be like 'nplurals=2; plural=(n != 1);'";
        return std::nullopt;
    }

    Catalogue::Entry entry_;
    std::string* field_ = nullptr;  ///< That a further line of text continues.
    bool is_fuzzy_ = false;
};

}  // namespace

std::string Catalogue::key_of(std::string_view context, std::string_view id) {
    return std::string(context).append(1, '\4').append(id);
}

Result<Catalogue, Catalogue::Fault> Catalogue::parse(std::string_view text) {
    if (first_non_utf8(text)) return Fault{1, "this " + std::string(not_utf8)};
    const std::string clean = normalised_text(text);
    PoReader reader;
    int number = 0;
    for (const std::string_view written : split_lines(clean)) {
        const std::string_view line = trimmed(written);
        if (reader.starts_entry(line)) {
            if (auto objection = reader.finish_entry())
                return Fault{reader.entry_line(), *objection};
        }
        if (auto objection = reader.read(line, ++number)) return Fault{number, *objection};
    }
    if (auto objection = reader.finish_entry()) return Fault{reader.entry_line(), *objection};
    return std::move(reader.catalogue);
}

const Catalogue::Entry* Catalogue::find(std::string_view context, std::string_view id) const {
    const auto found = entries.find(key_of(context, id));
    return found != entries.end() ? &found->second : nullptr;
}

std::size_t Catalogue::form_for(std::int64_t count) const {
    return static_cast<std::size_t>(
        std::min<std::uint64_t>(plural_form(plural_rule, count).value_or(0), plural_forms - 1));
}

std::set<std::string> arguments_in(std::string_view message) {
    std::set<std::string> names;
    for (std::size_t open = message.find('{'); open != std::string_view::npos;
         open = message.find('{', open + 1)) {
        const std::size_t close = message.find('}', open);
        if (close != std::string_view::npos)
            names.emplace(message.substr(open + 1, close - open - 1));
    }
    return names;
}

std::string po_text(const Catalogue::Entry& entry) {
    std::string text = "\n";
    if (!entry.note.empty()) text += "#. " + printable(entry.note) + "\n";
    if (!entry.context.empty()) text += "msgctxt " + po_quoted(entry.context) + "\n";
    text += "msgid " + po_quoted(entry.id) + "\n";
    if (entry.plural.empty()) return text + "msgstr \"\"\n";
    return text + "msgid_plural " + po_quoted(entry.plural) + "\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n";
}

}  // namespace sortie
