#include "schema/form.hpp"

#include "base/text.hpp"

namespace sortie {

const Form* Form::find(std::string_view wanted) const {
    for (const Form& part : parts) {
        if (type == Type::table && same_word(part.key, wanted)) return &part;
    }
    return nullptr;
}

Form Form::around(Type type, const Form& item, std::size_t most) {
    Form form{type, 0, static_cast<std::int64_t>(most)};
    form.parts = {item};
    return form;
}

Form Form::pair_of(Form first, std::string_view first_key, Form second,
                   std::string_view second_key) {
    Form form{Type::pair};
    first.key = first_key;
    second.key = second_key;
    form.parts = {std::move(first), std::move(second)};
    return form;
}

}  // namespace sortie
