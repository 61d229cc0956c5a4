#include "editor/model/starting_values.hpp"

#include "base/text.hpp"
#include "editor/model/mentions.hpp"
#include "editor/model/outline.hpp"
#include "editor/model/renaming.hpp"

namespace sortie::editor::model {
namespace {

/// Where the least that a table requires would be dull or at fault. Keys that it lacks are ignored.
struct Starter {
    std::string_view list;
    std::string_view keys;
};
constexpr std::array<Starter, 22> starters{{
    {"units", "{ hp = 3, ap = 2, move = 3, range = 6, damage = 1 }"},
    {"abilities", "{ damage = 1 }"},
    {"encounters", "{ arena = [20, 12] }"},
    {"lessons", "{ arena = [20, 12] }"},
    {"layouts", "{ deploy = 'a1:b8', lairs = 'g1:h8', enemies = 3 }"},
    {"wares", "{ price = 3, hp = 1 }"},
    {"relics", "{ price = 5, hp = 1 }"},
    {"perks", "{ hp = 1 }"},
    {"achievements", "{ if = 'won' }"},
    {"targets", "{ at_least = 20, at_most = 80 }"},
    {"odds", "{ chance = 100 }"},
    {"resources", "{ name = 'Supplies' }"},
    {"regions", "{ rows = [['battle'], ['shop', 'repair']] }"},
    {"checks", R"({ steps = "expect turn 1\n" })"},
    {"steps", "{ point = 'end' }"},
    {"explode", "{ damage = 1, blast = 2 }"},
    {"effects", "{ damage = 1 }"},
    {"triggers", "{ on = 'stop', effects = [{ do = 'hit', damage = 1 }] }"},
    {"modifiers", "{ add = 1 }"},
    {"tiles", "{ move_cost = 2 }"},
    {"objectives", "{ at = [2, 2], radius = 2 }"},
    {"terrain", "{ at = [2, 2], radius = 1 }"},
}};

/// The key of the list, catalogue or field that the value belongs to.
std::string kind_at(const KeyPath& path) {
    if (path.size() == 2) return key_at(path, 0);
    const std::string own = key_at(path, path.size() - 1);
    return own.empty() ? key_at(path, path.size() - 2) : own;
}

/// With a unit that the pack already has on that side, if there is one.
Node starting_piece(const Node& root, const KeyPath& path, const std::string& side,
                    const std::string& at) {
    std::string unit;
    walk(root, [&](const KeyPath&, const Node& node, const Form*) {
        if (unit.empty() && same_word(text_in(&node, "side"), side)) unit = text_in(&node, "unit");
    });
    return table_value(
        {{"id", Node::of_text(side + "1")},
         {"unit", unit.empty() ? starting_value(root, path / "unit") : Node::of_text(unit)},
         {"at", Node::of_text(at)},
         {"side", Node::of_text(side)}});
}

/// The starter's keys, and those that depend on the rest of the pack.
Node chosen_keys(const Node& root, const KeyPath& path, const Form& form) {
    const std::string kind = kind_at(path);
    const auto* starter = std::find_if(starters.begin(), starters.end(),
                                       [&](const Starter& each) { return each.list == kind; });
    Node chosen = written_value(starter != starters.end() ? starter->keys : "{}");
    if (is_of_run(path) && (kind == "triggers" || kind == "effects")) {
        constexpr std::string_view effect = "{ do = 'add', counter = 'scrap', amount = 1 }";
        chosen = written_value(kind == "effects"
                                   ? std::string(effect)
                                   : "{ on = 'victory', effects = [" + std::string(effect) + "] }");
    } else if (kind == "odds" && size_of(find_node(root, parent_path(path))) > 0) {
        chosen = written_value("{ chance = 0 }");  // The others add up to 100 already.
    } else if (kind == "pins") {
        put(chosen, "layout", starting_value(root, path / "layout"));
    } else if (kind == "layouts") {
        Node berths = written_value("['c4', 'c5', 'c3', 'c6', 'c2', 'c7']");
        const std::size_t cargo = size_of(find_node(root, {"run", "cargo"}));
        berths.children.resize(std::clamp<std::size_t>(cargo, 1, berths.children.size()));
        put(chosen, "berths", berths);
    } else if (form.find("map") != nullptr) {
        const KeyPath piece = path / "pieces" / std::size_t{0};
        put(chosen, "pieces",
            list_value({starting_piece(root, piece, "squad", "b5"),
                        starting_piece(root, piece, "enemy", "g4")}));
    } else if (kind == "tiles") {
        put(chosen, "letter", Node::of_text(free_letter(root)));
    } else if (kind == "intent") {
        const Node* ability =
            find_node(root, {"abilities", starting_value(root, path / "ability").text});
        if (same_word(text_in(ability, "kind"), "artillery")) {
            const Node* range = ability->find("range");
            put(chosen, "distance",
                size_of(range) > 0 ? range->children.front() : typed_number("2"));
        }
    }
    return chosen;
}

Node starting_table(const Node& root, const KeyPath& path, const Form& form) {
    const Node chosen = chosen_keys(root, path, form);
    Node table = Node::of(Node::Type::table);
    for (const Form& field : form.parts) {
        const Node* value = chosen.find(field.key);
        if (value != nullptr || field.is_required)
            put(table, field.key,
                value != nullptr ? *value : starting_value(root, path / field.key));
    }
    return table;
}

/// The piece whose `intent` this is a field of, or null.
const Node* intending_piece(const Node& root, const KeyPath& path) {
    if (path.size() < 2 || key_at(path, path.size() - 2) != "intent") return nullptr;
    return find_node(root, first_keys(path, path.size() - 2));
}

/// The abilities of the piece's unit, with those that can be announced in an arena first.
std::vector<std::string> abilities_of(const Node& root, const Node& piece) {
    std::vector<std::string> ids;
    const Node* own = find_node(root, {"units", text_in(&piece, "unit"), "abilities"});
    ids.reserve(size_of(own));
    for (std::size_t i = 0; i < size_of(own); ++i) ids.push_back(own->children[i].text);
    std::stable_partition(ids.begin(), ids.end(), [&](const std::string& id) {
        return same_word(text_in(find_node(root, {"abilities", id}), "announced"), "true");
    });
    return ids;
}

/// Those that the list holds already come last, as most lists take none twice.
std::vector<std::string> likely_choices(const Node& root, const KeyPath& path, const Form& form) {
    if (const Node* piece = intending_piece(root, path); piece != nullptr && form.key == "ability")
        return abilities_of(root, *piece);
    std::vector<std::string> choices = choices_for(root, form);
    const Node* list = find_node(root, parent_path(path));
    if (list == nullptr || list->type != Node::Type::list) return choices;
    std::stable_partition(choices.begin(), choices.end(), [&](const std::string& choice) {
        return std::none_of(list->children.begin(), list->children.end(),
                            [&](const Node& item) { return same_word(item.text, choice); });
    });
    return choices;
}

/// For a polygon's new corner, the middle of its last side, which leaves its shape as it is.
std::optional<Node> point_on_outline(const Node& root, const KeyPath& path) {
    const Node* corners = find_node(root, parent_path(path));
    if (kind_at(path) != "corners" || size_of(corners) < 3) return std::nullopt;
    const auto first = pair_in(&corners->children.front());
    const auto last = pair_in(&corners->children.back());
    if (!first || !last) return std::nullopt;
    return pair_value((first->front() + last->front()) / 2, (first->back() + last->back()) / 2);
}

/// The cells of the largest board, in growing squares from a1.
std::vector<std::pair<int, int>> cells_from_corner() {
    std::vector<std::pair<int, int>> cells;
    for (int far = 0; far < 16; ++far) {
        for (int near = 0; near <= far; ++near) {
            cells.emplace_back(far, near);
            if (near < far) cells.emplace_back(near, far);
        }
    }
    return cells;
}

/// Round the piece that aims at them, or else in from the arena's corner.
std::vector<Node> likely_points(const Node& root, const KeyPath& path) {
    std::vector<Node> points;
    const Node* piece = intending_piece(root, path);
    if (const auto from = pair_in(piece != nullptr ? piece->find("at") : nullptr)) {
        for (const std::int64_t far : {2 * million, -2 * million, million / 2, -million / 2}) {
            points.push_back(pair_value(from->front() + far, from->back()));
            points.push_back(pair_value(from->front(), from->back() + far));
        }
        return points;
    }
    for (const auto& [x, y] : cells_from_corner())
        points.push_back(pair_value((x + 1) * million, (y + 1) * million));
    return points;
}

}  // namespace

std::string free_letter(const Node& root) {
    std::string free = "^,*+=@$&!?abcdefghijklmnpqrsuvwxyz0123456789";
    const Node* tiles = root.find("tiles");
    for (std::size_t i = 0; i < size_of(tiles); ++i) {
        for (const char taken : folded(text_in(&tiles->children[i], "letter")))
            std::erase(free, taken);
    }
    return free.substr(0, 1);
}

Node starting_value(const Node& root, const KeyPath& path) {
    using Type = Form::Type;
    const Form& form = *form_at(root, path);
    if (!form.usual.empty() && form.type != Type::keyword && !form.is_required)
        return written_value(form.usual);
    if (const Node* levels = find_node(root, parent_path(path));
        form.type == Type::whole && kind_at(path) == "levels" && size_of(levels) > 0) {
        const auto last = number_in(levels->children.back());
        return typed_number(std::to_string((last ? last->whole() : 0) + 3));
    }
    switch (form.type) {
        case Type::flag: return flag_value(true);
        case Type::formula:
            if (form.least == form.most)
                return Node::of_text(is_of_run(path) ? "battles > 99" : "turn > 99");
            [[fallthrough]];
        case Type::whole:
        case Type::seed: return typed_number(std::to_string(std::max<std::int64_t>(form.least, 1)));
        case Type::metres: return length_value(form.key == "range" ? 6 * million : million);
        case Type::text: return Node::of_text(capitalised(form.help));
        case Type::script:
        case Type::id: return Node::of_text("new");
        case Type::keyword:
        case Type::reference:
        case Type::file: {
            const std::vector<std::string> choices = likely_choices(root, path, form);
            return Node::of_text(choices.empty() ? "" : choices.front());
        }
        case Type::cell:
        case Type::cells: return Node::of_text("a1");
        case Type::map: {
            std::string rows;
            for (int row = 0; row < 8; ++row) rows += ". . . . . . . .\n";
            return Node::of_text(rows);
        }
        case Type::pair:
            if (const auto point = point_on_outline(root, path)) return *point;
            return list_value({starting_value(root, path / std::size_t{0}),
                               starting_value(root, path / std::size_t{1})});
        case Type::list:
            return form.least > 0 ? list_value({starting_value(root, path / std::size_t{0})})
                                  : list_value({});
        case Type::table: return starting_table(root, path, form);
        case Type::catalogue: break;
    }
    return Node::of(Node::Type::table);
}

std::vector<Node> other_values(const Node& root, const KeyPath& path) {
    using Type = Form::Type;
    const Form& form = *form_at(root, path);
    if (form.type == Type::pair && form.item().type == Type::metres)
        return likely_points(root, path);
    if (form.type == Type::whole) return {typed_number(std::to_string(form.least))};
    std::vector<Node> values;
    if (form.type == Type::cell) {
        for (const auto& [x, y] : cells_from_corner())
            values.push_back(Node::of_text(cell_text(x, y)));
    } else if (form.type == Type::keyword || form.type == Type::reference) {
        for (const std::string& choice : likely_choices(root, path, form))
            values.push_back(Node::of_text(choice));
    }
    return values;
}

std::string free_part_id(const Node& root, const KeyPath& list, const Node& item) {
    const std::string unit = text_in(&item, "unit");
    const std::string stem = unit.empty() ? "objective" : unit;
    for (int number = 1;; ++number) {
        std::string id = stem + std::to_string(number);
        if (!is_id_taken(root, list, id)) return id;
    }
}

}  // namespace sortie::editor::model
