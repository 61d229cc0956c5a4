#include "apps/game/app.hpp"
#include "apps/game/fault_screen.hpp"
#include "apps/game/pack_assets.hpp"
#include "base/translation.hpp"
#include "engine/carry_over.hpp"

// The part of `App` that follows a pack as it is edited.

namespace sortie {

void App::use_own_pack() {
    const Pack* pack = own_pack();
    pack != nullptr ? apply_pack_assets(window_, *pack) : clear_pack_assets(window_, packs_);
    apply_language();
    sound_.use(pack != nullptr ? (*pack)->presentation : Presentation());
}

void App::watch_pack() {
    constexpr float seconds_between_looks = 0.2F;
    if (storage_.watcher == nullptr || age_ - looked_at_ < seconds_between_looks) return;
    looked_at_ = age_;
    if (!storage_.watcher->has_settled_on_change()) return;
    auto pack = storage_.watcher->read();
    pack ? adopt(std::move(*pack)) : show_faults(pack.error());
}

void App::show_faults(Faults faults) {
    settle();
    faults_ = std::move(faults);
    quiet_for_ = 0;
    notices_.clear();
    if (!is_fault_screen(top())) push(fault_screen(*this, faults_));
    play(Sound::warning);
    settle();
}

void App::adopt(Pack pack) {
    settle();
    const Reopening reopen = screens_.first().reopening();
    // The open screens refer to the old packs, which must last until those are gone.
    const std::vector<Pack> old = std::exchange(packs_, {});
    packs_.push_back(std::move(pack));
    faults_.clear();
    quiet_for_ = 0;
    use_own_pack();

    if (battle() != nullptr) {
        auto carried = carry_over(*battle(), old.front(), packs_.front());
        reload_account_ = carried ? carried->account : tr("the battle is no longer in it");
        if (carried) open_->game = std::move(carried->battle);
        if (!carried) open_.reset();
    }
    notices_.clear();
    reopen ? reopen() : open_title();
    if (notices_.waiting().empty()) notify(tr("the pack is reloaded"));
    settle();
    screens_.skip_wipe();
}

void App::reopen_battle() {
    battle() != nullptr ? show_game() : open_title();
    pop();  // A briefing would hide what was edited, after every save.
            // TRANSLATORS: {account} is a clause, such as "the battle starts again".
    notify(tr("the pack is reloaded, and {account}", {{"account", reload_account_}}));
}

}  // namespace sortie
