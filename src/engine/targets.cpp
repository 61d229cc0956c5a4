#include "engine/targets.hpp"

namespace sortie {
namespace {

Codec<std::string> id_among(const Names& names) {
    return {[=](const Node& node, std::string_view key, std::string& id, Reader& reader) {
                const auto index = names.read(node, key, reader);
                if (index) id = names[*index];
                return index.has_value();
            },
            [](const std::string& id) { return id.empty() ? Json() : Json(id); },
            always(names.form())};
}

bool speaks_of_battles(const BalanceTarget& target) {
    return target.play == GameKind::battles || !target.encounter.empty() ||
           target.each == TargetSplit::encounter;
}

bool speaks_of_runs(const BalanceTarget& target) {
    return target.play == GameKind::runs || !target.squad.empty() || !target.region.empty() ||
           !target.difficulty.empty() || (target.each && target.each != TargetSplit::encounter);
}

bool has_entries(const Node& root, std::string_view catalogue) {
    const Node* entries = root.find(catalogue);
    return entries != nullptr && !entries->children.empty();
}

/// Empty if its keys fit together.
std::string flaw_in(const BalanceTarget& target, const Node& node, const Node& root) {
    const auto has = [&](std::string_view key) { return node.find(key) != nullptr; };
    const bool has_limit = has("at_least") || has("at_most");
    if (!has("wins") && !has_limit && !has("spread"))
        return "needs 'wins', 'at_least', 'at_most' or 'spread'";
    if (has("wins") && has_limit) return "takes 'wins', or 'at_least' and 'at_most', but not both";
    if (has("within") && !has("wins")) return "has 'within', which needs 'wins'";
    if (target.at_least.value_or(0) > target.at_most.value_or(100))
        return "has an 'at_least' that is above its 'at_most'";
    if (has("spread") && !has("each"))
        return "has 'spread', which needs 'each' to say what is compared";
    if (target.each && has(keyword(*target.each)))
        return "cannot be about each " + std::string(keyword(*target.each)) + " and about only one";
    if (speaks_of_battles(target) && speaks_of_runs(target))
        return "mixes keys for single battles with keys for runs";
    if (target.kind_in(root) == GameKind::runs)
        return has_entries(root, "regions") ? "" : "is about runs, and the pack has no regions";
    return has_entries(root, "encounters") || has("encounter")
               ? ""
               : "is about battles, and the pack has no encounters";
}

}  // namespace

GameKind BalanceTarget::kind_in(const Node& root) const {
    const bool is_of_runs =
        speaks_of_runs(*this) || (!speaks_of_battles(*this) && has_entries(root, "regions"));
    return is_of_runs ? GameKind::runs : GameKind::battles;
}

Codec<std::vector<BalanceTarget>> balance_targets(const Node& root, bool may_have_runs) {
    using T = BalanceTarget;
    const auto id_in = [&](std::string_view what, std::string_view catalogue) {
        return id_among(Names(what).add_keys(root.find(catalogue)));
    };
    const auto percent = maybe(whole(0, 100));
    Names boards(may_have_runs ? "encounter or layout" : "encounter");
    boards.add_keys(root.find("encounters")).add_keys(root.find("layouts"));
    Table<T> fields{
        field("bot", &T::bot, one_of<Bot>(), optional, "who plays"),
        field("wins", &T::wins, percent, optional, "the win rate to aim at, in percent"),
        field("within", &T::within, whole(1, 100), optional,
              "how many points the win rate may be from 'wins'"),
        field("at_least", &T::at_least, percent, optional, "the lowest win rate, in percent"),
        field("at_most", &T::at_most, percent, optional, "the highest win rate, in percent"),
        field("each", &T::each,
              maybe(may_have_runs ? one_of<TargetSplit>()
                                  : one_among<TargetSplit>({TargetSplit::encounter})),
              optional, "holds every one of these to the target, in place of their average"),
        field("spread", &T::spread, maybe(whole(1, 100)), optional,
              "how many points may lie between the easiest and the hardest of those"),
        field("encounter", &T::encounter, id_among(boards), optional, "plays only this battle")};
    if (may_have_runs) {
        fields.insert(
            fields.end(),
            {field("play", &T::play, maybe(one_of<GameKind>()), optional,
                   "what is played; runs, if the pack has them and no encounter is named"),
             field("squad", &T::squad, id_in("squad", "squads"), optional, "plays only this squad"),
             field("difficulty", &T::difficulty, id_in("difficulty", "difficulties"), optional,
                   "plays this one in place of the usual difficulty"),
             field("region", &T::region, id_in("region", "regions"), optional,
                   "counts only the runs that reach this region, and getting through it as a "
                   "win")});
    }
    const auto test = [&root](const Node& node, const T& target, Reader& reader) {
        if (node.type != Node::Type::table) return;
        if (const std::string flaw = flaw_in(target, node, root); !flaw.empty())
            reader.fault(node.key_place, "the target " + in_quotes(target.id) + " " + flaw);
    };
    return catalogue_of("the target", tested(table_of(fields), test));
}

std::vector<BalanceTarget> targets_of(const Node& root) {
    std::vector<BalanceTarget> targets;
    Reader reader;
    if (const Node* table = root.find("targets"))
        balance_targets(root, true).read(*table, "targets", targets, reader);
    return targets;
}

}  // namespace sortie
