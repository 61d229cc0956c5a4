#include "run/format/run_names.hpp"

namespace sortie::run {
namespace {

constexpr auto built_in_resources = keyword_list("scrap");
constexpr std::array ware_kinds{WareKind::ware, WareKind::relic, WareKind::perk};

Lexicon make_run_lexicon() {
    using F = RunFact;
    Lexicon made;
    add_facts<Fact>(made.values, {{"amount", Fact::amount}, {"scrap", Fact::counter}});
    add_facts<F>(made.values, {{"relics", F::relics},
                               {"members", F::members},
                               {"cargo_hp", F::cargo_hp},
                               {"max_cargo_hp", F::full_cargo_hp},
                               {"region", F::region},
                               {"row", F::row},
                               {"difficulty", F::difficulty},
                               {"won", F::won},
                               {"lost", F::lost},
                               {"elite", F::elite},
                               {"boss", F::boss},
                               {"battles", F::battles},
                               {"kills", F::kills},
                               {"turns", F::turns},
                               {"bonuses", F::bonuses},
                               {"wrecks", F::wrecks},
                               {"cargo_lost", F::cargo_lost},
                               {"battle_kills", F::battle_kills},
                               {"battle_turns", F::battle_turns},
                               {"battle_wrecks", F::battle_wrecks},
                               {"battle_damage", F::battle_damage}});
    add_facts<Fact>(made.properties, {{"hp", Fact::hp}, {"max_hp", Fact::unit_hp}});
    add_facts<F>(made.properties, {{"move", F::move}, {"level", F::level}, {"xp", F::xp}});
    add_words(made.properties, keyword_list("squad", "cargo"), Fact::side);
    made.tests["is"] = {};
    return made;
}

}  // namespace

const Lexicon& run_lexicon() {
    static const Lexicon words = make_run_lexicon();
    return words;
}

std::string_view table_key(WareKind kind) {
    return keyword_list("wares", "relics", "perks")[static_cast<std::size_t>(kind)];
}

RunNames::RunNames(const grid::Content& content) : ids_(std::make_shared<Ids>(Ids{content})) {
    ids_->resources.add_built_in(built_in_resources);
}

RunNames::RunNames(const grid::Content& content, const Node& pack) : RunNames(content) {
    for (const WareKind kind : ware_kinds)
        ids_->wares[static_cast<std::size_t>(kind)].add_keys(pack.find(table_key(kind)));
    ids_->resources.add_keys(pack.find("resources"));
    ids_->layouts.add_keys(pack.find("layouts"));
    ids_->events.add_keys(pack.find("events"));
    ids_->speakers.add_keys(pack.find("speakers"));
    ids_->achievements.add_keys(pack.find("achievements"));
    ids_->squads.add_keys(pack.find("squads"));
    ids_->difficulties.add_keys(pack.find("difficulties"));
}

RunNames::RunNames(const grid::Content& content, const Campaign& campaign) : RunNames(content) {
    for (const Ware& ware : campaign.wares)
        ids_->wares[static_cast<std::size_t>(ware.kind)].add_id(ware.id);
    ids_->resources.add(campaign.resources);
    ids_->layouts.add(campaign.layouts);
    ids_->events.add(campaign.events);
    ids_->speakers.add(campaign.speakers);
    ids_->achievements.add(campaign.achievements);
    ids_->squads.add(campaign.squads);
    ids_->difficulties.add(campaign.difficulties);
}

std::size_t RunNames::Ids::first_of(WareKind kind) const {
    std::size_t first = 0;
    for (std::size_t i = 0; i < static_cast<std::size_t>(kind); ++i) first += wares[i].size();
    return first;
}

const Lexicon& RunNames::Ids::lexicon() {
    if (words) return *words;
    words = run_lexicon();
    add_words(words->values, resources, Fact::counter);
    for (const WareKind kind : ware_kinds) {
        const Names& names = wares[static_cast<std::size_t>(kind)];
        if (kind == WareKind::relic)
            add_words(words->values, names, RunFact::relic, first_of(kind));
        add_words(words->properties, names, RunFact::fitting, first_of(kind));
    }
    add_words(words->values, squads, RunFact::squad);
    // A trait that shares a ware's id is most likely the one that the ware gives.
    add_words(words->properties, Names("trait").add(content.traits), Fact::trait);
    add_words(words->tests["is"], Names("unit").add(content.units), Fact::unit);
    return *words;
}

Codec<WareId> RunNames::ware(WareKind kind) const {
    const Names& names = ids_->wares[static_cast<std::size_t>(kind)];
    const Codec<WareId> own = reference<WareId>(names);
    const std::size_t first = ids_->first_of(kind);
    return {[=](const Node& node, std::string_view key, WareId& id, Reader& reader) {
                const bool is_known = own.read(node, key, id, reader);
                if (is_known) id = WareId(first + id.index());
                return is_known;
            },
            [=, end = first + names.size()](const WareId& id) {
                const bool is_own = id.index() >= first && id.index() < end;
                return is_own ? own.write(WareId(id.index() - first)) : Json();
            },
            own.form};
}

Codec<Expression> RunNames::condition() const {
    return expression_of([ids = ids_]() -> const Lexicon& { return ids->lexicon(); });
}

}  // namespace sortie::run
