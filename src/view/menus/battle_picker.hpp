#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "view/menus/dialog.hpp"

namespace sortie {

struct BattleOffer {
    AnyBattle battle;
    bool is_done = false;
    std::function<void()> open;
};

/// A card for each battle, with the focus on the first that is not done. `aside` is a button in the
/// top bar.
std::unique_ptr<Screen> battle_picker(Host& host, Heading heading, std::vector<BattleOffer> offers,
                                      std::optional<DialogButton> aside = std::nullopt);

}  // namespace sortie
