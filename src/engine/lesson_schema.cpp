#include "engine/lesson_schema.hpp"

#include "schema/codecs.hpp"

namespace sortie {
namespace {

Codec<std::string> piece_id() {
    Codec<std::string> codec = new_id();
    codec.form = script_text(200).form;
    return codec;
}

}  // namespace

Codec<LessonStep> lesson_step() {
    const Table<LessonStep> fields{
        field("say", &LessonStep::say, prose(max_saying), required, "what the player reads"),
        field("do", &LessonStep::action, script_text(200), optional,
              "the action that the player must take"),
        field("point", &LessonStep::target, piece_id(), optional,
              "the piece to point at, or \"end\" for End Turn"),
    };
    return tested(table_of(fields), [](const Node& node, LessonStep& step, Reader& reader) {
        step.place = node.place;
        if (node.type != Node::Type::table || reader.is_unsound(node, "do") ||
            reader.is_unsound(node, "point"))
            return;
        if (step.action.empty() == step.target.empty())
            reader.fault(node.place, "a lesson's step needs either 'do' or 'point', and not both");
    });
}

}  // namespace sortie
