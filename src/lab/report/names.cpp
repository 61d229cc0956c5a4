#include "lab/report/names.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "lab/report/tables.hpp"

namespace sortie::lab {

std::string counted(Count count, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string whole_percent(double share) {
    if (share > 0 && share <= 0.005) return "under 1%";
    return share < 1 && share >= 0.995 ? "over 99%" : fmt::format("{:.0f}%", 100 * share);
}

std::string source_name(const Variant& variant, const std::string& source) {
    const std::size_t slash = source.find('/');
    const std::string kind = source.substr(0, slash);
    const std::string id = source.substr(slash + 1);
    if (kind == "unit") return name_in(variant.unit_names, id);
    if (source == "cause/block") return "Blocking an arrival";
    if (source == "cause/stranded") return "Being left behind";
    if (kind == "cause") return capitalised(id);
    std::string name = kind == "encounter" ? name_in(variant.layout_names, id) : id;
    for (const EncounterMap& encounter : variant.encounters) {
        if (kind == "encounter" && encounter.id == id) name = encounter.name;
    }
    if (variant.rule_names.contains(source)) name = variant.rule_names.at(source);
    return fmt::format("{} ({})", capitalised(name), kind);
}

std::string cause_name(const std::string& cause) {
    static const std::map<std::string, std::string> names{
        {"squad", "the squad was wiped out"},
        {"cargo", "the cargo was lost"},
        {"condition", "the battle's lose condition was met"},
        {"run", "the run's lose condition was met"},
        {"time", "time ran out"},
        {"points", "the enemy won on points"},
        {"draw", "it was a draw"},
        {"lost", "the opponent won"}};
    return name_in(names, cause);
}

std::string region_name(const Variant& variant, StopNumber stop) {
    return stop.region < variant.region_names.size()
               ? variant.region_names[static_cast<std::size_t>(stop.region)]
               : fmt::format("Region {}", stop.region + 1);
}

std::string stop_name(const Variant& variant, StopNumber stop) {
    return region_name(variant, stop) + (stop.row == StopNumber::boss ? ", " : ", stop ") +
           stop.row_text();
}

Count sum_of(const CountById& counts) {
    Count sum = 0;
    for (const auto& [id, count] : counts) sum += count;
    return sum;
}

CountById defeats_by_cause(const Tally& total) {
    CountById counts;
    for (const auto& [cause, by_blow] : total.insights.defeats) counts[cause] = sum_of(by_blow);
    return counts;
}

std::pair<std::string, Count> greatest_of(const CountById& counts) {
    std::pair<std::string, Count> greatest;
    for (const auto& each : counts) {
        if (each.second > greatest.second) greatest = each;
    }
    return greatest;
}

}  // namespace sortie::lab
