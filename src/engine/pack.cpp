#include "engine/pack.hpp"

#include "engine/ruleset.hpp"
#include "engine/words.hpp"
#include "schema/fields.hpp"

namespace sortie {

namespace {

/// False for a newer format, whose other keys would only be misread.
bool read_format(const Node& root, Reader& reader) {
    const Node* format = root.find("format");
    if (format == nullptr) return true;
    const auto number = number_in(*format);
    const bool is_whole = number && number->is_whole();
    if (is_whole && number->whole() > pack_format) {
        return reader.fault(format->place,
                            "'format' " + format->describe() +
                                " is newer than this version of Sortie, which reads format 1");
    }
    if (!is_whole || number->whole() < 1) reader.mismatch(*format, "format", "1");
    return true;
}

const AnyRuleset& first_ruleset() { return AnyRuleset::named(AnyRuleset::names().front()); }

}  // namespace

AnyBattle::AnyBattle(std::string_view ruleset, std::any match)
    : match_(AnyRuleset::named(ruleset).wrap(std::move(match))) {}

Pack::Pack() {
    Reader ignored;
    *this = first_ruleset().read_pack({}, ignored);
}

std::vector<Labelled> Pack::boards(std::string_view table) const {
    return AnyRuleset::named(pack_->ruleset).boards(*this, table);
}

Pack read_pack(const Node& root, Reader& reader) {
    if (!read_format(root, reader)) return {};
    const std::vector<std::string_view> names = AnyRuleset::names();
    const Node* ruleset = root.find("ruleset");
    if (const auto index =
            ruleset != nullptr ? reader.choice(*ruleset, "ruleset", names) : std::nullopt)
        return AnyRuleset::named(names[*index]).read_pack(root, reader);

    // Without a ruleset only the top-level keys can be judged.
    Table<Pack> keys;
    for (const std::string_view name : names) {
        for (const Form& key : pack_form(name).parts)
            keys.push_back(unstored<Pack>(
                key.key, key.is_required && name == names.front() ? required : optional, key.help));
    }
    Pack nothing;
    read_fields(keys, root, "pack", nothing, reader);
    return nothing;
}

const Form& pack_form(std::string_view ruleset) {
    const AnyRuleset* found = AnyRuleset::find(folded(ruleset));
    return (found != nullptr ? *found : first_ruleset()).form();
}

Result<AnyBattle> open_board(const Pack& pack, std::string_view table, const std::string& id,
                             std::uint64_t seed) {
    const auto index = find_by_id(table.substr(0, table.size() - 1), pack.boards(table), id);
    if (!index) return Error{"no-encounter", index.error().message};
    return AnyRuleset::named(pack->ruleset).open(pack, table, *index, seed);
}

Result<AnyBattle> open_battle(const Pack& pack, const std::optional<std::string>& encounter,
                              std::uint64_t seed) {
    const std::vector<Labelled> all = pack.boards("encounters");
    auto battle = all.empty()
                      ? Error{"no-encounter", "the pack has no encounters"}
                      : open_board(pack, "encounters", encounter.value_or(all.front().id), seed);
    if (battle || !encounter) return battle;
    auto layout = open_board(pack, "layouts", *encounter, seed);
    return layout ? std::move(layout) : std::move(battle);
}

}  // namespace sortie
