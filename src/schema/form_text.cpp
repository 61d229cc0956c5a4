#include "schema/form_text.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "schema/decimal.hpp"

namespace sortie {
namespace {

std::string with_commas(std::int64_t number) {
    std::string digits = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t at = digits.size(); at > sign + 3; at -= 3) digits.insert(at - 3, ",");
    return digits;
}

std::string length_text(std::int64_t millionths) {
    return millionths % million == 0 ? with_commas(millionths / million)
                                     : millionths_text(millionths);
}

std::string either_of(const std::vector<std::string>& words, std::string_view mark) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) text += i + 1 == words.size() ? " or " : ", ";
        text += fmt::format("{0}{1}{0}", mark, words[i]);
    }
    return text;
}

std::string or_words(const std::string& text, const Form& form, std::string_view mark) {
    return form.words.empty() ? text : text + ", or " + either_of(form.words, mark);
}

std::string pair_text(const Form& form, std::string_view mark) {
    return fmt::format("{0}[{1}, {2}]{0}, each {3}", mark, form.parts[0].key, form.parts[1].key,
                       values_text(form.parts[0], mark));
}

std::string list_text(const Form& form, std::string_view mark) {
    const std::string count = form.least > 0 ? with_commas(form.least) + " to " : "up to ";
    const std::string list = "a list of " + count + with_commas(form.most);
    return form.item().type == Form::Type::table
               ? list + " tables"
               : list + ", each " + values_text(form.item(), mark);
}

}  // namespace

std::string values_text(const Form& form, std::string_view mark) {
    using Type = Form::Type;
    switch (form.type) {
        case Type::flag: return either_of({"true", "false"}, mark);
        case Type::whole:
            if (form.least == form.most) return with_commas(form.least);
            return fmt::format("a whole number from {} to {}", with_commas(form.least),
                               with_commas(form.most));
        case Type::metres:
            return fmt::format("from {} to {} metres", length_text(form.least),
                               length_text(form.most));
        case Type::seed: return "a whole number from 0 to 2^64 - 1";
        case Type::text: return "a text of up to " + with_commas(form.most) + " characters";
        case Type::script: return "a text";
        case Type::formula:
            if (form.least == form.most) return "an expression";
            return fmt::format("a {}number from {} to {}, or an expression",
                               form.has_fractions ? "" : "whole ", with_commas(form.least),
                               with_commas(form.most));
        case Type::id: return "an id";
        case Type::keyword: return either_of(form.words, mark);
        case Type::reference: return or_words("the id of any " + form.source, form, mark);
        case Type::file:
            return or_words("the path of a " + either_of(form.endings, mark) + " file", form, mark);
        case Type::cell: return "a cell";
        case Type::cells:
            return fmt::format("a cell, a block such as {0}a1:c3{0}, or a list of those", mark);
        case Type::map:
            return fmt::format("rows of cells, from {0}x{0} to {1}x{1}", form.least, form.most);
        case Type::pair: return pair_text(form, mark);
        case Type::list: return list_text(form, mark);
        case Type::table: return "a table";
        case Type::catalogue:
            return fmt::format("a table of up to {}, each {}", with_commas(form.most),
                               values_text(form.item(), mark));
    }
    return "";
}

std::string default_text(const Form& field, std::string_view mark) {
    if (field.is_required) return "required";
    std::string text = field.usual.empty() ? "" : either_of({field.usual}, mark);
    for (const auto& [word, usual] : field.usual_for)
        text +=
            fmt::format("{}{} for {}", text.empty() ? "" : ", ", usual, either_of({word}, mark));
    return text;
}

std::string condition_text(const Form& field, std::string_view mark) {
    if (field.only_for.empty()) return "";
    return fmt::format("only where {} is {}", either_of({field.decided_by}, mark),
                       either_of(field.only_for, mark));
}

std::string field_text(const Form& field) {
    const std::string usual = default_text(field);
    std::string text;
    for (const std::string& part :
         {field.help, values_text(field), condition_text(field),
          usual.empty() || field.is_required ? usual : "default: " + usual}) {
        if (!part.empty()) text += (text.empty() ? "" : " ") + capitalised(part) + ".";
    }
    return text;
}

}  // namespace sortie
