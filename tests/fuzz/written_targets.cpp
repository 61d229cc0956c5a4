#include "base/encoding.hpp"
#include "base/pick.hpp"
#include "editor/draft/draft_file.hpp"
#include "editor/draft/unsaved_work.hpp"
#include "engine/battle.hpp"
#include "engine/pack_files.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"
#include "lab/checks.hpp"
#include "media/inspection.hpp"
#include "run/format/opening.hpp"
#include "schema/excerpts.hpp"
#include "support/draws.hpp"
#include "support/files.hpp"
#include "support/media.hpp"
#include "support/yard.hpp"

namespace sortie::testing {
namespace {

std::vector<std::string> small_packs() {
    std::vector<std::string> packs{yard_pack, ""};
    const auto quarry = find_pack("quarry-beacon");
    for (const SourceFile& file : quarry->files) {
        // In one text, the keys that are in no table must come first.
        packs.back().insert(file.path.ends_with("pack.toml") ? 0 : packs.back().size(), file.text);
    }
    for (const char* path :
         {"frozen/format-1/grid.toml", "frozen/format-1/gridless.toml", "frozen/run-1/pack.toml",
          "frozen/arena-1/pack.toml", "packs/short-run.toml"})
        packs.push_back(read_file(test_file(path)));
    return packs;
}

void read_as_pack(std::string_view input) {
    const std::string text = normalised_text(input);
    const PackReading reading = read_source({{{"pack.toml", text}}});
    Excerpts excerpts;
    excerpts.add("pack.toml", text);
    for (const Faults& faults : {reading.faults, lab::find_warnings(reading)}) {
        for (const Fault& fault : faults)
            require(!fault.message.empty() && !excerpts.with_message(fault, "error").empty(),
                    "a fault is explained");
    }
    if (!reading.faults.empty()) return;

    Random random = draws_for(input);
    lab::run_checks(reading.pack);
    lab::run_lessons(reading.pack);
    if (const auto encounters = reading.pack.boards("encounters"); !encounters.empty())
        require_playable(*open_battle(reading.pack, pick(encounters, random).id, 0), random);
    if (const auto world = run::world_of(reading.pack))
        require_playable({world, run::set_out(*world, {}, {}, random.next())}, random);
}

Node* child_of(Node& table, std::string_view key) { return const_cast<Node*>(table.find(key)); }

Node& steps_of(Node& pack) {
    return *child_of(child_of(pack, "checks")->children.front(), "steps");
}

/// A pack for each check of the small packs, which has that check alone.
std::vector<Node> packs_of_one_check() {
    std::vector<Node> packs;
    for (const std::string& text : small_packs()) {
        const Node whole = *parse_toml(text, "pack.toml");
        if (whole.find("checks") == nullptr) continue;
        for (const Node& check : whole.find("checks")->children)
            child_of(packs.emplace_back(whole), "checks")->children = {check};
    }
    return packs;
}

/// The first byte of each chooses its pack.
std::vector<std::string> sample_scripts() {
    std::vector<std::string> scripts;
    for (Node& pack : packs_of_one_check())
        scripts.push_back(static_cast<char>(scripts.size()) + ("\n" + steps_of(pack).text));
    return scripts;
}

void read_as_script(std::string_view input) {
    static std::vector<Node> packs = packs_of_one_check();
    if (input.empty()) return;
    Node& root = packs[static_cast<unsigned char>(input.front()) % packs.size()];
    steps_of(root).text = normalised_text(input.substr(1));
    Reader reader;
    const Pack pack = read_pack(root, reader);
    if (reader.faults().empty())
        require(lab::run_checks(pack, lab::Tracing::on).size() == 1, "a check has a result");
}

KeyPath some_path(const Node& root, Random& random) {
    KeyPath path;
    for (const Node* node = &root;
         !node->children.empty() && (path.empty() || !one_in(random, 4));) {
        const std::size_t index = random.below(node->children.size());
        if (node->type == Node::Type::list) {
            path.emplace_back(index);
        } else {
            path.emplace_back(node->children[index].key);
        }
        node = &node->children[index];
    }
    return path;
}

void read_as_file_to_edit(std::string_view input) {
    using edit::DraftFile;
    static_cast<void>(edit::parse_work(input, true));
    const DraftFile file = DraftFile::of("pack.toml", std::make_shared<const std::string>(input));
    if (!file.syntax_errors.empty() || file.tree.children.empty()) return;
    Random random = draws_for(input);
    const KeyPath path = some_path(file.tree, random);
    std::vector<Result<DraftFile>> edits{file.with_value(path, Node::of_text("new\n\"é")),
                                         file.without(path)};
    if (std::holds_alternative<std::string>(path.back())) {
        edits.push_back(file.with_renamed(path, "a key never seen"));
        edits.push_back(file.with_duplicate(path, "a key never seen"));
    }
    for (const Result<DraftFile>& edited : edits)
        require(!edited || edited->syntax_errors.empty(), "an edit leaves sound TOML");
}

std::vector<std::string> sample_media() {
    return {
        plain_png(3, 2, 0x123456),
        level_wav(40, 100),
        one_letter_font(U'A'),
        read_file(test_file("frozen/workshop-1/art/knight.svg")),
        read_file(test_file("sounds/tone.ogg")),
        read_file(test_file("sounds/tone.mp3")),
        "<!DOCTYPE svg [<!ENTITY a 'b'><!ENTITY c '&a;'>]>" + svg_with("<a:b c='&c;'/>"),
        svg_with("<!-- a -->\n<g transform=\"scale(2)\" style=\"stroke-dasharray: 1 2\">\n"
                 "<path d=\"M 1 1 L 9e1 4\" stroke-dasharray=\"3,1\"/>\n<text>a</text>\n</g>\n")};
}

void read_as_media(std::string_view input) {
    for (const Medium medium : {Medium::picture, Medium::font, Medium::sound}) {
        for (const std::string_view ending : endings_of(medium)) {
            MediaFile file;
            file.path = "file" + std::string(ending);
            file.bytes = input;
            require(inspect(medium, file) != "", "a refusal is explained");
        }
    }
}

}  // namespace

FuzzTarget packs_target() { return {"packs", small_packs, read_as_pack}; }
FuzzTarget scripts_target() { return {"scripts", sample_scripts, read_as_script}; }
FuzzTarget edits_target() { return {"edits", small_packs, read_as_file_to_edit}; }
FuzzTarget media_target() { return {"media", sample_media, read_as_media}; }

}  // namespace sortie::testing
