#pragma once

#include <any>

#include "engine/battle.hpp"
#include "engine/pack.hpp"
#include "engine/registry.hpp"
#include "schema/form.hpp"

namespace sortie {

/// A ruleset as the engine knows it. `RulesetOf` implements this for any ruleset's types.
class AnyRuleset : public Registered<AnyRuleset> {
public:
    /// The result is whole only if `reader` has no faults afterwards.
    virtual Pack read_pack(const Node& root, Reader& reader) const = 0;
    /// All that one of its packs may hold.
    virtual const Form& form() const = 0;

    /// The entries of `encounters`, `lessons`, or another table that battles can start from.
    virtual std::vector<Labelled> boards(const Pack& pack, std::string_view table) const = 0;
    /// A pack with only this one of the `encounters`, and every default spelt out.
    virtual Json encounter_json(const Pack& pack, std::size_t index) const = 0;
    /// Starts a board against its usual opponent.
    virtual Result<AnyBattle> open(const Pack& pack, std::string_view table, std::size_t index,
                                   std::uint64_t seed) const = 0;
    /// Plays a save's log on the one encounter of its pack.
    virtual Result<LoadedBattle> replay(const Node& save, const Pack& pack,
                                        std::uint64_t seed) const = 0;
    /// `fresh`, changed as the player had changed the battle `usual` before playing it.
    virtual AnyBattle with_same_players(const AnyBattle& /*played*/, const AnyBattle& /*usual*/,
                                        const AnyBattle& fresh) const {
        return fresh;
    }
    /// Takes a `Match` of these rules.
    virtual std::unique_ptr<AnyMatch> wrap(std::any match) const = 0;

protected:
    using Registered::Registered;
};

}  // namespace sortie
