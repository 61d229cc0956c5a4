#include "formats/presentation_schema.hpp"

#include "formats/kinds.hpp"

namespace sortie::formats {

Table<Presentation> presentation_fields() { return {}; }

Kind<std::string> picture(Subject /*subject*/) { return new_id(); }

void load_media(Pack& /*pack*/, const Node& /*root*/, const std::string& /*folder*/,
                Reader& /*reader*/) {}

}  // namespace sortie::formats
