#include "lab/tune/search/candidates.hpp"

#include <set>

#include "sortie/parts/random.hpp"

namespace sortie::lab {
namespace {

constexpr std::size_t smallest_listed = 1'500;
constexpr int scattered = 300;

Setting with_value(Setting setting, std::size_t parameter, std::size_t value) {
    setting[parameter] = static_cast<std::uint8_t>(value);
    return setting;
}

}  // namespace

Setting current_setting(const std::vector<Parameter>& parameters) {
    Setting setting;
    for (const Parameter& each : parameters)
        setting.push_back(static_cast<std::uint8_t>(each.current));
    return setting;
}

Overrides changes_of(const std::vector<Parameter>& parameters, const Setting& setting) {
    Overrides changes;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (setting[i] != parameters[i].current)
            changes.push_back({parameters[i].path, parameters[i].values[setting[i]]});
    }
    return changes;
}

double size_of(const std::vector<Parameter>& parameters, const Setting& setting) {
    double size = 0;
    for (std::size_t i = 0; i < parameters.size(); ++i) size += parameters[i].sizes[setting[i]];
    return size;
}

double count_settings(const std::vector<Parameter>& parameters) {
    double count = 1;
    for (const Parameter& each : parameters) count *= static_cast<double>(each.values.size());
    return count;
}

std::vector<Setting> neighbours_of(const std::vector<Parameter>& parameters,
                                   const Setting& setting) {
    std::vector<Setting> near;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const Parameter& parameter = parameters[i];
        const std::size_t own = setting[i];
        for (std::size_t value = 0; value < parameter.values.size(); ++value) {
            const bool is_near = value + 1 == own || value == own + 1 ||
                                 value == parameter.current || !parameter.is_numeric;
            if (is_near && value != own) near.push_back(with_value(setting, i, value));
        }
    }
    return near;
}

std::vector<Setting> first_candidates(const std::vector<Parameter>& parameters) {
    const Setting current = current_setting(parameters);
    std::set<Setting> found;
    std::set<std::pair<double, Setting>> frontier{{0, current}};
    while (!frontier.empty() && found.size() < smallest_listed) {
        const Setting next = frontier.extract(frontier.begin()).value().second;
        found.insert(next);
        for (const Setting& near : neighbours_of(parameters, next)) {
            if (!found.contains(near)) frontier.emplace(size_of(parameters, near), near);
        }
    }
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        for (std::size_t value = 0; value < parameters[i].values.size(); ++value)
            found.insert(with_value(current, i, value));
    }
    Random random(0);
    for (int count = 0; count < scattered; ++count) {
        Setting setting;
        for (const Parameter& each : parameters)
            setting.push_back(static_cast<std::uint8_t>(random.below(each.values.size())));
        found.insert(setting);
    }
    return {found.begin(), found.end()};
}

}  // namespace sortie::lab
