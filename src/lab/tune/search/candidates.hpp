#pragma once

#include <vector>

#include "lab/tune/search/parameter.hpp"
#include "lab/tune/search/samples.hpp"

// The settings that a search chooses among. There are often too many to list them all.

namespace sortie::lab {

Setting current_setting(const std::vector<Parameter>& parameters);
Overrides changes_of(const std::vector<Parameter>& parameters, const Setting& setting);
double size_of(const std::vector<Parameter>& parameters, const Setting& setting);
double count_settings(const std::vector<Parameter>& parameters);

/// With one parameter a step away, or back at its current value.
std::vector<Setting> neighbours_of(const std::vector<Parameter>& parameters,
                                   const Setting& setting);

/// The smallest changes, every change of one parameter, and a scattering of large changes.
std::vector<Setting> first_candidates(const std::vector<Parameter>& parameters);

}  // namespace sortie::lab
