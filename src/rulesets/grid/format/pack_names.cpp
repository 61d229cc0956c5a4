#include "rulesets/grid/format/pack_names.hpp"

#include "rulesets/grid/rules/evaluator.hpp"

namespace sortie::grid {
namespace {

Question query_of(Fact fact, std::size_t index = 0) {
    return {static_cast<std::uint8_t>(fact), static_cast<std::uint16_t>(index)};
}

template <class Words>
void add_words(Lexicon::Words& into, const Words& words, Fact fact, std::size_t first = 0) {
    for (std::size_t i = 0; i < words.size(); ++i)
        into.emplace(folded(words[i]), query_of(fact, first + i));
}

const Lexicon& built_in_lexicon() {
    static const Lexicon words = [] {
        Lexicon made;
        const auto add = [](Lexicon::Words& into,
                            std::initializer_list<std::pair<const char*, Fact>> facts) {
            for (const auto& [word, fact] : facts) into.emplace(word, query_of(fact));
        };
        add(made.values, {{"turn", Fact::turn},
                          {"stacks", Fact::stacks},
                          {"amount", Fact::amount},
                          {"dealt", Fact::dealt},
                          {"empty", Fact::empty}});
        add(made.properties, {{"hp", Fact::hp},
                              {"max_hp", Fact::unit_hp},
                              {"move", Fact::move},
                              {"size", Fact::size},
                              {"cargo", Fact::cargo},
                              {"flying", Fact::flying},
                              {"moved", Fact::moved},
                              {"acted", Fact::acted},
                              {"aiming", Fact::aiming},
                              {"column", Fact::column},
                              {"row", Fact::row}});
        add_words(made.properties, keywords<Side>, Fact::side);
        add_words(made.properties, keywords<Status>, Fact::status);
        add(made.relations, {{"allies", Fact::allies},
                             {"foes", Fact::foes},
                             {"distance", Fact::distance},
                             {"in_line", Fact::in_line},
                             {"behind", Fact::behind}});
        add(made.tests["on"], {{"fire", Fact::fire}, {"smoke", Fact::smoke}, {"zone", Fact::zone}});
        add_words(made.tests["on"], keywords<Terrain>, Fact::terrain);
        made.tests["is"] = {};
        made.identity = query_of(Fact::identity);
        return made;
    }();
    return words;
}

/// For an enum whose values count through the names from `first`.
template <class Enum>
Codec<Enum> numbered(const Names& names, std::size_t first) {
    const Codec<UnitId> plain = reference<UnitId>(names);
    return {[=](const Node& node, std::string_view key, Enum& value, Reader& reader) {
                UnitId id;
                const bool is_known = plain.read(node, key, id, reader);
                if (is_known) value = static_cast<Enum>(id.index() + first);
                return is_known;
            },
            [=](const Enum& value) {
                return plain.write(UnitId(static_cast<std::size_t>(value) - first));
            },
            always(names.form())};
}

}  // namespace

PackNames::PackNames(const Node& pack) {
    const Node* units = pack.find("units");
    ids_->units.add_keys(units);
    ids_->traits.add_keys(pack.find("traits"));
    ids_->statuses.add_built_in(keywords<Status>).add_keys(pack.find("statuses"));
    ids_->tiles.add_keys(pack.find("tiles"));
    ids_->counters.add_keys(pack.find("counters"));
    for (std::size_t i = 0; units != nullptr && i < units->children.size(); ++i) {
        if (same_word(units->children[i].text_at("cargo"), "true"))
            ids_->cargo.insert(folded(units->children[i].key));
    }
}

PackNames::PackNames(const Content& content, const std::vector<Counter>& own) {
    ids_->units.add(content.units);
    ids_->traits.add(content.traits);
    ids_->statuses.add_built_in(keywords<Status>).add(content.statuses);
    ids_->tiles.add(content.tiles);
    ids_->counters.add(content.counters).add(own);
    for (const Unit& unit : content.units) {
        if (unit.cargo) ids_->cargo.insert(folded(unit.id));
    }
}

const Lexicon& PackNames::Ids::lexicon() {
    if (words) return *words;
    words = built_in_lexicon();
    add_words(words->values, counters, Fact::counter);
    add_words(words->properties, statuses, Fact::status);
    add_words(words->properties, traits, Fact::trait);
    add_words(words->tests["on"], tiles, Fact::tile, 1);
    add_words(words->tests["is"], units, Fact::unit);
    return *words;
}

Codec<UnitId> PackNames::unit() const { return reference<UnitId>(ids_->units); }
Codec<TraitId> PackNames::trait() const { return reference<TraitId>(ids_->traits); }
Codec<Status> PackNames::status() const { return numbered<Status>(ids_->statuses, 0); }
Codec<TileId> PackNames::tile() const { return numbered<TileId>(ids_->tiles, 1); }
Codec<CounterId> PackNames::counter() const { return reference<CounterId>(ids_->counters); }

Codec<UnitId> PackNames::unit_but_cargo() const {
    return tested(unit(), [ids = ids_](const Node& node, UnitId /*id*/, Reader& reader) {
        if (ids->cargo.contains(folded(node.text)))
            reader.fault(node.place, "the 'unit' " + in_quotes(node.text) +
                                         " is cargo, which cannot be summoned");
    });
}

Codec<Expression> PackNames::condition() const {
    return {[ids = ids_](const Node& node, std::string_view key, Expression& expression,
                         Reader& reader) {
                if (node.type != Node::Type::text)
                    return reader.mismatch(node, key,
                                           R"(an expression in quotes, such as "self.hp > 1")");
                auto parsed = parse_expression(node.text, ids->lexicon());
                if (!parsed)
                    return reader.fault(node.place,
                                        in_quotes(key) + " cannot be read: " + parsed.error());
                expression = std::move(*parsed);
                return true;
            },
            [](const Expression& expression) {
                return expression.empty() ? Json() : Json(expression.text);
            },
            always({Form::Type::formula})};
}

Codec<Amount> PackNames::amount(int least, int most) const {
    const Codec<int> number = whole(least, most);
    return {[number, formula = condition()](const Node& node, std::string_view key, Amount& amount,
                                            Reader& reader) {
                amount = 0;
                return node.type == Node::Type::text && !number_in(node)
                           ? formula.read(node, key, amount.formula, reader)
                           : number.read(node, key, amount.fixed, reader);
            },
            [](const Amount& amount) {
                return amount.formula.empty() ? Json(amount.fixed) : Json(amount.formula.text);
            },
            [number](const Amount& usual) {
                Form form = number.form(usual.fixed);
                form.type = Form::Type::formula;
                return form;
            }};
}

bool is_property_word(std::string_view word) {
    return built_in_lexicon().properties.contains(word);
}
bool is_ground_word(std::string_view word) {
    return built_in_lexicon().tests.at("on").contains(word);
}

bool is_value_word(std::string_view word) {
    const Lexicon& words = built_in_lexicon();
    return is_reserved_word(word) || words.values.contains(word) ||
           words.relations.contains(word) || words.tests.contains(word) ||
           (word.front() >= '0' && word.front() <= '9');
}

}  // namespace sortie::grid
