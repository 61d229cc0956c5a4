#include "formats/lesson_schema.hpp"

#include "formats/codecs.hpp"
#include "formats/play.hpp"
#include "formats/schema.hpp"

namespace sortie::formats {
namespace {

constexpr std::size_t max_lesson_steps = 100;
/// What the window has room for.
constexpr std::size_t max_saying = 220;

Codec<std::string> piece_id() {
    Codec<std::string> kind = new_id();
    kind.form = script_text(200).form;
    return kind;
}

Codec<LessonStep> lesson_step() {
    const Table<LessonStep> fields{
        field<LessonStep>("say", &LessonStep::say, prose(max_saying), required,
                          "what the player reads"),
        field<LessonStep>("do", &LessonStep::action, script_text(200), optional,
                          "the action that the player must take"),
        field<LessonStep>("point", &LessonStep::target, piece_id(), optional,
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

}  // namespace

template <class R>
Codec<std::vector<Lesson<R>>> lessons(const typename R::Content& content) {
    using L = Lesson<R>;
    Table<L> fields;
    for (const auto& each : setup_fields(content))
        fields.push_back(lifted<L>(
            [](auto& lesson) -> auto& { return lesson; }, each));
    fields.push_back(field<L>("steps", &L::steps, list_of(lesson_step(), max_lesson_steps),
                              required, "what to say, and what to wait for"));
    fields.push_back(
        field<L>("moral", &L::moral, prose(max_saying), optional, "what to say at the end"));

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

template Codec<std::vector<Lesson<grid::Rules>>> lessons<grid::Rules>(const grid::Content&);
template Codec<std::vector<Lesson<gridless::Rules>>> lessons<gridless::Rules>(
    const gridless::Content&);

}  // namespace sortie::formats
