#include "lab/tune/parameters.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "engine/pack_files.hpp"
#include "engine/pack_outline.hpp"
#include "schema/edit/toml_writer.hpp"
#include "schema/edit/trees.hpp"
#include "schema/reader.hpp"

namespace sortie::lab {
namespace {

constexpr std::size_t most_parameters = 32;
constexpr int steps_each_way = 4;

/// In millionths.
std::optional<std::int64_t> amount_of(const std::string& value) {
    const auto number = number_in(override_value(value));
    return number ? std::optional(number->millionths_nearest()) : std::nullopt;
}

/// Touching a value at all has a cost, so that one change is smaller than two of half the size.
double size_of_change(const std::string& from, const std::string& to) {
    const auto before = amount_of(from);
    const auto after = amount_of(to);
    if (!before || !after) return 1;
    return 0.25 + static_cast<double>(std::abs(*after - *before)) /
                      static_cast<double>(std::max(std::abs(*before), million));
}

Parameter parameter_of(const std::string& path, const std::string& current,
                       const std::vector<std::string>& others) {
    Parameter parameter{path, {current}, 0, {}};
    auto& values = parameter.values;
    for (const std::string& value : others) {
        const auto is_same = [&](const std::string& known) {
            return edit::same_value(override_value(known), override_value(value));
        };
        if (std::none_of(values.begin(), values.end(), is_same)) values.push_back(value);
    }
    parameter.is_numeric = std::all_of(values.begin(), values.end(), amount_of);
    if (parameter.is_numeric)
        std::sort(values.begin(), values.end(),
                  [](const auto& a, const auto& b) { return amount_of(a) < amount_of(b); });
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (values[index] == current) parameter.current = index;
        parameter.sizes.push_back(
            values[index] == current ? 0 : size_of_change(current, values[index]));
    }
    return parameter;
}

/// A number that is above 0 stays so, as 0 would take a rule away rather than tune it.
Parameter around(const KeyPath& path, const Form& form, std::int64_t amount) {
    const bool is_length = form.type == Form::Type::metres;
    const std::int64_t unit = is_length ? million / 2 : million;
    const std::int64_t scale = is_length ? 1 : million;
    const std::int64_t step = std::max<std::int64_t>((std::abs(amount) / unit + 3) / 6, 1) * unit;
    std::vector<std::string> values;
    for (int steps = -steps_each_way; steps <= steps_each_way; ++steps) {
        const std::int64_t value = amount + steps * step;
        if (value >= form.least * scale && value <= form.most * scale && (value > 0 || amount <= 0))
            values.push_back(millionths_text(value));
    }
    return parameter_of(path_text(path), millionths_text(amount), values);
}

bool is_tunable(const KeyPath& path, const Form& form) {
    constexpr auto cosmetic = keyword_list("worth", "size", "radius", "frames", "resets", "seed");
    const bool is_number = form.type == Form::Type::whole || form.type == Form::Type::metres ||
                           (form.type == Form::Type::formula && form.least < form.most);
    const auto* key = std::get_if<std::string>(&path.back());
    // Deeper than this are the places of pieces and the shapes of arenas.
    const bool is_plain = path.size() <= 3 || form.type == Form::Type::formula;
    return is_number && is_plain && key != nullptr &&
           std::find(cosmetic.begin(), cosmetic.end(), *key) == cosmetic.end();
}

double activity_in(const BySide<CombatTotals>& totals, const std::string& id) {
    Count sum = 0;
    for (const auto& [side, own] : totals) {
        for (const auto& [each, did] : own) {
            if (same_word(each, id)) sum += did.attacks + did.damage + did.damage_taken;
        }
    }
    return static_cast<double>(sum);
}

/// How much a value was in play, beside the others of its table. It is 0 for one that was not.
double activity_of(const KeyPath& path, const GameSeries& series, const Tally& games) {
    const auto& table = std::get<std::string>(path.front());
    const std::string id = path.size() > 1 ? path_text({path[1]}) : "";
    if (table == "units") return activity_in(games.units, id);
    if (table == "abilities" || table == "traits") return activity_in(games.abilities, id);
    if (!series.is_of_runs) {
        const bool is_played =
            series.only.empty() ? table == "encounters" : same_word(series.only, id);
        return is_played && (table == "encounters" || table == "layouts") ? 1 : 0;
    }
    if (table == "layouts") {
        const auto fights = games.layouts.find(id);
        if (fights == games.layouts.end()) return 0;
        return static_cast<double>(fights->second.battles + 10 * fights->second.lost);
    }
    if (table == "difficulties") return same_word(series.difficulty, id) ? 1 : 0;
    return table == "run" || table == "regions" ? 1 : 0;
}

struct Found {
    double activity = 0;
    Parameter parameter;
};

/// The tables take turns, and units have three, as most of a game's balance is in them.
std::vector<Parameter> taking_turns(std::map<std::string, std::vector<Found>> by_table) {
    std::multimap<double, Parameter> queue;
    for (auto& [table, found] : by_table) {
        std::stable_sort(found.begin(), found.end(),
                         [](const Found& a, const Found& b) { return a.activity > b.activity; });
        const double wait = table == "units" ? 1 : table == "abilities" ? 1.5 : 3;
        for (std::size_t place = 0; place < found.size(); ++place)
            queue.emplace(wait * static_cast<double>(place), std::move(found[place].parameter));
    }
    std::vector<Parameter> likely;
    for (auto& [turn, parameter] : queue) {
        if (likely.size() < most_parameters) likely.push_back(std::move(parameter));
    }
    return likely;
}

}  // namespace

