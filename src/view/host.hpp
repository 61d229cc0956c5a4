#pragma once

#include <memory>
#include <string>
#include <vector>

#include "audio/sounds.hpp"
#include "engine/battle.hpp"
#include "engine/pack.hpp"
#include "storage/past_run.hpp"
#include "view/browser.hpp"
#include "view/prompts.hpp"
#include "view/screen.hpp"

namespace sortie {

using audio::Sound;
struct SavedGame;
namespace run {
class Run;
struct World;
}  // namespace run

/// What a screen may ask of the application. A change of screen waits until the input is handled.
class Host {
public:
    virtual ~Host() = default;

    /// In place of all that are open.
    virtual void show(std::unique_ptr<Screen> screen) = 0;
    virtual void push(std::unique_ptr<Screen> screen) = 0;
    virtual void pop() = 0;
    virtual void close() = 0;

    virtual void open_title() = 0;
    /// If the battle has not begun and the same one is saved under way, it goes on with that.
    virtual void open_battle(const AnyBattle& battle) = 0;
    /// Opens the battle that was last kept, now carried over to a new version of its pack.
    virtual void reopen_battle() = 0;
    virtual void choose_squad(std::shared_ptr<const run::World> world, std::uint64_t seed) = 0;
    virtual void start_run(run::Run run) = 0;
    /// Opens the screen for the stage that the run is at.
    virtual void show_run() = 0;

    /// Null on the desktop.
    virtual Browser* browser() const = 0;
    virtual void open_saves() = 0;
    virtual void continue_game(const SavedGame& saved) = 0;
    /// False if it is still there.
    virtual bool delete_game(const SavedGame& saved) = 0;

    // These save the open game as it now is, and tell the player if that fails.
    virtual void keep(const AnyBattle& battle) = 0;
    virtual void keep_run() = 0;

    /// Those that the title screen offers.
    virtual const std::vector<Pack>& packs() const = 0;
    /// The pack whose whole game this is. Null in the shipped game, which has several.
    const Pack* own_pack() const { return packs().size() == 1 ? packs().data() : nullptr; }
    /// The shipped games that have a title screen and a look of their own. They are not in `packs`.
    virtual const std::vector<Pack>& guests() const = 0;
    /// Whether the game is now one of those, as the `own_pack`.
    virtual bool is_guest() const = 0;
    /// Opens the title screen of one of them, or with null, Sortie's.
    virtual void visit(const Pack* guest) = 0;
    /// The query, with the name of its game if that is the `written_title` of a guest.
    virtual std::string link_in(const std::string& game, const std::string& query) const = 0;
    virtual const Settings& settings() const = 0;
    /// The code of the language in use, and of all that can be chosen.
    virtual const std::string& language() const = 0;
    virtual std::vector<std::string> languages() const = 0;
    virtual void change(const Settings& settings) = 0;
    virtual bool has_completed(const std::string& id) const = 0;
    virtual void complete(const std::string& id) = 0;
    virtual const std::vector<PastRun>& past_runs() const = 0;
    virtual void remember(const PastRun& run) = 0;

    virtual const Controls& controls() const = 0;
    Prompts prompts() const { return Prompts(controls()); }
    /// The last press has changed what the next would mean, so a double one counts once. A change
    /// of screen needs no such call.
    virtual void ignore_double_press() = 0;
    virtual void play(Sound sound) = 0;
    virtual void notify(const std::string& text) = 0;
    /// The seconds that idle motion goes by. They stand still at rest, and with reduced motion.
    virtual float clock() const = 0;
};

}  // namespace sortie
