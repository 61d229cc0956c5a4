#include "apps/game/app.hpp"
#include "apps/game/saves_screen.hpp"
#include "base/translation.hpp"
#include "run/view/records.hpp"
#include "storage/saves/games.hpp"
#include "view/menus/battle_card.hpp"
#include "view/progress.hpp"

// The part of `App` that opens games, keeps them saved, and offers them again.

namespace sortie {
namespace {

std::string continue_text(const Game& game) {
    const auto* run = std::get_if<run::Run>(&game);
    if (run == nullptr)
        return tr("Back to {battle}", {{"battle", std::get<AnyBattle>(game)->encounter().title()}});
    if (run->journey().is_over()) return tr("See how the run ended");
    return tr("Continue: {place}",
              {{"place", run->world().campaign.regions[run->journey().region].title()}});
}

}  // namespace

void App::open_game(OpenGame game) {
    if (open_) open_->slot.leave(open_->game);
    open_ = std::move(game);
    unsaved_told_at_.reset();
    if (!open_->notice.empty()) notify(std::exchange(open_->notice, {}));
    become(guest_of(open_->game));
    keep_game();
    show_game();
}

void App::open_battle(const AnyBattle& battle) {
    OpenGame fresh{battle, storage_.saves.new_slot(storage_.battle_file)};
    if (has_begun(fresh.game)) return open_game(std::move(fresh));
    const auto is_under_way = [&](const OpenGame& saved) {
        return saved.slot.pack_path() == fresh.slot.pack_path() && !is_over(saved.game) &&
               is_same_game(saved.game, fresh.game);
    };
    if (auto saved = storage_.saves.find(is_under_way, slot_prefix(fresh.game))) {
        notify(tr("you go on where you left off. To start again, choose Restart in the menu"));
        return open_game(std::move(*saved));
    }
    if (!storage_.battle_file.empty()) fresh.slot.start_from(fresh.game);
    open_game(std::move(fresh));
}

void App::start_run(run::Run run) { open_game({std::move(run), storage_.saves.new_slot()}); }

void App::go_on_with(OpenGame game) {
    const std::string pack = game.slot.pack_path();
    auto own =
        (own_pack() == nullptr || is_guest()) && !pack.empty() ? OwnGame::at(pack) : std::nullopt;
    if (!own) return open_game(std::move(game));
    switch_ = {std::move(*own), std::move(game), pressed_at_};
    close();
}

void App::continue_game(const SavedGame& saved) {
    auto game = saved.open();
    game ? go_on_with(std::move(*game)) : notify(game.error().message);
}

bool App::delete_game(const SavedGame& saved) {
    if (const auto error = saved.remove()) {
        notify(error->message);
        return false;
    }
    if (open_ && open_->slot.path() == saved.path) open_.reset();
    return true;
}

void App::keep(const AnyBattle& battle) {
    open_->game = battle;
    if (own_pack() != nullptr && battle->outcome() == "won")
        complete(encounter_key(*this, battle->encounter()));
    keep_game();
}

void App::keep_game() {
    constexpr float reminder_seconds = 120;
    if (const auto* run = std::get_if<run::Run>(&open_->game)) run::record_progress(*this, *run);
    const auto error = open_->slot.keep(open_->game);
    if (!error) return unsaved_told_at_.reset();
    // A failure that stays is told once in a while, not after every action.
    if (unsaved_told_at_ && age_ - *unsaved_told_at_ < reminder_seconds) return;
    unsaved_told_at_ = age_;
    notify(tr("saving failed, and you can play on: {reason}", {{"reason", error->message}}));
}

std::vector<DialogButton> App::saved_game_buttons() {
    std::vector<DialogButton> buttons;
    const auto belongs = [this](const Game& game) {
        return !is_guest() || guest_of(game) == guest_titled(guest_.front()->written_title());
    };
    const auto can_go_on = [&](const OpenGame& saved) {
        return (is_run(saved.game) || !is_over(saved.game)) && belongs(saved.game);
    };
    // The open game may be in a file that the player named, or not saved at all.
    if (open_ && has_begun(open_->game) && !is_over(open_->game) && belongs(open_->game)) {
        buttons.push_back({continue_text(open_->game), "end-turn", [this] { show_game(); }});
    } else if (auto last = storage_.saves.find(can_go_on)) {
        buttons.push_back({continue_text(last->game), "end-turn",
                           [this, last = std::move(*last)] { go_on_with(last); }});
    }
    if (const std::size_t count = storage_.saves.list().size(); count > 0 && !is_guest())
        buttons.push_back(
            {tr("Saved games ({number})", {{"number", count}}), "save", [this] { open_saves(); }});
    return buttons;
}

void App::open_saves() {
    std::vector<ListedGame> games;
    for (SavedGame& saved : storage_.saves.list()) games.push_back({std::move(saved)});
    std::vector<DialogButton> extras;
    if (Browser* page = storage_.browser) {
        extras = {{tr("Open a file"), "up", [page] { page->choose_file(); }},
                  {tr("Download progress"), "down", [this, page] {
                       page->download("progress.json", storage_.profile.progress_text());
                   }}};
        if (battle() != nullptr && is_over(open_->game))
            extras.push_back({tr("Download last battle"), "down",
                              [this] { download(*this, "battle", open_->game); }});
    }
    show(saves_screen(*this, std::move(games), std::move(extras)));
}

}  // namespace sortie