KeyPath key_path_of(const Node& root, std::string_view path) {
    KeyPath keys;
    const Node* node = &root;
    for (std::size_t start = 0; start <= path.size();) {
        const std::size_t end = std::min(path.find('.', start), path.size());
        const std::string name(trimmed(path.substr(start, end - start)));
        const auto index = node != nullptr ? index_named(*node, name) : std::nullopt;
        const Node* child = index ? &node->children[*index] : nullptr;
        if (index && node->type == Node::Type::list) {
            keys.emplace_back(*index);
        } else {
            keys.emplace_back(child != nullptr ? child->key : folded(name));
        }
        node = child;
        start = end + 1;
    }
    return keys;
}

std::string value_at(const Node& root, std::string_view path) {
    const KeyPath keys = key_path_of(root, path);
    if (const Node* written = find_node(root, keys)) return edit::value_text(*written, "");
    const Form* form = form_at(root, keys);
    return form != nullptr ? usual_in(*form, find_node(root, parent_path(keys))) : "";
}

Result<std::vector<Parameter>> parameters_from(const std::vector<Sweep>& sweeps, const Node& root) {
    if (sweeps.size() > most_parameters)
        return Error{"bad-override",
                     "at most " + std::to_string(most_parameters) + " values can be varied"};
    std::vector<Parameter> parameters;
    std::set<KeyPath> varied;
    for (const Sweep& sweep : sweeps) {
        for (const std::string& value : sweep.values) {
            const auto pack = read_changed_pack(root, {{sweep.path, value}});
            if (!pack) return pack.error();
        }
        if (!varied.insert(key_path_of(root, sweep.path)).second)
            return Error{"bad-override", in_quotes(sweep.path) + " is varied twice"};
        parameters.push_back(parameter_of(sweep.path, value_at(root, sweep.path), sweep.values));
    }
    return parameters;
}

std::vector<Parameter> likely_parameters(const Node& root, const GameSeries& series,
                                         const Tally& games) {
    std::map<std::string, std::vector<Found>> by_table;
    const auto consider = [&](const KeyPath& path, const std::string& value, const Form* form) {
        if (form == nullptr || !is_tunable(path, *form)) return;
        const double activity = activity_of(path, series, games);
        const auto amount = activity > 0 ? amount_of(value) : std::nullopt;
        if (amount)
            by_table[path_text({path.front()})].push_back({activity, around(path, *form, *amount)});
    };
    walk(root, [&](const KeyPath& path, const Node& node, const Form* form) {
        consider(path, node.text, form);
        // What a difficulty leaves at its default is there to be tuned too.
        if (form == nullptr || path.size() != 2 || path.front() != Key("difficulties")) return;
        for (const Form& field : form->parts) {
            if (node.find(field.key) == nullptr) consider(path / field.key, field.usual, &field);
        }
    });

    return taking_turns(std::move(by_table));
}

}  // namespace sortie::lab
