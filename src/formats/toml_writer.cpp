#include "formats/toml_writer.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/characters.hpp"
#include "core/text.hpp"
#include "formats/toml_text.hpp"

namespace sortie::formats {
namespace {

std::string key_text(const std::string& key) {
    const bool is_bare = leading_word(key) == key && count_characters(key) == key.size();
    return is_bare ? key : toml_string(key);
}

std::string inline_text(const Json& value) {
    if (value.is_string()) return toml_string(value.get_ref<const std::string&>());
    if (!value.is_structured()) return json_text(value);
    std::string items;
    for (const auto& item : value.items()) {
        if (!items.empty()) items += ", ";
        items +=
            (value.is_object() ? key_text(item.key()) + " = " : "") + inline_text(item.value());
    }
    return value.is_object() ? "{ " + items + " }" : "[" + items + "]";
}

std::string block_text(std::string_view text) {
    std::string block = "\"\"\"\n";
    for (const std::string_view line : split_lines(text)) {
        const std::string quoted = toml_string(line);
        block.append(quoted, 1, quoted.size() - 2) += '\n';
    }
    return block + R"(""")";
}

std::string entry_text(const std::string& key, const Json& value) {
    const std::string start = key_text(key) + " = ";
    // A block gains a last line end, which means nothing in these two.
    if (value.is_string() && (key == "map" || key == "steps"))
        return start + block_text(value.get_ref<const std::string&>()) + "\n";
    if (!value.is_array() || value.empty() || !value.front().is_object())
        return start + inline_text(value) + "\n";
    std::string rows;
    for (const Json& item : value) rows += "  " + inline_text(item) + ",\n";
    return start + "[\n" + rows + "]\n";
}

std::string table_text(const std::string& heading, const Json& table) {
    std::string text = "\n[" + heading + "]\n";
    for (const auto& entry : table.items()) text += entry_text(entry.key(), entry.value());
    return text;
}

}  // namespace

std::string toml_document(const Json& pack) {
    std::string values;
    std::string tables;
    for (const auto& entry : pack.items()) {
        const Json& value = entry.value();
        if (!value.is_object()) {
            values += entry_text(entry.key(), value);
        } else if (std::all_of(value.begin(), value.end(),
                               [](const Json& thing) { return thing.is_object(); })) {
            for (const auto& thing : value.items())
                tables += table_text(entry.key() + "." + key_text(thing.key()), thing.value());
        } else {
            tables += table_text(entry.key(), value);
        }
    }
    return values + tables;
}

}  // namespace sortie::formats
