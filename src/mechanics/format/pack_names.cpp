#include "mechanics/format/pack_names.hpp"

#include "schema/decimal.hpp"

namespace sortie {

Lexicon common_lexicon() {
    Lexicon made;
    add_facts<Fact>(made.values, {{"turn", Fact::turn},
                                  {"stacks", Fact::stacks},
                                  {"amount", Fact::amount},
                                  {"dealt", Fact::dealt}});
    add_facts<Fact>(made.properties,
                    {{"hp", Fact::hp}, {"max_hp", Fact::unit_hp}, {"aiming", Fact::aiming}});
    add_facts<Fact>(made.relations, {{"allies", Fact::allies}, {"foes", Fact::foes}});
    for (const char* test : {"on", "is", "immune"}) made.tests[test] = {};
    return made;
}

PackNames::PackNames(const Vocabulary& vocabulary, Question on_tile)
    : ids_(std::make_shared<Ids>(Ids{vocabulary, on_tile})) {
    ids_->traits.add_built_in(vocabulary.traits);
    ids_->statuses.add_built_in(vocabulary.statuses);
    ids_->tiles.add_built_in(vocabulary.tiles);
}

PackNames::PackNames(const Vocabulary& vocabulary, Question on_tile, const Node& pack)
    : PackNames(vocabulary, on_tile) {
    const Node* units = pack.find("units");
    ids_->units.add_keys(units);
    ids_->traits.add_keys(pack.find("traits"));
    ids_->statuses.add_keys(pack.find("statuses"));
    ids_->tiles.add_keys(pack.find("tiles"));
    ids_->counters.add_keys(pack.find("counters"));
    for (std::size_t i = 0; units != nullptr && i < units->children.size(); ++i) {
        if (same_word(units->children[i].text_at("cargo"), "true"))
            ids_->cargo.insert(folded(units->children[i].key));
    }
}

const Lexicon& PackNames::Ids::lexicon() {
    if (words) return *words;
    words = vocabulary.words;
    add_words(words->values, counters, Fact::counter);
    add_words(words->properties, statuses, Fact::status);
    add_words(words->properties, traits, Fact::trait);
    add_words(words->tests["on"], tiles, on_tile.kind, 1);
    add_words(words->tests["is"], units, Fact::unit);
    add_words(words->tests["immune"], statuses, Fact::immune_to_status);
    add_words(words->tests["immune"], tiles, Fact::immune_to_tile, 1);
    return *words;
}

Codec<UnitId> PackNames::unit() const { return reference<UnitId>(ids_->units); }
Codec<StatusId> PackNames::status() const { return reference<StatusId>(ids_->statuses); }
Codec<CounterId> PackNames::counter() const { return reference<CounterId>(ids_->counters); }

Codec<TraitId> PackNames::trait() const {
    Codec<TraitId> codec = reference<TraitId>(ids_->traits);
    codec.form = always(Names("trait").form());  // A unit has keys for the standard ones.
    return codec;
}

Codec<TileId> PackNames::tile() const {
    const std::size_t standard = vocabulary().tiles.size();
    Names own("tile");
    for (std::size_t i = standard; i < ids_->tiles.size(); ++i) own.add_id(ids_->tiles[i]);
    const Codec<UnitId> plain = reference<UnitId>(own);
    return {[=](const Node& node, std::string_view key, TileId& tile, Reader& reader) {
                UnitId id;
                const bool is_known = plain.read(node, key, id, reader);
                if (is_known) tile = static_cast<TileId>(id.index() + standard + 1);
                return is_known;
            },
            [=](const TileId& tile) {
                return plain.write(UnitId(static_cast<std::size_t>(tile) - standard - 1));
            },
            always(own.form())};
}

Codec<RuleSource> PackNames::status_or_tile() const {
    Names both("status or tile");
    for (const Names* names : {&ids_->statuses, &ids_->tiles}) {
        for (std::size_t i = 0; i < names->size(); ++i) both.add_id((*names)[i]);
    }
    const std::size_t statuses = ids_->statuses.size();
    const Codec<UnitId> plain = reference<UnitId>(both);
    Form form = ids_->statuses.form();
    form.source = both.form().source;
    for (const std::string_view tile : vocabulary().tiles) {
        if (std::count(form.words.begin(), form.words.end(), tile) == 0)
            form.words.emplace_back(tile);
    }
    return {[=](const Node& node, std::string_view key, RuleSource& source, Reader& reader) {
                UnitId id;
                if (!plain.read(node, key, id, reader)) return false;
                source = id.index() < statuses
                             ? RuleSource(StatusId(id.index()))
                             : RuleSource(RuleSource::Kind::tile, id.index() - statuses + 1);
                return true;
            },
            [=](const RuleSource& source) {
                const bool is_tile = source.kind == RuleSource::Kind::tile;
                return plain.write(UnitId(is_tile ? statuses + source.index - 1 : source.index));
            },
            always(form)};
}

Codec<UnitId> PackNames::unit_but_cargo() const {
    return tested(unit(), [ids = ids_](const Node& node, UnitId /*id*/, Reader& reader) {
        if (ids->cargo.contains(folded(node.text)))
            reader.fault(node.place, "the 'unit' " + in_quotes(node.text) +
                                         " is cargo, which cannot be summoned");
    });
}

Codec<Expression> expression_of(const SharedFunction<const Lexicon&()>& lexicon) {
    return {
        [lexicon](const Node& node, std::string_view key, Expression& expression, Reader& reader) {
            if (node.type != Node::Type::text)
                return reader.mismatch(node, key,
                                       R"(an expression in quotes, such as "self.hp > 1")");
            auto parsed = parse_expression(node.text, lexicon());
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

Codec<Amount> amount_of(const Codec<Expression>& formula, int least, int most) {
    const Codec<int> number = whole(least, most);
    return {
        [number, formula](const Node& node, std::string_view key, Amount& amount, Reader& reader) {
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

Codec<Expression> PackNames::condition() const {
    return expression_of([ids = ids_]() -> const Lexicon& { return ids->lexicon(); });
}

Codec<Amount> PackNames::amount(int least, int most) const {
    return amount_of(condition(), least, most);
}

Codec<Amount> PackNames::length(int least, int most) const {
    Codec<Amount> whole_metres = amount(least, most);
    if (!vocabulary().has_metres) return whole_metres;
    return {[=](const Node& node, std::string_view key, Amount& amount, Reader& reader) {
                const auto number = number_in(node);
                const std::int64_t millionths = number ? number->millionths_nearest() : 0;
                if (millionths % million == 0 || millionths < least * million ||
                    millionths > most * million)
                    return whole_metres.read(node, key, amount, reader);
                amount = static_cast<int>(millionths / million);
                amount.millionths = static_cast<int>(millionths % million);
                return true;
            },
            [=](const Amount& amount) {
                return amount.millionths == 0
                           ? whole_metres.write(amount)
                           : millionths_json(amount.fixed * million + amount.millionths);
            },
            [=](const Amount& usual) {
                Form form = whole_metres.form(usual);
                form.has_fractions = true;
                return form;
            }};
}

}  // namespace sortie
