#include "editor/model/additions.hpp"

#include "base/text.hpp"
#include "editor/model/outline.hpp"
#include "editor/model/renaming.hpp"
#include "editor/model/starting_values.hpp"

namespace sortie::editor::model {
namespace {

Result<KeyPath> placed(Draft& draft, const KeyPath& path, const Node& value) {
    if (auto error = draft.set(path, value)) return *error;
    return path;
}

std::optional<Error> check_room(const Node& root, const KeyPath& owner) {
    const Form& form = *form_at(root, owner);
    if (static_cast<std::int64_t>(size_of(find_node(root, owner))) < form.most) return std::nullopt;
    return Error{"full", in_quotes(form.key) + " holds at most " + std::to_string(form.most)};
}

/// Writes a starting value, with no thought for the rest of the pack.
Result<KeyPath> append(Draft& draft, const KeyPath& owner, const Node& given) {
    const Node& root = draft.root();
    const Form& form = *form_at(root, owner);
    const bool is_catalogue = form.type == Form::Type::catalogue;
    if (!is_catalogue && form.type != Form::Type::list)
        return placed(draft, owner, starting_value(root, owner));
    const std::size_t size = size_of(find_node(root, owner));
    if (auto error = check_room(root, owner)) return *error;
    const KeyPath path =
        is_catalogue ? owner / free_id(root, owner, "new-" + form.source) : owner / size;
    Node value = starting_value(root, path);
    // A shape that is given takes the place of the one to start from.
    if (given.find("box") != nullptr || given.find("corners") != nullptr) value.children.clear();
    for (const Node& each : given.children) put(value, each.key, each);
    if (value.find("id") != nullptr)
        put(value, "id", Node::of_text(free_part_id(root, owner, value)));
    return placed(draft, path, value);
}

/// An ability's `damage` and `push` are the short form of `effects`, and cannot stand beside it.
std::optional<Error> spell_out_effects(Draft& draft, const KeyPath& ability) {
    const Node written = *find_node(draft.root(), ability);
    std::vector<Node> effects;
    std::optional<Error> error;
    if (const Node* damage = written.find("damage")) {
        effects.push_back(table_value({{"do", Node::of_text("hit")}, {"damage", *damage}}));
        error = draft.erase(ability / "damage");
    }
    if (const Node* way = written.find("push"); way != nullptr && !error) {
        effects.push_back(table_value({{"do", Node::of_text("push")}, {"way", *way}}));
        error = draft.erase(ability / "push");
    }
    return error ? error : draft.set(ability / "effects", list_value(effects));
}

/// What must change before `owner` is first written, so that the rest keeps its meaning.
std::optional<Error> make_way_for(Draft& draft, const KeyPath& owner) {
    const Node& root = draft.root();
    const KeyPath entry = first_keys(owner, 2);
    const std::string key = key_at(owner, owner.size() - 1);
    if (find_node(root, owner) != nullptr) return std::nullopt;
    if (key == "effects" && form_at(root, entry / "kind") != nullptr &&
        form_at(root, entry / "blast") == nullptr)
        return spell_out_effects(draft, entry);
    if (key == "pattern") return draft.set(parent_path(owner) / "area", Node::of_text("pattern"));
    if (key == "intent") {
        if (other_values(root, owner / "ability").empty())
            return Error{"bad-edit", "an intent needs an ability, and this piece's unit has none"};
        if (form_at(root, entry / "opening_plan") != nullptr)
            return draft.set(entry / "opening_plan", flag_value(false));
    }
    if (key != "pieces" || key_at(owner, 0) != "checks") return std::nullopt;
    // A check's pieces take the place of its encounter's.
    const std::string encounter = text_in(find_node(root, entry), "encounter");
    const Node* pieces = find_node(root, {"encounters", encounter, "pieces"});
    return pieces != nullptr ? draft.set(owner, *pieces) : std::nullopt;
}

/// An addition, with all that it needs, on a copy of the pack. The pack's loader validates
/// each value, so no rule of the format is written a second time here.
class Addition {
public:
    explicit Addition(Draft draft) : draft_(std::move(draft)) {}

