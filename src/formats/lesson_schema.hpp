#pragma once

#include "formats/fields.hpp"
#include "formats/lessons.hpp"

namespace sortie::formats {

/// A pack's `[lessons]`. Whether their actions are legal is for `sortie check` to find.
template <class R>
Codec<std::vector<Lesson<R>>> lessons(const typename R::Content& content);

}  // namespace sortie::formats
