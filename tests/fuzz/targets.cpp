#include "fuzz/targets.hpp"

#include <array>

namespace sortie::testing {

std::span<const FuzzTarget> fuzz_targets() {
    static const std::array all{packs_target(),    scripts_target(), expressions_target(),
                                edits_target(),    media_target(),   notation_target(),
                                protocol_target(), saves_target(),   settings_target(),
                                progress_target(), shards_target(),  drafts_target()};
    return all;
}

}  // namespace sortie::testing
