#include "report/field_picker.hpp"

#include <algorithm>

namespace hanoi::report {
namespace {

std::string column_key(std::string_view path) {
    std::string key = rows::key_of(path);
    for (const char mark : {'.', ' ', '-'}) std::replace(key.begin(), key.end(), mark, '_');
    return key;
}

}  // namespace

FieldPicker::FieldPicker(std::vector<std::string> names)
    : names_(std::move(names)), ever_found_(names_.size()) {}

void FieldPicker::pick(const rows::Row& row) {
    constexpr std::size_t most_remembered = 10'000;
    if (uses_.size() > most_remembered) {
        uses_.clear();
        columns_.clear();
    }
    found_.assign(names_.size(), {});
    objects_.clear();
    separator_ = row.separator;
    columns_.resize(row.fields.size());
    for (std::size_t i = 0; i < row.fields.size(); ++i) {
        const Field& field = row.fields[i];
        if (columns_[i].second == nullptr || columns_[i].first != field.name)
            columns_[i] = {field.name, &use_of(field.name)};
        visit(field, field.name, *columns_[i].second);
    }
}

const Field* FieldPicker::operator[](std::size_t index) const {
    const Field* field = found_[index].field;
    return field == nullptr || field->is_null() || field->text.empty() ? nullptr : field;
}

std::vector<std::string> FieldPicker::names_seen() const {
    std::vector<std::string> names;
    names.reserve(uses_.size());
    for (const auto& entry : uses_) names.push_back(entry.first);
    std::sort(names.begin(), names.end());
    return names;
}

const FieldPicker::Use& FieldPicker::use_of(const std::string& path) {
    if (const auto known = uses_.find(path); known != uses_.end()) return known->second;
    Use& use = uses_[path];
    const std::string key = column_key(path);
    for (std::size_t index = 0; index < names_.size(); ++index) {
        const std::string wanted = column_key(names_[index]);
        if (wanted == key) use.indexes.push_back(index);
        if (wanted == key || (wanted.starts_with(key + '_') && key == "error")) {
            ever_found_[index] = true;  // A result's `error` has its parts even where it is null.
        }
        use.holds_others |= wanted.starts_with(key + '_') || path == "other";
    }
    return use;
}

void FieldPicker::visit(const Field& field, const std::string& path, const Use& use) {
    for (const std::size_t index : use.indexes) {
        const bool exact = path == names_[index];
        Found& found = found_[index];
        if (found.field == nullptr || (exact && !found.exact)) found = {&field, exact};
    }
    const bool is_cell = field.json.empty();
    const bool is_object = is_cell ? field.text.starts_with("{\"") : field.json.starts_with('{');
    if (!use.holds_others || !is_object) return;
    Fields& members = objects_.emplace_back();
    read_members(field.text, members);
    for (const Field& part : members) {
        const std::string inner = is_cell && path == "other" ? part.name : path + '.' + part.name;
        visit(part, inner, use_of(inner));
    }
}

}  // namespace hanoi::report
