#include "formats/media/warnings.hpp"

#include <algorithm>
#include <set>

#include "formats/media/mentions.hpp"
#include "formats/media/pack_parts.hpp"
#include "formats/media/paths.hpp"
#include "formats/media/svg_document.hpp"
#include "formats/presentation_schema.hpp"

namespace sortie::formats {
namespace {

void warn_of_art_id(const Mention& art, const Presentation& own, bool is_grid, Faults& warnings) {
    const bool is_unit = same_word(art.section->key, "units");
    const Subject unit = is_grid ? Subject::grid_unit : Subject::gridless_unit;
    const auto built_in = built_in_pictures(is_unit ? unit : Subject::landscape);
    std::vector<std::string_view> known(built_in.begin(), built_in.end());
    if (!is_unit) {
        for (const OwnLandscape& landscape : own.landscapes) known.emplace_back(landscape.id);
    }
    const std::string& id = art.node->text;
    if (std::any_of(known.begin(), known.end(), [&](auto name) { return same_word(name, id); }))
        return;
    warnings.push_back({art.node->place,
                        in_quotes(id) +
                            (is_unit ? " is no built-in picture, so the unit gets a generated look"
                                     : " is no landscape, so the desert is drawn") +
                            spelling_hint(id, known)});
}

void warn_of_svg(const Node& path, const MediaFile& file, Faults& warnings) {
    if (const auto link = link_in_svg(file.bytes))
        warnings.push_back({path.place, in_quotes(trimmed(path.text)) + " links to " +
                                            in_quotes(*link) +
                                            ", which is not drawn: embed it in the SVG"});
}

}  // namespace

Faults media_warnings(const Reading& reading) {
    const Presentation& own = presentation_of(reading.pack);
    const bool is_grid = std::holds_alternative<PackOf<grid::Rules>>(reading.pack);
    Faults warnings;
    std::set<const MediaFile*> seen;
    for (const Mention& mention : mentions_in(reading.root)) {
        const Node& node = *mention.node;
        const auto file = own.files.find(std::string(trimmed(node.text)));
        if (file != own.files.end()) {
            if (file->second->is_svg && seen.insert(file->second.get()).second)
                warn_of_svg(node, *file->second, warnings);
        } else if (same_word(node.key, "art") && !is_media_path(node.text)) {
            warn_of_art_id(mention, own, is_grid, warnings);
        }
    }
    if (const Node* unused = reading.root.find(is_grid ? "floor" : "landscapes"))
        warnings.push_back({unused->key_place, in_quotes(unused->key) + " is not used by the " +
                                                   (is_grid ? "grid" : "gridless") + " rules"});
    sort_by_place(warnings);
    return warnings;
}

}  // namespace sortie::formats