    Result<KeyPath> add(const KeyPath& owner, const Node& given = {}) {
        if (auto error = make_way_for(draft_, owner)) return *error;
        auto path = append(draft_, owner, given);
        if (!path) return path;
        for (const KeyPath& part : parts_of(*path)) {
            parts_.push_back(part);
            if (names_nothing(part)) name_something(part);
        }
        if (key_at(owner, 0) != "run" && owner != KeyPath{"regions"}) return path;
        // These make up a run, and none of them is valid alone.
        for (const KeyPath& list : {KeyPath{"run"}, {"squads"}, {"difficulties"}, {"regions"}}) {
            const Node* written = find_node(draft_.root(), list);
            if (written != nullptr && (size_of(written) > 0 || list == KeyPath{"run"})) continue;
            if (auto added = add(list); !added) return added;
        }
        return path;
    }

    /// Changes each new value that has a fault. Returns the faults that are left.
    Faults mend() {
        validate();
        for (const KeyPath& part : std::vector(parts_)) {
            if (const std::size_t count = count_faults_on(part); count > 0) mend(part, count);
        }
        return faults_;
    }

    Draft& draft() { return draft_; }

private:
    std::vector<KeyPath> parts_of(const KeyPath& whole) const {
        std::vector<KeyPath> parts;
        walk(draft_.root(), [&](const KeyPath& path, const Node&, const Form* form) {
            if (form != nullptr && is_within(path, whole)) parts.push_back(path);
        });
        return parts;
    }

    bool names_nothing(const KeyPath& part) const {
        return form_at(draft_.root(), part)->type == Form::Type::reference &&
               find_node(draft_.root(), part)->text.empty();
    }

    void name_something(const KeyPath& reference) {
        const std::vector<Node> choices = other_values(draft_.root(), reference);
        if (choices.empty() || draft_.set(reference, choices.front())) name_a_new_one(reference);
    }

    /// A failure leaves the reference as it was, and so shows as a fault.
    void name_a_new_one(const KeyPath& reference) {
        const Form* catalogue = catalogue_of(draft_.root(), *form_at(draft_.root(), reference));
        if (catalogue == nullptr) return;
        const bool is_cargo = is_within(reference, {"run", "cargo"});
        const auto made =
            add({catalogue->key}, written_value(is_cargo ? "{ cargo = true }" : "{}"));
        if (made) static_cast<void>(draft_.set(reference, Node::of_text(key_at(*made, 1))));
    }

    void validate() {
        faults_ = read_source(draft_.source()).faults;
        fault_paths_ = paths_at(draft_.root(), faults_);
    }

    std::size_t count_faults_on(const KeyPath& added) const {
        return static_cast<std::size_t>(
            std::count_if(fault_paths_.begin(), fault_paths_.end(), [&](const KeyPath& fault) {
                return is_within(added, fault) || is_within(fault, added);
            }));
    }

    bool has_faults_of(const Addition& other) const {
        return std::equal(faults_.begin(), faults_.end(), other.faults_.begin(),
                          other.faults_.end(),
                          [](const auto& a, const auto& b) { return a.message == b.message; });
    }

    void mend(const KeyPath& part, std::size_t count) {
        const std::vector<Node> values = other_values(draft_.root(), part);
        if (values.empty()) return;
        const Addition before = *this;
        const auto is_better = [&] {
            validate();
            return count_faults_on(part) < count;
        };
        const Form::Type type = form_at(draft_.root(), part)->type;
        const bool is_place = type == Form::Type::cell || type == Form::Type::pair;
        int without_effect = 0;
        for (const Node& value : values) {
            if (!draft_.set(part, value) && is_better()) return;
            // There are hundreds of places, and a fault that is about one names it.
            if (is_place && has_faults_of(before) && ++without_effect == 4) break;
        }
        if (type == Form::Type::reference && key_at(part, part.size() - 2) != "intent") {
            name_a_new_one(part);
            if (is_better()) return;
        }
        *this = before;
    }

