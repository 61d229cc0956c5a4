#include "workshop/additions.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "workshop/outline.hpp"
#include "workshop/renaming.hpp"

namespace sortie::workshop {
namespace {

/// Where the least that a table requires would be dull or at fault. Keys that it lacks are ignored.
struct Starter {
    std::string_view list;
    std::string_view keys;
};
constexpr std::array<Starter, 12> starters{{
    {"units", "{ hp = 3, ap = 2, move = 3, range = 6, damage = 1 }"},
    {"abilities", "{ damage = 1 }"},
    {"encounters", "{ arena = [20, 12] }"},
    {"lessons", "{ arena = [20, 12] }"},
    {"layouts", "{ deploy = 'a1:b8', berths = ['c4'], lairs = 'g1:h8', enemies = 3 }"},
    {"wares", "{ price = 3, hp = 1 }"},
    {"regions", "{ rows = [['battle'], ['shop', 'repair']] }"},
    {"checks", R"({ steps = "expect turn 1\n" })"},
    {"steps", "{ point = 'end' }"},
    {"effects", "{ damage = 1 }"},
    {"objectives", "{ at = [2, 2], radius = 2 }"},
    {"terrain", "{ at = [2, 2], radius = 1 }"},
}};

Node starting_table(const Node& root, const KeyPath& path, const Form& form) {
    const std::string list = path.size() == 2 ? key_at(path, 0) : key_at(path, path.size() - 2);
    const auto* starter = std::find_if(starters.begin(), starters.end(),
                                       [&](const Starter& each) { return each.list == list; });
    const Node chosen = written_value(starter != starters.end() ? starter->keys : "{}");
    Node table = Node::of(Node::Type::table);
    for (const Form& field : form.parts) {
        const Node* value = chosen.find(field.key);
        if (value == nullptr && !field.is_required) continue;
        table.children.push_back(value != nullptr ? *value
                                                  : starting_value(root, path / field.key));
        table.children.back().key = field.key;
    }
    return table;
}

/// The first choice that the list does not hold yet, as most lists take none twice.
Node starting_choice(const Node& root, const KeyPath& path, const Form& form) {
    const std::vector<std::string> choices = choices_for(root, form);
    const Node* list = formats::find_node(root, parent_of(path));
    for (const std::string& choice : choices) {
        const auto is_it = [&](const Node& item) { return same_word(item.text, choice); };
        if (list == nullptr || list->type != Node::Type::list ||
            std::none_of(list->children.begin(), list->children.end(), is_it))
            return Node::of_text(choice);
    }
    return Node::of_text(choices.empty() ? "" : choices.front());
}

std::string free_part_id(const Node& root, const KeyPath& list, const Node& item) {
    const std::string unit = text_in(&item, "unit");
    const std::string stem = unit.empty() ? "objective" : unit;
    for (int number = 1;; ++number) {
        std::string id = stem + std::to_string(number);
        if (!is_id_taken(root, list, id)) return id;
    }
}

void put(Node& table, const std::string& key, Node value) {
    value.key = key;
    const auto old = std::find_if(table.children.begin(), table.children.end(),
                                  [&](const Node& each) { return same_word(each.key, key); });
    if (old != table.children.end()) {
        *old = std::move(value);
    } else {
        table.children.push_back(std::move(value));
    }
}

Result<KeyPath> placed(formats::Draft& draft, const KeyPath& path, const Node& value) {
    if (auto error = draft.set(path, value)) return *error;
    return path;
}

}  // namespace

Node starting_value(const Node& root, const KeyPath& path) {
    using Type = Form::Type;
    const Form& form = *form_at(root, path);
    if (!form.usual.empty() && form.type != Type::keyword && !form.is_required)
        return written_value(form.usual);
    switch (form.type) {
        case Type::flag: return flag_value(true);
        case Type::whole:
        case Type::seed: return typed_number(std::to_string(std::max<std::int64_t>(form.least, 1)));
        case Type::metres:
            return length_value(form.key == "range" ? 6 * gridless::metre : gridless::metre);
        case Type::text: return Node::of_text(capitalised(form.help));
        case Type::script:
        case Type::id: return Node::of_text("new");
        case Type::keyword:
        case Type::reference:
        case Type::file: return starting_choice(root, path, form);
        case Type::cell:
        case Type::cells: return Node::of_text("a1");
        case Type::map: {
            std::string rows;
            for (int row = 0; row < 8; ++row) rows += ". . . . . . . .\n";
            return Node::of_text(rows);
        }
        case Type::pair:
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

std::string free_id(const Node& root, const std::string& catalogue, const std::string& stem) {
    std::string id = stem;
    for (int number = 2; formats::find_node(root, {catalogue, id}) != nullptr; ++number)
        id = stem + "-" + std::to_string(number);
    return id;
}

Result<KeyPath> add_to(formats::Draft& draft, const KeyPath& owner, const Node& given) {
    const Node& root = draft.root();
    const Form& form = *form_at(root, owner);
    const std::size_t size = size_of(formats::find_node(root, owner));
    if (static_cast<std::int64_t>(size) >= form.most)
        return Error{"full", in_quotes(form.key) + " holds at most " + std::to_string(form.most)};
    const KeyPath path = form.type == Form::Type::catalogue
                             ? owner / free_id(root, form.key, "new-" + form.source)
                             : owner / size;
    Node value = starting_value(root, path);
    // A shape that is given takes the place of the one to start from.
    if (given.find("box") != nullptr || given.find("corners") != nullptr) value.children.clear();
    for (const Node& each : given.children) put(value, each.key, each);
    if (value.find("id") != nullptr)
        put(value, "id", Node::of_text(free_part_id(root, owner, value)));
    return placed(draft, path, value);
}

Result<KeyPath> duplicate(formats::Draft& draft, const KeyPath& original) {
    const Node& root = draft.root();
    const KeyPath owner = parent_of(original);
    const auto* index = std::get_if<std::size_t>(&original.back());
    if (index == nullptr) {
        const std::string id = free_id(root, key_at(original, 0), key_at(original, 1));
        if (auto error = draft.duplicate(original, id)) return *error;
        return owner / id;
    }
    Node copy = *formats::find_node(root, original);
    if (copy.find("id") != nullptr) put(copy, "id", Node::of_text(free_part_id(root, owner, copy)));
    const std::size_t last = size_of(formats::find_node(root, owner));
    auto error = draft.set(owner / last, copy);
    if (!error) error = draft.move(owner, last, *index + 1);
    if (error) return *error;
    return owner / (*index + 1);
}

Result<KeyPath> add_check(formats::Draft& draft, const std::string& encounter, std::uint64_t seed,
                          const std::string& steps) {
    Node check = table_value({{"encounter", Node::of_text(encounter)}});
    if (seed != 0) put(check, "seed", typed_number(std::to_string(seed)));
    put(check, "steps", Node::of_text(steps));
    return placed(draft, {"checks", free_id(draft.root(), "checks", encounter + "-played")}, check);
}

}  // namespace sortie::workshop
