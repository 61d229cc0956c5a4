#include "editor/model/sketch.hpp"

#include "formats/words.hpp"
#include "rules/grid/aim.hpp"

namespace sortie::editor::model {
namespace {

template <class R>
std::optional<typename R::Setup> setup_at(const formats::PackOf<R>& pack, const KeyPath& board) {
    const auto among = [&](const auto& boards) -> std::optional<typename R::Setup> {
        const auto index = formats::find_by_id("board", boards, key_at(board, 1));
        if (!index) return std::nullopt;
        return static_cast<const typename R::Setup&>(boards[*index]);
    };
    const std::string catalogue = key_at(board, 0);
    if constexpr (std::is_same_v<R, grid::Rules>) {
        if (catalogue == "layouts") return among(pack.campaign.layouts);
    }
    return catalogue == "lessons" ? among(pack.lessons) : among(pack.encounters);
}

/// A reference that was at fault points at the first of its kind, of which there may be none.
template <class Content>
void fill_gaps(Content& content) {
    if (content.units.empty()) content.units.emplace_back();
    if (content.abilities.empty()) content.abilities.emplace_back();
}

AnySketch sketch(grid::Scenario scenario, bool /*has_faults*/) {
    grid::Setup& setup = scenario.setup;
    if (std::min(setup.board.width, setup.board.height) < grid::min_board_side) return {};
    fill_gaps(scenario.content);
    setup.board.fire = setup.board.fire & setup.board.cells();
    setup.board.smoke = setup.board.smoke & setup.board.cells();
    grid::State state;
    state.board = setup.board;
    std::uint8_t announced = 0;
    for (std::size_t i = 0; i < setup.pieces.size(); ++i) {
        const grid::Placement& written = setup.pieces[i];
        if (!setup.board.contains(written.at)) continue;
        grid::Piece piece = place(scenario, PieceId(i));
        if (written.intent &&
            !check_aim(scenario.content, setup.board, written.unit, written.at, *written.intent)) {
            piece.intent = grid::Intent::of(*written.intent);
            piece.order = ++announced;
        }
        state.add(piece);
    }
    return Sketch<grid::Rules>{std::move(scenario), state};
}

AnySketch sketch(gridless::Scenario scenario, bool has_faults) {
    if (std::min(scenario.setup.arena.x, scenario.setup.arena.y) <= 0) return {};
    if (has_faults) {
        fill_gaps(scenario.content);
        for (gridless::Placement& piece : scenario.setup.pieces) piece.intent.reset();
    }
    const gridless::State state = start(scenario);
    return Sketch<gridless::Rules>{std::move(scenario), state};
}

}  // namespace

AnySketch sketch_of(const formats::Reading& reading, const KeyPath& board) {
    return std::visit(
        [&]<class R>(const formats::PackOf<R>& pack) -> AnySketch {
            const auto setup = setup_at(pack, board);
            if (!setup) return {};
            return sketch(typename R::Scenario{pack.content, *setup}, !reading.faults.empty());
        },
        reading.pack);
}

}  // namespace sortie::editor::model
