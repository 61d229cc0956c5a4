#pragma once

#include "run/rules/journey.hpp"
#include "schema/codecs.hpp"

namespace sortie::run {

/// The top-level tables that describe a pack's runs. The result must not outlive `content`.
Table<Campaign> campaign_fields(const grid::Content& content);

/// How those tables fit together, once all are read without a fault.
void test_campaign(const grid::Content& content, const Campaign& campaign, const Node& pack,
                   Reader& reader);

/// A journey as a save and the protocol have it. Reading one leaves its invariants untested.
Table<Journey> journey_fields(const World& world);

template <class IdType, class T>
Codec<IdType> reference_to(std::string_view what, const std::vector<T>& things) {
    return reference<IdType>(Names(what).add(things));
}

}  // namespace sortie::run
