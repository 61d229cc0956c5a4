#pragma once

#include "apps/game/hidden_game.hpp"
#include "apps/game/own/duel.hpp"
#include "platform/fitting.hpp"
#include "support/files.hpp"
#include "support/media.hpp"

namespace sortie::testing {

/// The game of a pack on disk, in a window that nobody sees.
class OwnPack : public HiddenGame {
protected:
    static constexpr std::uint32_t magenta = 0xff00ff;
    static constexpr std::uint32_t lime = 0x00ff00;

    OwnPack() { folder.write("hero.png", plain_png(4, 4, magenta)); }

    void start(const std::string& toml) {
        folder.write("pack.toml", toml);
        auto pack = watcher_.read();
        if (!pack) throw std::runtime_error(fault_list(pack.error()));
        Storage storage;
        storage.watcher = &watcher_;
        launch(std::move(storage), {std::move(*pack)});
    }

    /// Saves a file, and lets the game look twice.
    void edit(const std::string& name, const std::string& bytes) const {
        folder.write(name, bytes);
        player().wait(1);
    }

    platform::Pixels screenshot() const {
        app().draw(window().begin_frame());
        return master_of(platform::OwnImage{std::make_shared<const std::string>(*window().png())},
                         1);
    }

    /// Of a frame's pixels, how many are of this colour.
    int count_of(std::uint32_t colour) const {
        const platform::Pixels frame = screenshot();
        int count = 0;
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) {
                const platform::Pixels::Rgba& pixel = frame.at(x, y);
                count += (pixel[0] * 256U + pixel[1]) * 256U + pixel[2] == colour ? 1 : 0;
            }
        }
        return count;
    }

    ScratchFolder folder;

private:
    PackWatcher watcher_{folder.path()};
};

}  // namespace sortie::testing
