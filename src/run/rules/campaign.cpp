#include "run/rules/campaign.hpp"

namespace sortie::run {
namespace {

void add_effects(std::vector<const RunEffect*>& all, const RunEffects& effects) {
    for (const RunEffect& effect : effects) all.push_back(&effect);
}

}  // namespace

RunEffects Choice::sure_effects() const {
    RunEffects all;
    if (scrap != 0) all.push_back({RunVerb::add, scrap});
    if (cargo != 0)
        all.push_back(
            {cargo > 0 ? RunVerb::repair : RunVerb::hit, std::abs(cargo), RunArea::cargo});
    if (salvage) all.push_back({RunVerb::prize});
    all.insert(all.end(), effects.begin(), effects.end());
    return all;
}

std::vector<const RunEffect*> Event::effects() const {
    std::vector<const RunEffect*> all;
    for (const Choice& choice : choices) {
        add_effects(all, choice.effects);
        for (const Consequence& each : choice.odds) add_effects(all, each.effects);
    }
    return all;
}

bool Event::offers_prize() const {
    const std::vector<const RunEffect*> all = effects();
    return std::any_of(choices.begin(), choices.end(),
                       [](const Choice& choice) { return choice.salvage; }) ||
           std::any_of(all.begin(), all.end(),
                       [](const RunEffect* effect) { return effect->verb == RunVerb::prize; });
}

std::vector<const RunEffect*> Campaign::effects() const {
    std::vector<const RunEffect*> all;
    for (const RunTrigger& trigger : terms.triggers) add_effects(all, trigger.effects);
    for (const Ware& ware : wares) {
        for (const RunTrigger& trigger : ware.triggers) add_effects(all, trigger.effects);
    }
    for (const Event& event : events) {
        for (const RunEffect* effect : event.effects()) all.push_back(effect);
    }
    return all;
}

const Resource& World::operator[](ResourceId which) const {
    // Its limit is far more than any pack can spend, and far less than would overflow.
    static const Resource scrap{{{"scrap", "scrap", ""}, "scrap"}, 0, 1'000'000'000, 1};
    const std::size_t number = (is_money(which) ? terms().money : which).index();
    return number == 0 ? scrap : campaign.resources[number - 1];
}

}  // namespace sortie::run
