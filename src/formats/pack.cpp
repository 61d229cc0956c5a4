#include "formats/pack.hpp"

#include <algorithm>
#include <map>

#include "formats/codecs.hpp"
#include "formats/lesson_schema.hpp"
#include "formats/presentation_schema.hpp"
#include "formats/run/schema.hpp"
#include "formats/schema.hpp"

namespace sortie::formats {
namespace {

constexpr auto ruleset_names = keyword_list(grid::Rules::name, gridless::Rules::name);

/// A key that the struct has no member for. The caller reads it, and it is written as `value`.
template <class T>
Field<T> unstored(std::string_view key, Need need, std::string_view help, Form form = {},
                  Json value = {}) {
    return {key,
            need,
            help,
            [](const Node&, const Node&, T&, Reader&) { return true; },
            [value = std::move(value)](const T&) { return value; },
            always(std::move(form))};
}

template <class R>
Codec<std::vector<typename R::Setup>> encounters(const PackOf<R>& pack) {
    const auto test = [&content = pack.content](const Node& node, const auto& setup,
                                                Reader& reader) {
        test_setup(content, setup, node, node, reader);
    };
    return catalogue_of("the encounter", tested(table_of(setup_fields(pack.content)), test));
}

/// Their tables refer to the pack's content, so each is made anew when its turn comes.
void add_campaign_fields(Table<PackOf<grid::Rules>>& fields) {
    using P = PackOf<grid::Rules>;
    const grid::Content nothing;
    std::size_t index = 0;
    for (const Field<run::Campaign>& each : campaign_fields(nothing)) {
        fields.push_back({each.key, each.need, each.help,
                          [index](const Node& node, const Node& table, P& pack, Reader& reader) {
                              return campaign_fields(pack.content)[index].read(
                                  node, table, pack.campaign, reader);
                          },
                          [index](const P& pack) {
                              return pack.campaign.regions.empty()
                                         ? Json()
                                         : campaign_fields(pack.content)[index].write(
                                               pack.campaign);
                          },
                          [index](const P& pack) {
                              return campaign_fields(pack.content)[index].form(pack.campaign);
                          }});
        ++index;
    }
}

template <class R>
Table<PackOf<R>> pack_fields() {
    using P = PackOf<R>;
    Table<P> fields{
        unstored<P>("format", Need::required, "write 'format = 1'",
                    {Form::Type::whole, 1, pack_format}, pack_format),
        unstored<P>("ruleset", Need::required, "grid or gridless",
                    Form::of_words(Form::Type::keyword, keyword_list(R::name)), R::name),
        field<P>("game_id", &P::game_id, prose(200), Need::optional,
                 "what players' saves and progress are kept under; it must never change, and no "
                 "other game may have it")};
    for (const auto& each : presentation_fields())
        fields.push_back(lifted<P>(&P::presentation, each));
    for (const auto& each : content_fields(R{})) fields.push_back(lifted<P>(&P::content, each));
    fields.push_back(
        field<P>("encounters", &P::encounters, encounters<R>, Need::optional, "the battles"));
    if constexpr (std::is_same_v<R, grid::Rules>) add_campaign_fields(fields);
    fields.push_back(
        unstored<P>("checks", Need::optional, "scripts that state what the rules must do"));
    fields.push_back(unstored<P>("lessons", Need::optional, "battles that teach, step by step"));
    return labelled(fields);
}

template <class R>
class CheckReader {
public:
    CheckReader(const PackOf<R>& pack, const Node& root)
        : pack_(pack), scenario_{pack.content, {}} {
        if (const Node* written = root.find("encounters"); !pack.encounters.empty()) {
            for (const Node& each : written->children)
                encounter_nodes_.emplace(folded(each.key), &each);
        }
        encounter_names_.add(pack.encounters);
        const auto of_setup = setup_fields(pack.content);
        Field<typename R::Setup> pieces =
            *std::find_if(of_setup.begin(), of_setup.end(),
                          [](const auto& each) { return each.key == "pieces"; });
        pieces.need = Need::optional;
        fields_ = labelled<Check<R>>({
            {"encounter",
             Need::required,
             "the id of the battle that it plays",
             [this](const Node& node, const Node&, Check<R>& check, Reader& reader) {
                 const auto index = encounter_names_.read(node, "encounter", reader);
                 if (index) check.setup = pack_.encounters[*index];
                 return index.has_value();
             },
             {},
             always(encounter_names_.form())},
            {"seed",
             Need::optional,
             "breaks the planner's ties",
             [](const Node& node, const Node&, Check<R>& check, Reader& reader) {
                 check.setup.seed = reader.seed(node, "seed").value_or(0);
                 return true;
             },
             {},
             always({Form::Type::seed, 0, 0, "0"})},
            lifted<Check<R>>(&Check<R>::setup, pieces),
            unstored<Check<R>>("steps", Need::required, "one step to a line", {Form::Type::script}),
        });
    }

