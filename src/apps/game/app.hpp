#pragma once

#include <memory>
#include <optional>
#include <string>

#include "apps/game/notices.hpp"
#include "apps/game/screen_stack.hpp"
#include "apps/game/sound_system.hpp"
#include "apps/game/start.hpp"
#include "engine/language.hpp"
#include "platform/window.hpp"
#include "storage/profile.hpp"
#include "view/double_press.hpp"
#include "view/host.hpp"
#include "view/menus/dialog.hpp"

namespace sortie {

/// Where the game keeps things. By default, nowhere.
struct Storage {
    Profile profile = {};
    SavedGames saves = {};
    std::string battle_file = {};  ///< For the battles that the player opens, if it is not empty.
    /// For a pack that is a whole game: its progress, in place of the profile's.
    std::optional<Profile> progress = {};
    PackWatcher* watcher = nullptr;
    Browser* browser = nullptr;                      ///< In a web page.
    std::vector<std::string> system_languages = {};  ///< The most wanted first.
    std::string language = {};  ///< In place of the setting, until the player changes that.
};

/// A pack on disk or a saved game of one, chosen among the shipped ones. It goes on as that pack's
/// game, with its look and its progress.
struct PackSwitch {
    OwnGame own;
    Start start;
    ui::Vec2 pressed_at;  ///< By the click that chose it, which may be the first of two.
};

std::vector<Pack> shipped_packs();

/// The game in a window: its screens, its input and sound, and what it keeps. With one pack, it is
/// that pack's whole game.
class App final : public Host {
public:
    /// `pressed_at` is that of a `PackSwitch`.
    App(platform::Window& window, std::vector<Pack> packs, Storage storage, Start start,
        ui::Vec2 pressed_at = platform::nowhere);

    /// Lets time pass, takes input, and draws unless it is at rest. It never waits.
    void frame(float seconds);
    bool is_open() const { return is_open_; }
    std::optional<PackSwitch> take_pack_switch() { return std::exchange(switch_, {}); }
    /// Whether nothing will change until there is input.
    bool is_at_rest() const;

    // The parts of a frame.
    void advance(float seconds);
    void take_input();
    void handle(const platform::Input& input);
    void draw(ui::Canvas& canvas) const;
    /// Opens the speaker and the pads the first time. A game that is hidden is silent.
    void attend_devices(bool is_hidden);

    /// Becomes the game of this pack, and goes on from where it was as far as it can.
    void adopt(Pack pack);
    /// Tells of a broken edit, until the next pack is adopted.
    void show_faults(Faults faults);

    /// Plays a copy of a save of either kind, or adds the progress in a file to the player's.
    void open_file(const std::string& path);
    /// Another tab has changed what is stored, or the page has only now been able to read it.
    void follow_storage();
    /// Draws again, though there has been no input.
    void wake() { quiet_for_ = 0; }
    void follow_full_screen(bool is_on);
    /// Opens the run's seed or the puzzle that a web address's query carries, if any.
    void follow_link(std::string_view query);

    const Screen& top() const { return screens_.top(); }
    const Notices& notices() const { return notices_; }
    /// The last game that was opened, if that is a single battle.
    const AnyBattle* battle() const {
        return open_ ? std::get_if<AnyBattle>(&open_->game) : nullptr;
    }

    void show(std::unique_ptr<Screen> screen) override;
    void push(std::unique_ptr<Screen> screen) override { screens_.push(std::move(screen)); }
    void pop() override { screens_.pop(); }
    void close() override { is_open_ = false; }

    void open_title() override;
    void open_battle(const AnyBattle& battle) override;
    void reopen_battle() override;
    void choose_squad(std::shared_ptr<const run::World> world, std::uint64_t seed) override;
    void start_run(run::Run run) override;
    void show_run() override;
    Browser* browser() const override { return storage_.browser; }
    void open_saves() override;
    void continue_game(const SavedGame& saved) override;
    bool delete_game(const SavedGame& saved) override;
    void keep(const AnyBattle& battle) override;
    void keep_run() override { keep_game(); }

    const std::vector<Pack>& packs() const override { return guest_.empty() ? packs_ : guest_; }
    const std::vector<Pack>& guests() const override { return guests_; }
    bool is_guest() const override { return !guest_.empty(); }
    void visit(const Pack* guest) override;
    std::string link_in(const std::string& game, const std::string& query) const override;
    const Settings& settings() const override { return storage_.profile.settings(); }
    const std::string& language() const override { return language_; }
    std::vector<std::string> languages() const override { return languages_of(voices()); }
    void change(const Settings& settings) override;
    bool has_completed(const std::string& id) const override {
        return progress().has_completed(id);
    }
    void complete(const std::string& id) override;
    const std::vector<PastRun>& past_runs() const override { return progress().past_runs(); }
    void remember(const PastRun& run) override;

    const Controls& controls() const override { return controls_; }
    void ignore_double_press() override { double_press_.arm(pressed_at_); }
    void play(Sound sound) override { sound_.play(sound); }
    void notify(const std::string& text) override { notices_.add(text); }
    float clock() const override { return clock_; }

private:
    const Profile& progress() const {
        return storage_.progress ? *storage_.progress : storage_.profile;
    }
    Profile& progress() { return storage_.progress ? *storage_.progress : storage_.profile; }
    /// The guest whose pictures the game names, or null.
    const Pack* guest_of(const Game& game) const;
    const Pack* guest_titled(std::string_view title) const;
    /// Takes on the guest's look, words and progress, or with null, Sortie's own.
    void become(const Pack* guest);
    void open_game(OpenGame game);
    void go_on_with(OpenGame game);
    void show_game();
    void keep_game();
    /// For a title screen: to go on with the last game, and to list them all.
    std::vector<DialogButton> saved_game_buttons();
    /// Whether this is the shipped game, on a desktop.
    bool may_open_packs() const;
    void list_own_packs();
    void open_own_pack(const std::string& path);
    void deliver(const Input& input);
    void deliver_touch(const platform::Input& input);
    void set_full_screen(bool is_on);
    void settle();
    void apply_look() const;
    Voices voices() const;
    void apply_language();
    void use_own_pack();
    void watch_pack();
    /// How fast idle motion runs, from 1 down to 0 as the player stays away.
    float idle_speed() const;

    platform::Window& window_;
    std::vector<Pack> packs_;
    std::vector<Pack> guests_;
    std::vector<Pack> guest_;  ///< Just the one that is being played, if any is.
    Storage storage_;
    Controls controls_;
    DoublePressGuard double_press_;
    SoundSystem sound_;
    Notices notices_;
    std::optional<OpenGame> open_;  ///< It stays when the player goes to the menus.
    std::optional<PackSwitch> switch_;
    Faults faults_;
    ScreenStack screens_;         ///< After what its screens refer to.
    std::string reload_account_;  ///< What became of the battle when the pack was last adopted.
    std::optional<std::string> link_;  ///< What the page was last told.
    std::string language_;
    Mood mood_;
    ui::Vec2 mouse_ = platform::nowhere;
    ui::Vec2 pressed_at_ = platform::nowhere;  ///< By the last click or tap.
    float clock_ = 0;
    float age_ = 0;
    float quiet_for_ = 0;
    float looked_at_ = 0;
    std::optional<float> unsaved_told_at_;
    bool is_at_title_ = false;
    bool has_devices_ = false;
    bool is_open_ = true;
};

}  // namespace sortie
