#pragma once

#include "engine/pack.hpp"
#include "engine/probes.hpp"
#include "schema/codecs.hpp"

namespace sortie {

/// Reads a pack's `[checks]`, after its encounters.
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
        fields_ = labelled<Check<R>>({
            {"encounter",
             required,
             "the id of the battle that it plays",
             [this](const Node& node, const Node&, Check<R>& check, Reader& reader) {
                 const auto index = encounter_names_.read(node, "encounter", reader);
                 if (index) check.setup = pack_.encounters[*index];
                 return index.has_value();
             },
             {},
             always(encounter_names_.form()),
             {}},
            {"seed",
             optional,
             "breaks the planner's ties",
             [](const Node& node, const Node&, Check<R>& check, Reader& reader) {
                 check.setup.seed = reader.seed(node, "seed").value_or(0);
                 return true;
             },
             {},
             always({Form::Type::seed, 0, 0, "0"}),
             {}},

        });
        for (auto each : setup_fields(pack.content)) {
            each.need = optional;
            if (each.key == "pieces") fields_.push_back(lifted<Check<R>>(&Check<R>::setup, each));
        }
        fields_.push_back(
            unstored<Check<R>>("steps", required, "one step to a line", {Form::Type::script}));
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
        check.steps = read_script(grammar_, *steps, reader);
        return true;
    }

    const PackOf<R>& pack_;
    std::map<std::string, const Node*> encounter_nodes_;
    typename R::Scenario scenario_;
    ScriptGrammar grammar_ = script_grammar<R>(scenario_);
    Names encounter_names_{"encounter"};
    Table<Check<R>> fields_;
};

}  // namespace sortie