    Draft draft_;
    std::vector<KeyPath> parts_;  ///< Every value that is new.
    Faults faults_;
    std::vector<KeyPath> fault_paths_;  ///< Where each fault is.
};

}  // namespace

std::string free_id(const Node& root, const KeyPath& catalogue, const std::string& stem) {
    std::string id = stem;
    for (int number = 2; find_node(root, catalogue / id) != nullptr; ++number)
        id = stem + "-" + std::to_string(number);
    return id;
}

bool can_add_to(const Form& form, const Node* node) {
    using Type = Form::Type;
    // No file can be made up, so a list of them has no valid item to start from.
    if (form.type == Type::list || form.type == Type::catalogue)
        return static_cast<std::int64_t>(size_of(node)) < form.most &&
               form.item().type != Type::file;
    const bool is_box = form.type == Type::pair && form.item().type == Type::pair;
    return node == nullptr && (form.type == Type::table || is_box);
}

Result<KeyPath> add_to(Draft& draft, const KeyPath& owner, const Node& given) {
    if (!given.children.empty()) return append(draft, owner, given);
    Addition addition(draft);
    auto path = addition.add(owner);
    if (!path) return path;
    // Among faults that were there before, a search could be long and its verdict wrong.
    const bool was_valid = read_source(draft.source()).faults.empty();
    if (const Faults left = was_valid ? addition.mend() : Faults(); !left.empty())
        return Error{"bad-edit", "nothing can be added there, as " + left.front().message};
    draft = std::move(addition.draft());
    return path;
}

std::optional<Error> change(Draft& draft, const KeyPath& path, const Node& value) {
    if (auto error = draft.set(path, value)) return error;
    const KeyPath owner = parent_path(path);
    const Form* table = form_at(draft.root(), owner);
    if (table == nullptr) return std::nullopt;
    for (const Form& field : table->parts) {
        const Node* written = find_node(draft.root(), owner);
        if (field.decided_by != key_at(path, path.size() - 1) || applies_in(field, written) ||
            written->find(field.key) == nullptr)
            continue;
        if (auto error = draft.erase(owner / field.key)) return error;
    }
    return std::nullopt;
}

Result<KeyPath> duplicate(Draft& draft, const KeyPath& original) {
    const Node& root = draft.root();
    const KeyPath owner = parent_path(original);
    const auto* index = std::get_if<std::size_t>(&original.back());
    if (index == nullptr) {
        const std::string id = free_id(root, first_keys(original, 1), key_at(original, 1));
        const bool has_letter = find_node(root, original / "letter") != nullptr;
        const Node letter = Node::of_text(free_letter(root));
        auto error = draft.duplicate(original, id);
        if (!error && has_letter) error = draft.set(owner / id / "letter", letter);
        if (error) return *error;
        return owner / id;
    }
    Node copy = *find_node(root, original);
    if (copy.find("id") != nullptr) put(copy, "id", Node::of_text(free_part_id(root, owner, copy)));
    const std::size_t last = size_of(find_node(root, owner));
    auto error = draft.set(owner / last, copy);
    if (!error) error = draft.move(owner, last, *index + 1);
    if (error) return *error;
    return owner / (*index + 1);
}

Result<KeyPath> add_copy(Draft& draft, const KeyPath& owner, Node copy) {
    if (auto error = make_way_for(draft, owner)) return *error;
    const Node& root = draft.root();
    if (auto error = check_room(root, owner)) return *error;
    const Node* others = find_node(root, owner);
    if (form_at(root, owner)->type == Form::Type::list) {
        if (copy.find("id") != nullptr && is_id_taken(root, owner, text_in(&copy, "id")))
            put(copy, "id", Node::of_text(free_part_id(root, owner, copy)));
        return placed(draft, owner / size_of(others), copy);
    }
    const std::string letter = text_in(&copy, "letter");
    for (std::size_t i = 0; i < size_of(others) && !letter.empty(); ++i) {
        if (same_word(text_in(&others->children[i], "letter"), letter))
            put(copy, "letter", Node::of_text(free_letter(root)));
    }
    return placed(draft, owner / free_id(root, owner, copy.key), copy);
}

Result<KeyPath> add_check(Draft& draft, const std::string& encounter, std::uint64_t seed,
                          const std::string& steps) {
    Node check = table_value({{"encounter", Node::of_text(encounter)}});
    if (seed != 0) put(check, "seed", typed_number(std::to_string(seed)));
    put(check, "steps", Node::of_text(steps));
    return placed(draft, {"checks", free_id(draft.root(), {"checks"}, encounter + "-played")},
                  check);
}

}  // namespace sortie::editor::model
