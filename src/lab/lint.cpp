#include "lab/lint.hpp"

#include <algorithm>
#include <set>

#include "media/mentions.hpp"
#include "media/names.hpp"
#include "media/paths.hpp"
#include "media/presentation_schema.hpp"
#include "media/svg_document.hpp"
#include "system/system.hpp"

namespace sortie::lab {
namespace {

void warn_of_art_id(const Mention& art, const Presentation& own,
                    std::span<const std::string_view> pictures, Faults& warnings) {
    const auto is_in = [&](std::string_view key) { return same_word(art.section->key, key); };
    // The loader has judged the others.
    constexpr auto lenient = keyword_list("units", "encounters", "lessons", "layouts", "regions");
    if (std::none_of(lenient.begin(), lenient.end(), is_in)) return;
    const bool is_unit = is_in("units");
    const auto built_in = is_unit ? pictures : built_in_landscapes;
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

void warn_of_unused_sheets(const std::vector<Mention>& mentions, Faults& warnings) {
    for (const Mention& sheet : mentions) {
        const std::string_view path = trimmed(sheet.node->text);
        const auto uses_it = [&](const Mention& art) {
            return same_word(art.section->key, "units") && trimmed(art.node->text) == path;
        };
        if (same_word(sheet.section->key, "sheets") &&
            std::none_of(mentions.begin(), mentions.end(), uses_it))
            warnings.push_back(
                {sheet.node->place, "no unit has " + in_quotes(path) +
                                        " as its 'art', so this sheet animates nothing"});
    }
}

void warn_of_svg(const Node& path, const MediaFile& file, Faults& warnings) {
    if (const auto link = link_in_svg(file.bytes))
        warnings.push_back({path.place, in_quotes(trimmed(path.text)) + " links to " +
                                            in_quotes(*link) +
                                            ", which is not drawn: embed it in the SVG"});
    if (!os::is_windows) return;
    for (const char* feature :
         {"<text", "<use", "<image", "<clipPath", "<mask", "<filter", "<pattern", "<style",
          "<marker", "paint-order", "blend-mode", "visibility"}) {
        if (file.bytes.find(feature) == std::string::npos) continue;
        return warnings.push_back(
            {path.place, in_quotes(trimmed(path.text)) + " has " +
                             in_quotes(feature + (*feature == '<' ? 1 : 0)) +
                             ", which Sortie does not draw on Windows: save the picture as PNG"});
    }
}

}  // namespace

void warn_of_art(const Pack& pack, const Node& root, std::span<const std::string_view> pictures,
                 std::string_view unused_key, Faults& warnings) {
    const Presentation& own = pack->presentation;
    std::set<const MediaFile*> seen;
    const std::vector<Mention> mentions = mentions_in(root);
    warn_of_unused_sheets(mentions, warnings);
    for (const Mention& mention : mentions) {
        const Node& node = *mention.node;
        const auto file = own.files.find(std::string(trimmed(node.text)));
        if (file != own.files.end()) {
            if (file->second->is_svg && seen.insert(file->second.get()).second)
                warn_of_svg(node, *file->second, warnings);
        } else if (same_word(node.key, "art") && !is_media_path(node.text)) {
            warn_of_art_id(mention, own, pictures, warnings);
        }
    }
    if (const Node* unused = root.find(unused_key))
        warnings.push_back({unused->key_place, fmt::format("{} is not used by the {} rules",
                                                           in_quotes(unused->key), pack->ruleset)});
}

}  // namespace sortie::lab
