#pragma once

#include "engine/check_reader.hpp"
#include "engine/lesson_schema.hpp"
#include "engine/ruleset.hpp"
#include "engine/targets.hpp"
#include "media/presentation_schema.hpp"

namespace sortie {

/// A table that refers to the rest of its pack, so that its codec is made when its turn comes.
/// Nothing else depends on it, and no save holds it.
template <class P, class V, class Base, class Use>
Field<P> script_table(std::string_view key, V Base::*member, std::string_view help,
                      Use with_codec) {
    return {key,
            optional,
            help,
            [=](const Node& node, const Node& root, P& pack, Reader& reader) {
                with_codec(pack, root, [&](const Codec<V>& codec) {
                    codec.read(node, key, pack.*member, reader);
                });
                return true;
            },
            [](const P&) { return Json(); },
            [=](const P& pack) {
                Form form;
                with_codec(pack, Node(), [&](const Codec<V>& codec) { form = codec.form({}); });
                return form;
            }};
}

/// Only the balance tools use these, and they read them with `targets_of`.
template <class P>
Field<P> targets_table(bool may_have_runs) {
    return {"targets",
            optional,
            "win rates that 'check' holds the game to, and that 'tune' aims at",
            [=](const Node& node, const Node& root, P&, Reader& reader) {
                std::vector<BalanceTarget> targets;
                return balance_targets(root, may_have_runs).read(node, "targets", targets, reader);
            },
            [](const P&) { return Json(); },
            [=](const P&) { return balance_targets(Node(), may_have_runs).form({}); }};
}

/// The top-level keys of a pack. `own` are any tables that only this ruleset's packs have.
template <class R, class P>
Table<P> pack_fields(const Table<P>& own) {
    static const std::string choices = listed_with(AnyRuleset::names(), " or ");
    Table<P> fields = labelled<P>(
        {unstored<P>("format", required, "write 'format = 1'", {Form::Type::whole, 1, pack_format},
                     pack_format),
         unstored<P>("ruleset", required, choices,
                     Form::of_words(Form::Type::keyword, keyword_list(R::name)), R::name),
         field<P>("game_id", &P::game_id, prose(200), optional,
                  "what players' saves and progress are kept under; it must never change, and no "
                  "other game may have it")});
    for (const auto& each : presentation_fields())
        fields.push_back(lifted<P>(&P::presentation, each));
    for (const auto& each : content_fields(R{})) fields.push_back(lifted<P>(&P::content, each));
    const auto encounters = [](const P& pack) {
        const auto test = [&pack](const Node& node, const auto& setup, Reader& reader) {
            test_setup(pack.content, setup, node, node, reader);
        };
        return catalogue_of("the encounter", tested(table_of(setup_fields(pack.content)), test));
    };
    fields.push_back(field<P>("encounters", &P::encounters, encounters, optional, "the battles"));
    for (const Field<P>& each : own) fields.push_back(each);
    fields.push_back(script_table<P>("checks", &P::checks,
                                     "scripts that state what the rules must do",
                                     [](const P& pack, const Node& root, const auto& use) {
                                         use(CheckReader<R>(pack, root).checks());
                                     }));
    if constexpr (HasPieces<R>)
        fields.push_back(script_table<P>(
            "lessons", &P::lessons, "battles that teach, step by step",
            [](const P& pack, const Node&, const auto& use) { use(lessons<R>(pack.content)); }));
    fields.push_back(targets_table<P>(std::any_of(
        own.begin(), own.end(), [](const Field<P>& each) { return each.key == "regions"; })));
    return fields;
}

}  // namespace sortie
