#include "editor/model/labels.hpp"

#include <map>

#include "base/text.hpp"

namespace sortie::editor::model {
namespace {

using Labels = std::map<std::string_view, std::string_view>;

/// For the keys that do not read well as words: by `KEY`, or for one table only, by `TABLE.KEY`.
const Labels& own_labels() {
    // clang-format off
    static const Labels labels{
        {"ap", "Action points"}, {"arena", "Arena size"}, {"art", "Picture"}, {"at", "Position"},
        {"chance", "Chance in %"}, {"deploy", "Deployment cells"}, {"dir", "Direction"},
        {"do", "Action"}, {"fire", "Cells on fire"}, {"fly_cost", "Cost to fly over"},
        {"fps", "Frames a second"}, {"heading", "Cargo heading"}, {"hp", "Hit points"},
        {"if", "Condition"}, {"intent", "Announced attack"}, {"like", "Based on"},
        {"lose", "Lost when"}, {"map", "Map size"}, {"max", "Maximum"}, {"moral", "Closing words"},
        {"move_cost", "Cost to enter"}, {"odds", "Outcomes"}, {"of", "Happens to"}, {"on", "When"},
        {"opening_plan", "Foes plan first"}, {"pool", "Shared AP"}, {"scrap", "Money"},
        {"smoke", "Cells in smoke"}, {"start", "Starts at"}, {"stat", "Number"},
        {"times", "Multiply by"}, {"to", "Applies to"}, {"unlock", "Unlocked by"},
        {"upgrades", "In place of"}, {"way", "Direction"}, {"win", "Won when"},
        {"within", "Within range"}, {"worth", "Worth to the AI"}, {"xp", "Experience"},
        {"zone", "Mission zone"}, {"abilities.ap", "Cost in AP"}, {"abilities.art", "Icon"},
        {"abilities.blast", "Blast radius"}, {"abilities.bump", "Bump damage"},
        {"abilities.if", "Usable if"}, {"abilities.offsets", "Aims only at"},
        {"abilities.sight", "Line of sight"}, {"abilities.target", "Can aim if"},
        {"abilities.uses", "Uses a battle"}, {"abilities.webs", "Webs its target"},
        {"achievements.if", "Earned when"}, {"ai.chasm", "Chasm kill"},
        {"ai.mission", "Block mission"}, {"ai.peril", "Stand in peril"},
        {"ai.status", "Status applied"}, {"bonuses.scrap", "Pay"}, {"bonuses.text", "In words"},
        {"brains.harm", "Own damage"}, {"brains.hold", "Hold objectives"},
        {"brains.kind", "Based on"}, {"brains.shun", "Keep away"}, {"brains.whim", "Randomness"},
        {"choices.cargo", "Cargo HP"}, {"choices.needs", "Needs, in words"},
        {"choices.salvage", "Gives the prize"}, {"counters.art", "Icon"},
        {"difficulties.arrivals", "Extra arrivals"}, {"difficulties.enemies", "Extra enemies"},
        {"difficulties.resets", "Turn resets"}, {"difficulties.scrap", "Extra pay"},
        {"effects.ap", "AP gained"}, {"effects.bump", "Can bump"}, {"effects.cause", "Counts as"},
        {"effects.hp", "HP regained"}, {"effects.neutral", "Joins no side"},
        {"effects.what", "May again"}, {"encounters.art", "Landscape"},
        {"encounters.goal", "Goal in words"}, {"encounters.turns", "Turn limit"},
        {"events.lines", "Conversation"}, {"explode.blast", "Blast radius"},
        {"hazards.at", "Cells"}, {"hazards.turn", "Strikes on turn"},
        {"intent.aside", "Cells to the right"}, {"intent.at", "Aims at"},
        {"layouts.berths", "Cargo cells"}, {"layouts.enemies", "Starting enemies"},
        {"layouts.lairs", "Enemy cells"}, {"layouts.waves", "Arrivals by turn"},
        {"pack.ai", "AI weights"}, {"pack.backdrop", "Menu backdrop"},
        {"pack.floor", "Arena floor"}, {"pack.icon", "Window icon"},
        {"pack.language", "Written in"}, {"pack.range_between", "Measure from"},
        {"pack.sheets", "Sprite sheets"}, {"pack.sounds", "Sound effects"},
        {"pack.text", "Wording"}, {"pack.wares", "Shop and upgrades"}, {"pieces.hp", "Starting HP"},
        {"pieces.keep", "Enemies' prey"}, {"pieces.target", "Mission target"},
        {"regions.art", "Landscape"}, {"regions.boss", "Boss layout"},
        {"regions.pay", "Battle pay"}, {"regions.pins", "Fixed stops"},
        {"regions.rows", "Rows of stops"}, {"regions.scatter", "Random terrain"},
        {"reinforcements.turn", "Arrives on turn"}, {"resources.art", "Icon"},
        {"rules.edge_bumps", "Edges bump"}, {"run.defeat_ends", "Defeat is final"},
        {"run.difficulty", "Usual difficulty"}, {"run.levels", "XP for levels"},
        {"run.lose_text", "Loss in words"}, {"run.mend", "Repair stop HP"},
        {"run.money", "Currency"}, {"run.relic_stock", "Relics in stock"},
        {"run.rest", "Rest event"}, {"run.scrap", "Starting money"}, {"run.slots", "Ability slots"},
        {"run.stock", "Shop stock"}, {"run.strip", "Repair stop pay"}, {"run.xp", "XP for a win"},
        {"squads.relics", "Starting relics"}, {"squads.units", "Members"}, {"statuses.art", "Icon"},
        {"statuses.guard", "Blocks damage"}, {"statuses.max_stacks", "Most stacks"},
        {"statuses.turns", "Lasts for turns"}, {"steps.do", "Waits for"},
        {"steps.point", "Points at"}, {"steps.say", "Text"}, {"terrain.cost", "Cost to cross"},
        {"tiles.letter", "Map letter"}, {"tiles.terrain", "Lies on"}, {"traits.art", "Icon"},
        {"units.cargo", "Is cargo"}, {"units.damage", "Shot damage"},
        {"units.explode", "Death blast"}, {"units.flying", "Flies"}, {"units.immune", "Immune to"},
        {"units.move", "Movement"}, {"units.pushable", "Can be pushed"},
        {"units.radius", "Body radius"}, {"units.range", "Shot range"},
        {"units.ward", "Shielded by"}, {"wares.ability", "Gives ability"},
        {"wares.armour", "Extra armour"}, {"wares.hp", "Extra HP"}, {"wares.if", "Offered if"},
        {"wares.move", "Extra movement"},
    };
    // clang-format on
    return labels;
}

/// The key of the catalogue, list or table that the field is in.
std::string table_of_field(const KeyPath& field) {
    if (field.size() == 1) return "pack";
    if (field.size() <= 3) return key_at(field, 0);
    const std::string above = key_at(field, field.size() - 2);
    const bool is_in_entry = above.empty() || key_at(field, field.size() - 3) == "counters";
    return is_in_entry ? key_at(field, field.size() - 3) : above;
}

/// The table whose fields this one shares.
std::string model_of_table(const std::string& table) {
    if (table == "lessons" || table == "layouts") return "encounters";
    if (table == "relics" || table == "perks") return "wares";
    if (table == "odds") return "choices";
    return table == "reinforcements" ? "pieces" : table;
}

}  // namespace

std::string label_of(const KeyPath& field) {
    std::string key = key_at(field, field.size() - 1);
    const std::string table = table_of_field(field);
    // The keys of these are names, and not settings.
    if (table != "sounds" && table != "icons" && table != "text") {
        const auto names = {table + "." + key, model_of_table(table) + "." + key, key};
        for (const std::string& name : names) {
            if (const auto own = own_labels().find(name); own != own_labels().end())
                return std::string(own->second);
        }
    }
    std::replace(key.begin(), key.end(), '_', ' ');
    return capitalised(key);
}

}  // namespace sortie::editor::model
