#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "formats/grid/notation.hpp"
#include "lab/lint/grid_reach.hpp"
#include "lab/lint/lint.hpp"

namespace sortie::lab {
namespace {

using grid::CellSet;
using grid::Placement;

class EncounterReview {
public:
    EncounterReview(const grid::Scenario& scenario, const formats::Node& written,
                    formats::Faults& warnings)
        : scenario_(scenario), reach_(scenario), written_(written), warnings_(warnings) {}

    void run() {
        for (const Placement& piece : scenario_.setup.pieces) {
            if (piece.side == grid::Side::squad || piece.keep || scenario_.unit(piece.unit).cargo)
                prey_ |= reach_.stands(piece);
        }
        for (std::size_t i = 0; i < scenario_.piece_count(); ++i) {
            if (scenario_.placement(PieceId(i)).side == grid::Side::enemy) review_enemy(PieceId(i));
        }
        for (std::size_t i = 0; i < scenario_.setup.pieces.size(); ++i) {
            if (scenario_.unit(scenario_.unit_of(PieceId(i))).cargo) review_cargo(PieceId(i));
        }
    }

private:
    /// A target, a bomb or the source of a ward need not attack to have a part in the battle.
    bool has_other_part(const Placement& enemy) const {
        const auto is_warded = [&](const Placement& other) {
            return scenario_.unit(other.unit).ward == enemy.unit;
        };
        const grid::Setup& setup = scenario_.setup;
        return enemy.target || scenario_.unit(enemy.unit).explode > 0 ||
               std::any_of(setup.pieces.begin(), setup.pieces.end(), is_warded) ||
               std::any_of(setup.reinforcements.begin(), setup.reinforcements.end(), is_warded);
    }

    void review_enemy(PieceId id) {
        const Placement& enemy = scenario_.placement(id);
        const CellSet threat = reach_.threatens(id);
        threatened_ |= threat;
        if (!(threat & prey_).empty() || has_other_part(enemy)) return;
        const grid::Unit& unit = scenario_.unit(enemy.unit);
        const bool is_armed =
            std::any_of(unit.abilities.begin(), unit.abilities.end(),
                        [&](auto ability) { return !is_harmless(scenario_.ability(ability)); });
        const std::string cause =
            is_armed ? "from nowhere that it can get to does it reach the squad or the cargo"
                     : fmt::format("the unit {} has no ability{}", in_quotes(unit.id),
                                   unit.abilities.empty() ? "" : " with damage or a push");
        warn(id, fmt::format("the enemy {} can never attack: {}", in_quotes(enemy.id), cause));
    }

    void review_cargo(PieceId id) {
        const grid::Setup& setup = scenario_.setup;
        const Placement& cargo = scenario_.placement(id);
        CellSet at_risk = threatened_;
        for (const grid::Hazard& hazard : setup.hazards) at_risk |= hazard.cells;
        const bool is_escorted = setup.mission == grid::Mission::escort;
        if (is_escorted && (reach_.drive(cargo) & setup.zone).empty()) {
            warn(id, fmt::format("the cargo {} cannot reach the zone by driving {} for {} turn{}",
                                 in_quotes(cargo.id), keyword(setup.heading), setup.turns,
                                 setup.turns == 1 ? "" : "s"));
        } else if (!is_escorted && (reach_.stands(cargo) & at_risk).empty()) {
            warn(id, fmt::format("no enemy can reach the cargo {} on {}, so it is never at risk",
                                 in_quotes(cargo.id), formats::place_text(cargo.at)));
        }
    }

    void warn(PieceId id, std::string message) {
        const formats::Node& piece =
            id.index() < scenario_.setup.pieces.size()
                ? written_item(written_, "pieces", id.index())
                : written_item(written_, "reinforcements", scenario_.reinforcement_index(id));
        warnings_.push_back({piece.place, std::move(message)});
    }

    const grid::Scenario& scenario_;
    GridReach reach_;
    const formats::Node& written_;
    formats::Faults& warnings_;
    CellSet prey_;
    CellSet threatened_;
};

}  // namespace

void warn_of_encounters(const GridPack& pack, const formats::Node& root,
                        formats::Faults& warnings) {
    grid::Scenario scenario{pack.content, {}};
    for (std::size_t i = 0; i < pack.encounters.size(); ++i) {
        scenario.setup = pack.encounters[i];
        EncounterReview(scenario, written_item(root, "encounters", i), warnings).run();
    }
}

}  // namespace sortie::lab
