
#include "apps/cli/packs/manual.hpp"
#include "engine/pack.hpp"
#include "engine/ruleset.hpp"
#include "schema/codecs.hpp"
#include "schema/form_text.hpp"

namespace sortie {
namespace {

Json schema_of(const Form& form);

/// Editors offer the `words`, and any other text passes.
Json open_choice(const Form& form) {
    Json text{{"type", "string"}};
    if (form.words.empty()) return text;
    return {{"anyOf", Json::array({Json{{"enum", form.words}}, text})}};
}

Json table_schema(const Form& form) {
    Json schema{{"type", "object"}, {"additionalProperties", false}};
    for (const Form& field : form.parts) {
        Json property{{"description", field_text(field)}};
        property.update(schema_of(field));
        // Defaults are numbers, words and lists of those, which TOML and JSON write alike.
        if (!field.is_required && !field.usual.empty())
            property["default"] = Json::parse(field.usual);
        schema["properties"][field.key] = std::move(property);
        if (field.is_required) schema["required"].push_back(field.key);
    }
    return schema;
}

Json cells_schema() {
    const Json block{{"type", "string"}, {"pattern", "^[a-pA-P][0-9]+(:[a-pA-P][0-9]+)?$"}};
    return {{"anyOf", Json::array({block, Json{{"type", "array"}, {"items", block}}})}};
}

Json array_schema(const Form& item, std::int64_t least, std::int64_t most) {
    return {{"type", "array"}, {"items", schema_of(item)}, {"minItems", least}, {"maxItems", most}};
}

Json schema_of(const Form& form) {
    using Type = Form::Type;
    switch (form.type) {
        case Type::flag: return {{"type", "boolean"}};
        case Type::whole:
            return {{"type", "integer"}, {"minimum", form.least}, {"maximum", form.most}};
        case Type::metres:
            return {{"type", "number"},
                    {"minimum", millionths_json(form.least)},
                    {"maximum", millionths_json(form.most)}};
        // One that is too large for TOML's integers is written in quotes.
        case Type::seed: return {{"type", Json::array({"integer", "string"})}, {"minimum", 0}};
        case Type::text: return {{"type", "string"}, {"maxLength", form.most}};
        case Type::formula:
            if (form.least == form.most) return {{"type", "string"}};
            return {{"type", Json::array({form.has_fractions ? "number" : "integer", "string"})},
                    {"minimum", form.least},
                    {"maximum", form.most}};
        case Type::script:
        case Type::id:
        case Type::map:
        case Type::reference:
        case Type::file: return open_choice(form);
        case Type::keyword: return {{"enum", form.words}};
        case Type::cell: return {{"type", "string"}, {"pattern", "^[a-pA-P][0-9]+$"}};
        case Type::cells: return cells_schema();
        case Type::pair: return array_schema(form.item(), 2, 2);
        case Type::list: return array_schema(form.item(), form.least, form.most);
        case Type::table: return table_schema(form);
        case Type::catalogue:
            return {{"type", "object"},
                    {"additionalProperties", schema_of(form.item())},
                    {"maxProperties", form.most}};
    }
    return {};
}

/// A folder's files are read as one, so no top-level table needs to be whole in any one of them.
Json file_schema(std::string_view ruleset) {
    Json schema = schema_of(pack_form(ruleset));
    schema.erase("required");
    for (Json& table : schema["properties"]) table.erase("required");
    return schema;
}

}  // namespace

Json json_schema(std::optional<std::string_view> ruleset) {
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"title", "A file of a Sortie pack"}};
    if (ruleset) {
        schema.update(file_schema(*ruleset));
        return schema;
    }
    for (const std::string_view name : AnyRuleset::names()) {
        schema["anyOf"].push_back({{"$ref", "#/definitions/" + std::string(name)}});
        schema["definitions"][std::string(name)] = file_schema(name);
    }
    return schema;
}

}  // namespace sortie
