#include "rows/nested_fields.hpp"

namespace hanoi::rows {
namespace {

/// An object's members, or a list's items under their indexes.
Fields named_parts(const Field& field) {
    Fields parts = parts_of(field);
    for (std::size_t i = 0; field.is_list() && i < parts.size(); ++i)
        parts[i].name = std::to_string(i);
    return parts;
}

/// A name may hold dots itself, so the longest that fits is tried first.
std::optional<Field> field_at(const Fields& fields, std::string_view path) {
    if (const Field* whole = find_field(fields, path)) return *whole;
    for (std::size_t dot = path.rfind('.'); dot != std::string_view::npos && dot > 0;
         dot = path.rfind('.', dot - 1)) {
        const Field* outer = find_field(fields, path.substr(0, dot));
        if (outer == nullptr) continue;
        if (auto found = field_at(named_parts(*outer), path.substr(dot + 1))) return found;
    }
    return std::nullopt;
}

}  // namespace

void add_nested_fields(Fields& fields, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        if (name.find('.') == std::string::npos || find_field(fields, name) != nullptr) continue;
        std::optional<Field> found = field_at(fields, name);
        if (!found) continue;
        found->name = name;
        fields.push_back(std::move(*found));
    }
}

}  // namespace hanoi::rows
