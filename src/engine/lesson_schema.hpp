#pragma once

#include "engine/lessons.hpp"
#include "engine/words.hpp"
#include "schema/codecs.hpp"

namespace sortie {

constexpr std::size_t max_lesson_steps = 100;

/// What the window has room for.
constexpr std::size_t max_saying = 220;

Codec<LessonStep> lesson_step();

template <class R>
void test_step(const typename R::Scenario& scenario, const LessonStep& step, const Node& node,
               Reader& reader) {
    if (!step.action.empty()) {
        const auto action = parse_action(scenario, typename R::State{}, step.action);
        if (!action) reader.fault(node.find("do")->place, "in 'do': " + action.error().message);
    } else if (!step.target.empty() && !same_word(step.target, end_turn_target)) {
        const auto piece = find_piece(scenario, step.target);
        if (!piece) reader.fault(node.find("point")->place, "in 'point': " + piece.error().message);
    }
}

/// A pack's `[lessons]`. Whether their actions are legal is for `sortie check` to find.
template <class R>
Codec<std::vector<Lesson<R>>> lessons(const typename R::Content& content) {
    using L = Lesson<R>;
    Table<L> fields;
    for (const auto& each : setup_fields(content))
        fields.push_back(lifted<L>(
            [](auto& lesson) -> auto& { return lesson; }, each));
    fields.push_back(field("steps", &L::steps, list_of(lesson_step(), max_lesson_steps), required,
                           "what to say, and what to wait for"));
    fields.push_back(
        field("moral", &L::moral, prose(max_saying), optional, "what to say at the end"));

    // One copy of the content serves every lesson.
    const auto scenario = std::make_shared<typename R::Scenario>(typename R::Scenario{content, {}});
    const auto test = [&content, scenario](const Node& node, const L& lesson, Reader& faults) {
        test_setup(content, lesson, node, node, faults);
        if (faults.sound(node, "pieces") == nullptr) return;
        scenario->setup = lesson;
        for_each_written(lesson.steps, node, "steps", [&](const LessonStep& step, const Node& own) {
            test_step<R>(*scenario, step, own, faults);
        });
    };
    return catalogue_of("the lesson", tested(table_of(fields), test));
}

}  // namespace sortie
