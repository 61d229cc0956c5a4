#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "engine/pack_files.hpp"
#include "support/process.hpp"
#include "support/yard.hpp"

namespace sortie::testing {
namespace {

nlohmann::json json_of(const Node& node) {
    if (node.type == Node::Type::text) return node.text;
    if (node.type != Node::Type::list && node.type != Node::Type::table)
        return nlohmann::json::parse(node.text);
    nlohmann::json json =
        node.type == Node::Type::list ? nlohmann::json::array() : nlohmann::json::object();
    for (const Node& child : node.children)
        (json.is_array() ? json.emplace_back() : json[child.key]) = json_of(child);
    return json;
}

/// What `sortie schema` prints, in the hands of a validator that is not ours.
class PrintedSchema {
public:
    explicit PrintedSchema(const Arguments& arguments) {
        const nlohmann::json printed = nlohmann::json::parse(run_sortie(arguments).output);
        valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(printed),
                                                schema_);
    }

    bool takes(const std::string& toml) const {
        const nlohmann::json file = json_of(*parse_toml(toml, "pack.toml"));
        return valijson::Validator().validate(
            schema_, valijson::adapters::NlohmannJsonAdapter(file), nullptr);
    }

private:
    valijson::Schema schema_;
};

TEST(Schema, TakesEveryShippedFile) {
    const PrintedSchema either({"schema"});
    for (const std::string& name : shipped_pack_names()) {
        const PrintedSchema own(
            {"schema", shipped_pack(name)->ruleset == "grid" ? "Grid" : "gridless"});
        const auto source = find_pack(name);
        for (const SourceFile& file : source->files)
            EXPECT_TRUE(own.takes(file.text) && either.takes(file.text)) << file.path;
    }
}

TEST(Schema, RefusesWhatTheFieldTablesRefuse) {
    const PrintedSchema schema({"schema"});
    ASSERT_TRUE(schema.takes(yard_pack));
    for (const auto& [old, with] :
         std::vector<std::pair<std::string, std::string>>{{"hp = 2", "hp = 0"},
                                                          {"hp = 2", "hp = 2.5"},
                                                          {"hp = 2", "health = 2"},
                                                          {"\"melee\"", "\"mele\""},
                                                          {"\"d1\"", "\"1d\""},
                                                          {"side = \"enemy\", ", ""},
                                                          {"\"grid\"", "\"gridless\""}})
        EXPECT_FALSE(schema.takes(replaced(yard_pack, old, with))) << old << " as " << with;
}

TEST(ReferencePage, ListsEveryLetterOfAMapAndOnlyTheWordsThatTheLoaderTakes) {
    const std::string page = run_sortie({"schema", "--markdown"}).output;
    const auto row_of = [&](const std::string& key, const std::string& section = "") {
        const std::size_t start = page.find("| `" + key + "` |", page.find(section));
        return page.substr(start, page.find('\n', start) - start);
    };
    for (const char* letter : {"'.'", "'#'", "'O'", "'~'", "'T'", "'%'"})
        EXPECT_NE(row_of("map").find(letter), std::string::npos) << letter;
    EXPECT_NE(row_of("rows", "### `regions.ID`").find("`repair` or `event` |"), std::string::npos);
    const std::size_t of_a_piece = page.rfind("| `statuses` |", page.find("\n## Gridless"));
    EXPECT_LT(page.find("`shield` or `frozen` |", of_a_piece), page.find('\n', of_a_piece));
}

TEST(ReferencePage, IsNotStale) {
    EXPECT_EQ(read_file(test_file("../docs/reference.md")),
              run_sortie({"schema", "--markdown"}).output)
        << "Run: ./run schema --markdown > docs/reference.md";
}

}  // namespace
}  // namespace sortie::testing