    /// It must not outlive this.
    Codec<std::vector<Check<R>>> checks() {
        return catalogue_of<Check<R>>(
            "the check", {[this](const Node& node, std::string_view id, Check<R>& check,
                                 Reader& reader) { return read(node, id, check, reader); },
                          {},
                          [this](const Check<R>& usual) { return form_of(fields_, usual); }});
    }

private:
    bool read(const Node& node, std::string_view id, Check<R>& check, Reader& reader) {
        if (reader.is_swamped()) return false;
        read_fields(fields_, node, id, check, reader);
        if (reader.sound(node, "encounter") == nullptr) return false;

        if (node.find("pieces") != nullptr) {
            const Node& encounter = *encounter_nodes_.at(folded(check.setup.id));
            test_setup(pack_.content, check.setup, encounter, node, reader);
        }
        const Node* steps = node.find("steps");
        if (steps == nullptr) return false;
        scenario_.setup = check.setup;
        check.steps = read_script<R>(scenario_, *steps, reader);
        return true;
    }

    const PackOf<R>& pack_;
    std::map<std::string, const Node*> encounter_nodes_;
    typename R::Scenario scenario_;
    Names encounter_names_{"encounter"};
    Table<Check<R>> fields_;
};

template <class R>
PackOf<R> read_pack_of(const Node& root, Reader& reader) {
    PackOf<R> pack;
    [[maybe_unused]] const bool is_whole =
        read_fields(pack_fields<R>(), root, "pack", pack, reader);
    if constexpr (std::is_same_v<R, grid::Rules>) {
        if (is_whole) test_campaign(pack.content, pack.campaign, root, reader);
    }
    if (const Node* written = root.find("lessons"))
        lessons<R>(pack.content).read(*written, "lessons", pack.lessons, reader);
    if (const Node* written = root.find("checks"))
        CheckReader<R>(pack, root).checks().read(*written, "checks", pack.checks, reader);
    return pack;
}

template <class R>
Form form_of_pack() {
    const PackOf<R> blank;
    const Node root;
    Form form = form_of(pack_fields<R>(), blank);
    for (Form& part : form.parts) {
        if (part.key != "checks" && part.key != "lessons") continue;
        Form catalogue = part.key == "checks" ? CheckReader<R>(blank, root).checks().form({})
                                              : lessons<R>(blank.content).form({});
        catalogue.key = part.key;
        catalogue.help = part.help;
        part = std::move(catalogue);
    }
    return form;
}

/// False for a newer format, whose other keys would only be misread.
bool read_format(const Node& root, Reader& reader) {
    const Node* format = root.find("format");
    if (format == nullptr) return true;
    const auto number = number_in(*format);
    const bool is_whole = number && number->is_whole();
    if (is_whole && number->whole() > pack_format) {
        return reader.fault(format->place,
                            "'format' " + format->describe() +
                                " is newer than this version of Sortie, which reads format 1");
    }
    if (!is_whole || number->whole() < 1) reader.mismatch(*format, "format", "1");
    return true;
}

template <class R>
Json write_pack(const typename R::Scenario& scenario) {
    PackOf<R> pack;
    pack.content = scenario.content;
    pack.encounters = {scenario.setup};
    return write_fields(pack_fields<R>(), pack);
}

}  // namespace

Pack read_pack(const Node& root, Reader& reader) {
    if (!read_format(root, reader)) return {};
    const Node* ruleset = root.find("ruleset");
    const auto index =
        ruleset != nullptr ? reader.choice(*ruleset, "ruleset", ruleset_names) : std::nullopt;
    if (index == 0) return read_pack_of<grid::Rules>(root, reader);
    if (index == 1) return read_pack_of<gridless::Rules>(root, reader);

    // Without a ruleset only the top-level keys can be judged.
    Table<Pack> keys;
    for (const auto& each : content_fields(gridless::Rules{}))
        keys.push_back(unstored<Pack>(each.key, each.need, each.help));
    for (const auto& each : pack_fields<grid::Rules>())
        keys.push_back(unstored<Pack>(each.key, each.need, each.help));
    Pack nothing;
    read_fields(keys, root, "pack", nothing, reader);
    return nothing;
}

const Form& pack_form(std::string_view ruleset) {
    static const Form of_grid = form_of_pack<grid::Rules>();
    static const Form of_gridless = form_of_pack<gridless::Rules>();
    return same_word(ruleset, gridless::Rules::name) ? of_gridless : of_grid;
}

Json pack_json(const grid::Scenario& scenario) { return write_pack<grid::Rules>(scenario); }
Json pack_json(const gridless::Scenario& scenario) { return write_pack<gridless::Rules>(scenario); }

Json pack_json(const run::World& world) {
    const PackOf<grid::Rules> pack{
        static_cast<const Labelled&>(world), world.content, {}, {}, world.campaign};
    return write_fields(pack_fields<grid::Rules>(), pack);
}

std::shared_ptr<const run::World> world_of(const Pack& pack) {
    const auto* ours = std::get_if<PackOf<grid::Rules>>(&pack);
    if (ours == nullptr || ours->campaign.regions.empty()) return nullptr;
    return std::make_shared<const run::World>(
        run::World{static_cast<const Labelled&>(*ours), ours->content, ours->campaign});
}

}  // namespace sortie::formats
