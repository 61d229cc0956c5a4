#include "rulesets/grid/rules/cell_set.hpp"

namespace sortie::grid {

int CellSet::count_in(Body body) const { return (CellSet(body) & *this).size(); }

void CellSet::set_all(Body body, bool is_member) {
    for (int y = 0; y < body.size; ++y) {
        for (int x = 0; x < body.size; ++x) set(Cell{body.at.x + x, body.at.y + y}, is_member);
    }
}

}  // namespace sortie::grid
