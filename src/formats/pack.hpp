#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "formats/form.hpp"
#include "formats/json.hpp"
#include "formats/lessons.hpp"
#include "formats/presentation.hpp"
#include "formats/script.hpp"
#include "run/campaign.hpp"

namespace sortie::formats {

constexpr int pack_format = 1;

template <class R>
struct Check : Labelled {
    typename R::Setup setup;  ///< Its encounter, with its own seed and pieces.
    std::vector<ScriptStep> steps;
};

/// A pack in which no fault was found.
template <class R>
struct PackOf : Labelled {
    typename R::Content content;
    std::vector<typename R::Setup> encounters;
    std::vector<Check<R>> checks;
    run::Campaign campaign;  ///< Only a grid pack can have one.
    std::vector<Lesson<R>> lessons = {};
    Presentation presentation = {};
    std::string game_id = {};  ///< Any text, or empty. No save, hash or digest holds it.
};

using Pack = std::variant<PackOf<grid::Rules>, PackOf<gridless::Rules>>;

/// Reads a pack's top-level table. The result is whole only if `reader` has no faults afterwards.
Pack read_pack(const Node& root, Reader& reader);

/// All that a pack of this ruleset may hold. Any name but `gridless` stands for `grid`.
const Form& pack_form(std::string_view ruleset);

/// A pack with this one encounter and every default spelt out, which `read_pack` reads back.
Json pack_json(const grid::Scenario& scenario);
Json pack_json(const gridless::Scenario& scenario);
/// The same with no encounter, and with the tables of its runs.
Json pack_json(const run::World& world);

/// Null for a pack that has no run.
std::shared_ptr<const run::World> world_of(const Pack& pack);

}  // namespace sortie::formats
