#include "rulesets/grid/format/dialect.hpp"

#include "base/embedded.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/rules/evaluator.hpp"

namespace sortie {
std::span<const EmbeddedFile> embedded_rules();
}  // namespace sortie

namespace sortie::grid {
namespace {

constexpr int max_move_cost = 1'000;

Lexicon grid_lexicon() {
    Lexicon made = common_lexicon();
    using F = GridFact;
    add_facts<F>(made.values, {{"empty", F::empty}});
    add_facts<F>(made.properties, {{"move", F::move},
                                   {"size", F::size},
                                   {"cargo", F::cargo},
                                   {"flying", F::flying},
                                   {"moved", F::moved},
                                   {"acted", F::acted},
                                   {"column", F::column},
                                   {"row", F::row}});
    add_words(made.properties, keywords<Side>, Fact::side);
    add_words(made.properties, standard::statuses, Fact::status);
    add_facts<F>(made.relations, {{"distance", F::distance},
                                  {"in_line", F::in_line},
                                  {"behind", F::behind},
                                  {"wards", F::wards}});
    add_facts<F>(made.tests["on"], {{"fire", F::fire}, {"smoke", F::smoke}, {"zone", F::zone}});
    add_words(made.tests["on"], keywords<Terrain>, F::terrain);
    return made;
}

void test_tile(const Node& node, const TileKind& tile, Reader& reader) {
    test_words(tile.move_cost.formula, {"a tile's cost", true}, node, "move_cost", reader);
    test_words(tile.fly_cost.formula, {"a tile's cost", true}, node, "fly_cost", reader);
    if (node.type != Node::Type::table) return;
    if (tile.terrain == Terrain::rock || tile.terrain == Terrain::crag)
        refuse_events(
            tile, node, [](On on) { return on != On::struck; }, "no piece can be on this 'terrain'",
            reader);
    const bool replaces =
        std::count(standard::tiles.begin(), standard::tiles.end(), folded(tile.id)) > 0;
    if (!replaces && node.find("letter") == nullptr)
        reader.fault(node.place, "'letter' is missing from " + in_quotes(tile.id) +
                                     ": what stands for it in a map");
    for (const char* key : {"letter", "terrain", "art"}) {
        if (replaces && node.find(key) != nullptr)
            complain(node, key,
                     fmt::format("{} replaces the rules of a standard tile, which keeps its '{}'",
                                 in_quotes(tile.id), key),
                     reader);
    }
}

void test_letters(const Node& node, const std::vector<TileKind>& tiles, Reader& reader) {
    std::string taken = folded(terrain_symbols);
    for (const TileKind& tile : std::span(tiles).subspan(standard::tiles.size())) {
        const Node* table = node.find(tile.id);
        const Node* letter = table != nullptr ? reader.sound(*table, "letter") : nullptr;
        if (letter == nullptr) continue;
        const std::string own = folded(tile.letter);
        if (own.size() != 1 || own[0] <= ' ' || own[0] > '~')
            reader.fault(letter->place,
                         "'letter' must be one letter, digit or sign of plain ASCII");
        else if (taken.find(own) != std::string::npos)
            reader.fault(
                letter->place,
                fmt::format("the 'letter' {} already stands for other ground, in either case",
                            in_quotes(tile.letter)));
        taken += own;
    }
}

GridRulebook read_standard_rules() {
    const auto files = embedded_rules();
    const auto file = std::find_if(files.begin(), files.end(), [](const EmbeddedFile& each) {
        return each.path == "grid/standard.toml";
    });
    Reader reader;
    const Node root = *parse_toml(file->bytes, std::string(file->path));
    const PackNames names = Dialect::names(root);
    GridRulebook book;
    const auto read = [&](const auto& codec, const char* key, auto& rules) {
        codec.read(*root.find(key), key, rules, reader);
        for (Mechanic& rule : rules) rule.is_standard = true;
    };
    read(trait_catalogue<Dialect>(names), "traits", book.traits);
    read(status_catalogue<Dialect>(names), "statuses", book.statuses);
    read(tile_catalogue(names), "tiles", book.tiles);
    SORTIE_ASSERT(reader.faults().empty());
    book.statuses[standard::webbed.index()].most = max_web;
    index_rulebook(book);
    return book;
}

}  // namespace

const GridRulebook& standard_rulebook() {
    static const GridRulebook book = read_standard_rules();
    return book;
}

const Vocabulary& Dialect::vocabulary() {
    static const Vocabulary words{grid_lexicon(),
                                  all_but<On>({}),
                                  all_but<Stat>({Stat::ap}),
                                  whole<std::int64_t>(1, any_distance),
                                  false,
                                  standard::traits,
                                  standard::statuses,
                                  standard::tiles};
    return words;
}

PackNames Dialect::names(const Node& pack) {
    return {vocabulary(), Question::of(GridFact::tile), pack};
}

PackNames Dialect::names(const Content& content, const std::vector<Counter>& own) {
    return {vocabulary(), Question::of(GridFact::tile), content, own};
}

Codec<std::vector<TileKind>> tile_catalogue(const PackNames& names) {
    const Table<TileKind> own{
        field("letter", &TileKind::letter, prose(1), optional,
              "what stands for it in a map; only a standard tile has none"),
        field("terrain", &TileKind::terrain, unless(Terrain::ground, one_of<Terrain>()), optional,
              "the ground that it lies on"),
        field("move_cost", &TileKind::move_cost, names.amount(1, max_move_cost), optional,
              "for a walker to enter"),
        field("fly_cost", &TileKind::fly_cost, names.amount(1, max_move_cost), optional,
              "for a flyer to enter"),
    };
    const auto tile = mechanic_table<Dialect>(names, RuleSource::Kind::tile, own, built_in_tiles);
    return tested(rule_catalogue("the tile", tested(tile, test_tile),
                                 Dialect::vocabulary().words.tests.at("on"), standard::tiles,
                                 max_tile_kinds - standard::tiles.size()),
                  test_letters);
}

}  // namespace sortie::grid
