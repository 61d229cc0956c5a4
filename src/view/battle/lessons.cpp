#include "view/battle/lessons.hpp"

#include "base/translation.hpp"
#include "engine/language.hpp"
#include "view/menus/battle_picker.hpp"
#include "view/progress.hpp"
#include "view/ruleset_view.hpp"

namespace sortie {

namespace {

struct LessonOffer {
    std::string progress_id;
    BattleOffer offer;
};

/// Those of all the host's packs, in order.
std::vector<LessonOffer> lessons_of(Host& host) {
    std::vector<LessonOffer> all;
    for (const Pack& pack : host.packs()) {
        const std::vector<Labelled> lessons = pack.boards("lessons");
        for (std::size_t i = 0; i < lessons.size(); ++i) {
            const std::string id = progress_key(host, *pack, "lesson", lessons[i].id);
            all.push_back({id,
                           {*open_board(pack, "lessons", lessons[i].id, 0), host.has_completed(id),
                            [&host, pack, i] { host.show(lesson_screen(host, pack, i)); }}});
        }
    }
    return all;
}

}  // namespace

std::unique_ptr<Screen> lessons_screen(Host& host) {
    std::vector<BattleOffer> offers;
    for (LessonOffer& lesson : lessons_of(host)) offers.push_back(std::move(lesson.offer));
    return battle_picker(host,
                         {game_title(), tr("Each takes a minute or two."), tr("Learn to play")},
                         std::move(offers));
}

std::unique_ptr<Screen> lesson_screen(Host& host, const Pack& pack, std::size_t index) {
    return RulesetView::named(pack->ruleset).lesson_screen(host, pack, index);
}

void reopen_lesson(Host& host, const std::string& id) {
    const Pack& pack = host.packs().front();
    const auto index = find_by_id("lesson", pack.boards("lessons"), id);
    if (!index) return host.open_title();
    host.show(lesson_screen(host, pack, *index));
    host.notify(tr("the pack is reloaded, and the lesson starts again"));
}

std::function<void()> complete_lesson(Host& host, const Pack& pack, const std::string& id) {
    const std::string key = progress_key(host, *pack, "lesson", id);
    host.complete(key);
    const std::vector<LessonOffer> all = lessons_of(host);
    const auto own = std::find_if(all.begin(), all.end(),
                                  [&](const LessonOffer& each) { return each.progress_id == key; });
    return all.end() - own < 2 ? nullptr : own[1].offer.open;
}

}  // namespace sortie
