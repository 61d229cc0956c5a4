#include <nlohmann/json.hpp>

#include "apps/game/app.hpp"
#include "base/text.hpp"

// The part of `App` that plays a shipped pack as a game of its own.

namespace sortie {

const Pack* App::guest_titled(std::string_view title) const {
    for (const Pack& guest : guests_) {
        if (same_word(guest->written_title(), title)) return &guest;
    }
    return nullptr;
}

const Pack* App::guest_of(const Game& game) const {
    if (const auto* run = std::get_if<run::Run>(&game))
        return guest_titled(run->world().written_title());
    if (guests_.empty()) return nullptr;
    // A battle does not say which pack it is from.
    const std::string text = json_text(std::get<AnyBattle>(game)->pack_json());
    const auto count_named = [&](const Pack& pack) {
        const auto& files = pack->presentation.files;
        return std::count_if(files.begin(), files.end(), [&](const auto& file) {
            return text.find(json_text(file.first)) != std::string::npos;
        });
    };
    const Pack* best = &packs_.front();
    bool is_of_guest = false;
    for (const auto* list : {&packs_, &guests_}) {
        for (const Pack& pack : *list) {
            if (count_named(pack) <= count_named(*best)) continue;
            best = &pack;
            is_of_guest = list == &guests_;
        }
    }
    return is_of_guest ? best : nullptr;
}

void App::become(const Pack* guest) {
    if (guest == nullptr ? guest_.empty() : !guest_.empty() && &*guest_.front() == &**guest) return;
    guest_.clear();
    if (guest != nullptr) guest_.push_back(*guest);
    use_own_pack();
}

void App::visit(const Pack* guest) {
    become(guest);
    open_title();
}

std::string App::link_in(const std::string& game, const std::string& query) const {
    if (guest_titled(game) == nullptr) return query;
    return "game=" + folded(game) + (query.empty() ? "" : "&" + query);
}

}  // namespace sortie
