#include "models/replies.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"

namespace hanoi::models {
namespace {

struct Reply {
    std::string text;
    std::string reasoning;
    std::string stop_reason;
};

bool has(const Fields& object, std::string_view key) { return member(object, key).name == key; }

std::string string_in(const Fields& object, std::string_view key) {
    const Field& value = member(object, key);
    return value.is_string() ? value.text : "";
}

void add_lines(std::string& text, const std::string& more) {
    if (!text.empty() && !text.ends_with('\n') && !more.empty()) text += '\n';
    text += more;
}

/// ShareGPT's messages have `from` and `value` for `role` and `content`.
std::string role_of(const Fields& message) {
    return folded(string_in(message, has(message, "value") ? "from" : "role"));
}

bool from_assistant(const Fields& message) {
    const std::string role = role_of(message);
    return role == "assistant" || role == "model" || role == "gpt";
}

bool is_message(const Fields& item) {
    const std::string role = role_of(item);
    return from_assistant(item) || role == "user" || role == "human" || role == "system";
}

bool is_block(const Fields& item) {
    const std::string type = string_in(item, "type");
    return type == "text" || type == "output_text" || type == "thinking" || type == "reasoning" ||
           type == "redacted_thinking" || type == "tool_use";
}

/// Content is a string or a list of blocks. Tool calls and refusals are no text.
void add_content(Reply& reply, const Field& content) {
    if (content.is_string()) add_lines(reply.text, content.text);
    if (!content.is_list()) return;
    for (const Field& item : parts_of(content)) {
        if (item.is_string()) add_lines(reply.text, item.text);
        const Fields block = parts_of(item);
        const bool thought =
            string_in(block, "type") == "reasoning" || member(block, "thought").json == "true";
        add_lines(thought ? reply.reasoning : reply.text, string_in(block, "text"));
        add_lines(reply.reasoning, string_in(block, "thinking"));
    }
}

Reply reply_in_message(const Fields& message) {
    Reply reply;
    for (const char* key : {"content", "value", "parts"}) add_content(reply, member(message, key));
    if (string_in(message, "channel") == "analysis") std::swap(reply.text, reply.reasoning);
    for (const char* key : {"reasoning_content", "reasoning"}) {
        add_lines(reply.reasoning, string_in(message, key));
    }
    reply.stop_reason = string_in(message, "stop_reason");
    return reply;
}

Reply last_assistant_turn(const Fields& messages) {
    for (auto item = messages.rbegin(); item != messages.rend(); ++item) {
        const Fields message = parts_of(*item);
        if (from_assistant(message)) return reply_in_message(message);
    }
    return {};
}

std::vector<Reply> replies_in_list(const Field& list) {
    const Fields items = parts_of(list);
    bool blocks = false;
    for (const Field& item : items) {
        const Fields object = parts_of(item);
        if (is_message(object)) return {last_assistant_turn(items)};
        blocks = blocks || is_block(object);
    }
    if (!blocks) return {};
    Reply reply;
    add_content(reply, list);
    return {reply};
}

/// None if the value is something else, such as a list of moves.
std::vector<Reply> replies_in(const Field& value) {
    if (value.is_list()) return replies_in_list(value);
    const Fields object = parts_of(value);
    if (is_message(object)) return {from_assistant(object) ? reply_in_message(object) : Reply()};
    if (const Field& messages = member(object, "messages"); messages.is_list())
        return {last_assistant_turn(parts_of(messages))};
    std::vector<Reply> replies;
    if (member(object, "choices").is_list()) {  // OpenAI's completions, with or without chat.
        for (const Field& item : parts_of(member(object, "choices"))) {
            const Fields choice = parts_of(item);
            Reply& reply =
                replies.emplace_back(reply_in_message(parts_of(member(choice, "message"))));
            add_lines(reply.text, string_in(choice, "text"));
            reply.stop_reason = string_in(choice, "finish_reason");
        }
    } else if (member(object, "output").is_list() && has(object, "status")) {  // Its responses.
        Reply& reply =
            replies.emplace_back(last_assistant_turn(parts_of(member(object, "output"))));
        reply.stop_reason = string_in(parts_of(member(object, "incomplete_details")), "reason");
        if (reply.stop_reason.empty()) reply.stop_reason = string_in(object, "status");
    }
    return replies;
}

/// The reasoning is added only where it may matter, since it shifts the answer's line numbers.
Field answer_of(Reply reply, const BatchOptions& options) {
    const std::string& name = options.answer_field;
    const bool silent = trimmed(reply.text).empty();
    if (reply.reasoning.empty() || !(silent || options.defaults.read_reasoning)) {
        return silent ? Field{name, "null", "null"} : text_field(name, reply.text);
    }
    std::replace(reply.reasoning.begin(), reply.reasoning.end(), '<', ' ');  // No tag may end it.
    return text_field(name, fmt::format("<think>\n{}\n</think>\n{}", reply.reasoning, reply.text));
}

/// One line of a provider's file of results.
struct ProviderResult {
    Field body;
    std::string failure;
};

/// "code: message", from an error object, which may be wrapped in others.
std::string cause_of(const Field& value) {
    if (value.is_string()) return value.text;
    const Fields error = parts_of(value);
    if (!member(error, "error").is_null()) return cause_of(member(error, "error"));
    std::string code = string_in(error, "code");
    if (code.empty()) code = string_in(error, "type");
    const std::string message = string_in(error, "message");
    return code + (code.empty() || message.empty() ? "" : ": ") + message;
}

Fields object_in(const Fields& fields, std::string_view name) {
    const Field* field = find_field(fields, name);
    return field != nullptr && field->is_object() ? parts_of(*field) : Fields();
}

std::optional<ProviderResult> provider_result(const Fields& fields) {
    if (find_field(fields, "custom_id") == nullptr) return std::nullopt;
    const auto failed = [](const std::string& how, const Field& error) {
        const std::string cause = printable(cause_of(error).substr(0, 500));
        return ProviderResult{
            {}, fmt::format("the request {}{}{}", how, cause.empty() ? "" : ": ", cause)};
    };
    const Fields result = object_in(fields, "result");  // Anthropic's.
    const std::string type = string_in(result, "type");
    if (type == "succeeded") return ProviderResult{member(result, "message"), ""};
    if (type == "errored") return failed("failed", member(result, "error"));
    if (type == "canceled") return failed("was canceled", {});
    if (type == "expired") return failed("expired", {});

    if (!object_in(fields, "error").empty())  // OpenAI's.
        return failed("failed", *find_field(fields, "error"));
    const Fields response = object_in(fields, "response");
    if (!has(response, "status_code") && !has(response, "body")) return std::nullopt;
    const Field& status = member(response, "status_code");
    const Fields body = parts_of(member(response, "body"));
    const Field& error = member(body, "error");
    if (status.is_number() && json_number(status.json) != 200) {
        return failed("failed with status " + status.json, error);
    }
    if (!error.is_null()) return failed("failed", error);
    return ProviderResult{member(response, "body"), ""};
}

void remove_field(Fields& fields, std::string_view name) {
    const Field* field = find_field(fields, name);
    if (field != nullptr) fields.erase(fields.begin() + (field - fields.data()));
}

void add_unless_given(Fields& fields, const std::string& name, Field value) {
    if (value.is_null() || find_field(fields, name) != nullptr) return;
    value.name = name;
    fields.push_back(std::move(value));
}

/// Replaces the provider's wrapping by the few of its fields that a study needs.
void flatten(Fields& fields, const ProviderResult& result) {
    for (const char* name : {"id", "response", "result", "error"}) remove_field(fields, name);
    Field id = *find_field(fields, "custom_id");
    id.name = "id";
    fields.push_back(std::move(id));
    const Fields body = parts_of(result.body);
    for (const char* name : {"model", "usage"}) {
        add_unless_given(fields, name, member(body, name));
    }
}

/// A cell of CSV may hold JSON too.
std::vector<Reply> replies_in_field(const Field& field) {
    const std::string& json = field.json.empty() ? field.text : field.json;
    if (!json.starts_with('{') && !json.starts_with("[{")) return {};
    try {
        return replies_in(field.json.empty() ? parse_json(json) : field);
    } catch (const InputError&) {
        return {};  // Then it is an answer like any other.
    }
}

/// The replies that stand for the row's answer; none if its answer's field is to be read as it is.
std::vector<Reply> take_replies(Row& row, const std::string& answer_field) {
    const bool usual_field = answer_field == BatchOptions().answer_field;
    std::vector<Reply> replies;
    if (const std::optional<ProviderResult> result = provider_result(row.fields)) {
        flatten(row.fields, *result);
        replies = replies_in(result->body);
        if (replies.empty() && has(parts_of(result->body), "content")) {
            replies = {reply_in_message(parts_of(result->body))};
        }
        if (replies.empty()) {
            row.error = result->failure.empty() ? "the response holds no reply" : result->failure;
            row.request_failed = true;
            return {};
        }
        const bool whole = usual_field || answer_field == "response" || answer_field == "result";
        if (whole && find_field(row.fields, answer_field) == nullptr) return replies;
        if (replies.size() == 1)
            add_unless_given(row.fields, "stop_reason", text_field({}, replies[0].stop_reason));
    }
    const bool chat = usual_field && find_field(row.fields, answer_field) == nullptr;
    const std::string name = chat ? "messages" : answer_field;
    const Field* field = find_field(row.fields, name);
    replies = field == nullptr ? std::vector<Reply>() : replies_in_field(*field);
    if (!replies.empty()) remove_field(row.fields, name);
    return replies;
}

}  // namespace

void unwrap_replies(Row& row, const BatchOptions& options, const RowHandler& handle) {
    std::vector<Reply> replies;
    try {
        if (row.error.empty()) {
            replies = take_replies(row, options.answer_field);
        } else if (find_field(row.fields, "custom_id") != nullptr) {
            flatten(row.fields, {});  // The provider's own id would name no request.
        }
    } catch (const InputError& error) {
        row.error = error.what();
    }
    if (replies.empty()) return handle(row);
    for (std::size_t index = 0; index < replies.size(); ++index) {
        Row one = row;
        Reply& reply = replies[index];
        if (replies.size() > 1)
            add_unless_given(one.fields, "choice", parse_json(std::to_string(index)));
        if (!reply.stop_reason.empty()) {
            add_unless_given(one.fields, "stop_reason", text_field({}, reply.stop_reason));
        }
        one.fields.push_back(answer_of(std::move(reply), options));
        handle(one);
    }
}

bool hit_token_limit(const Fields& fields) {
    return std::any_of(fields.begin(), fields.end(), [](const Field& field) {
        if (field.name != "stop_reason" && field.name != "finish_reason") return false;
        const std::string reason = key_of(field.text);
        return reason == "length" || reason == "max_tokens" || reason == "max_output_tokens" ||
               reason == "model_context_window_exceeded";
    });
}

}  // namespace hanoi::models
