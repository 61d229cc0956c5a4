#pragma once

#include <memory>

#include "engine/battle.hpp"
#include "engine/lessons.hpp"
#include "engine/script.hpp"
#include "media/presentation.hpp"
#include "schema/form.hpp"

namespace sortie {

constexpr int pack_format = 1;

/// What a pack has whatever its ruleset.
struct PackBase : Labelled {
    virtual ~PackBase() = default;

    std::string_view ruleset;
    std::string game_id;  ///< Any text, or empty. No save, hash or digest holds it.
    Presentation presentation;
};

template <class R>
struct Check : Labelled {
    typename R::Setup setup;  ///< Its encounter, with its own seed and pieces.
    std::vector<ScriptStep> steps;
};

template <class R>
struct PackOf : PackBase {
    PackOf() { ruleset = R::name; }

    typename R::Content content;
    std::vector<typename R::Setup> encounters;
    std::vector<Check<R>> checks;
    std::vector<Lesson<R>> lessons;
};

/// A pack of any registered ruleset. Copies share it, so it changes only as it is being loaded.
class Pack {
public:
    /// One with nothing in it.
    Pack();
    template <std::derived_from<PackBase> P>
    Pack(P pack) : pack_(std::make_shared<P>(std::move(pack))) {}

    const PackBase& operator*() const { return *pack_; }
    const PackBase* operator->() const { return pack_.get(); }
    PackBase& while_loading() { return *pack_; }

    /// Null if it has other rules.
    template <class P>
    const P* as() const {
        return dynamic_cast<const P*>(pack_.get());
    }

    /// The entries of `encounters`, `lessons` or `layouts`.
    std::vector<Labelled> boards(std::string_view table) const;

private:
    std::shared_ptr<PackBase> pack_;
};

/// Reads a pack's top-level table. The result is whole only if `reader` has no faults afterwards.
Pack read_pack(const Node& root, Reader& reader);

/// All that a pack of this ruleset may hold. An unknown name stands for the first ruleset.
const Form& pack_form(std::string_view ruleset);

/// Starts a board of the pack against its usual opponent.
Result<AnyBattle> open_board(const Pack& pack, std::string_view table, const std::string& id,
                             std::uint64_t seed);

/// The same for an encounter: the first, unless one is named. A layout may be named too, which is
/// then filled as a new run would fill it.
Result<AnyBattle> open_battle(const Pack& pack, const std::optional<std::string>& encounter,
                              std::uint64_t seed);

}  // namespace sortie
