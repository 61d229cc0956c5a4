#include "schema/edit/toml_writer.hpp"

#include <algorithm>

#include "schema/edit/quoting.hpp"

namespace sortie::edit {
namespace {

bool is_table(const Node& node) { return node.type == Node::Type::table; }

std::string pair_text(const Node& value, const std::string& indent) {
    return key_text(value.key) + " = " + value_text(value, indent);
}

std::string list_text(const Node& list, const std::string& indent) {
    std::string items;
    if (std::any_of(list.children.begin(), list.children.end(), is_table)) {
        const std::string deeper = indent + std::string(item_indent);
        for (const Node& item : list.children) items += deeper + value_text(item, deeper) + ",\n";
        return "[\n" + items + indent + "]";
    }
    for (const Node& item : list.children)
        items += (items.empty() ? "" : ", ") + value_text(item, indent);
    return "[" + items + "]";
}

std::string inline_table_text(const Node& table, const std::string& indent) {
    std::string pairs;
    for (const Node& value : table.children)
        pairs += (pairs.empty() ? "" : ", ") + pair_text(value, indent);
    return pairs.empty() ? "{}" : "{ " + pairs + " }";
}

}  // namespace

std::string value_text(const Node& value, const std::string& indent) {
    switch (value.type) {
        case Node::Type::text: return quoted_text(value.text);
        case Node::Type::list: return list_text(value, indent);
        case Node::Type::table: return inline_table_text(value, indent);
        default: break;
    }
    // Anything but one word could upset the layout for the rest of the edit. No reader takes `?`.
    const bool is_word = value.text.find_first_of("[]{}\"',#=\n") == std::string::npos;
    return is_word && !value.text.empty() && value.text.front() > ' ' ? value.text : "?";
}

std::string section_text(const std::string& header, const Node& table, const SectionStyle& style) {
    std::string text = style.header_indent + header + "\n";
    for (const Node& value : table.children)
        text += style.key_indent + pair_text(value, style.key_indent) + "\n";
    return text;
}

std::string catalogue_text(const std::string& written_key, const Node& table,
                           const SectionStyle& style) {
    Node plain = table;
    std::erase_if(plain.children, is_table);
    const bool needs_header = !plain.children.empty() || table.children.empty();
    std::string text = needs_header ? section_text("[" + written_key + "]", plain, style) : "";
    for (const Node& entry : table.children) {
        if (!is_table(entry)) continue;
        const std::string header = "[" + written_key + "." + key_text(entry.key) + "]";
        text += (text.empty() ? "" : "\n") + section_text(header, entry, style);
    }
    return text;
}

std::string document_text(const Node& root) {
    std::string values;
    std::string tables;
    for (const Node& value : root.children) {
        if (!is_table(value)) {
            values += pair_text(value, "") + "\n";
        } else if (!value.children.empty()) {
            tables += "\n" + catalogue_text(key_text(value.key), value, {});
        }
    }
    return values + tables;
}

}  // namespace sortie::edit
