#include "batch/replies.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "batch/json_fields.hpp"
#include "hanoi/error.hpp"

namespace hanoi::batch {
namespace {

struct Reply {
    std::string text;
    std::string reasoning;
    std::string stop_reason;
};

/// Null if there is none.
const Json& member(const Json& object, const char* key) {
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

std::string string_in(const Json& object, const char* key) {
    const Json& value = member(object, key);
    return value.is_string() ? value.get<std::string>() : "";
}

void add_lines(std::string& text, const std::string& more) {
    if (!text.empty() && !text.ends_with('\n') && !more.empty()) text += '\n';
    text += more;
}

/// ShareGPT's messages have `from` and `value` for `role` and `content`.
std::string role_of(const Json& message) {
    return folded(string_in(message, message.contains("value") ? "from" : "role"));
}

bool from_assistant(const Json& message) {
    const std::string role = role_of(message);
    return role == "assistant" || role == "model" || role == "gpt";
}

bool is_message(const Json& item) {
    const std::string role = role_of(item);
    return from_assistant(item) || role == "user" || role == "human" || role == "system";
}

bool is_block(const Json& item) {
    const std::string type = string_in(item, "type");
    return type == "text" || type == "output_text" || type == "thinking" || type == "reasoning" ||
           type == "redacted_thinking" || type == "tool_use";
}

/// Content is a string or a list of blocks. Tool calls and refusals are no text.
void add_content(Reply& reply, const Json& content) {
    if (content.is_string()) add_lines(reply.text, content.get<std::string>());
    if (!content.is_array()) return;
    for (const Json& block : content) {
        const std::string type = string_in(block, "type");
        const bool thought = type == "reasoning" || member(block, "thought") == true;
        add_content(reply, block.is_string() ? block : Json());
        add_lines(thought ? reply.reasoning : reply.text, string_in(block, "text"));
        add_lines(reply.reasoning, string_in(block, "thinking"));
    }
}

Reply reply_in_message(const Json& message) {
    Reply reply;
    for (const char* key : {"content", "value", "parts"}) add_content(reply, member(message, key));
    if (string_in(message, "channel") == "analysis") std::swap(reply.text, reply.reasoning);
    for (const char* key : {"reasoning_content", "reasoning"}) {
        add_lines(reply.reasoning, string_in(message, key));
    }
    reply.stop_reason = string_in(message, "stop_reason");
    return reply;
}

Reply last_assistant_turn(const Json& messages) {
    const auto last = std::find_if(messages.rbegin(), messages.rend(), from_assistant);
    return last == messages.rend() ? Reply() : reply_in_message(*last);
}

/// None if the value is something else, such as a list of moves.
std::vector<Reply> replies_in(const Json& value) {
    if (value.is_array()) {
        if (std::any_of(value.begin(), value.end(), is_message)) {
            return {last_assistant_turn(value)};
        }
        if (std::none_of(value.begin(), value.end(), is_block)) return {};
        Reply reply;
        add_content(reply, value);
        return {reply};
    }
    if (is_message(value)) return {from_assistant(value) ? reply_in_message(value) : Reply()};
    if (member(value, "messages").is_array()) return {last_assistant_turn(value["messages"])};
    std::vector<Reply> replies;
    if (member(value, "choices").is_array()) {  // OpenAI's completions, with or without chat.
        for (const Json& choice : value["choices"]) {
            Reply& reply = replies.emplace_back(reply_in_message(member(choice, "message")));
            add_lines(reply.text, string_in(choice, "text"));
            reply.stop_reason = string_in(choice, "finish_reason");
        }
    } else if (member(value, "output").is_array() && value.contains("status")) {  // Its responses.
        Reply& reply = replies.emplace_back(last_assistant_turn(value["output"]));
        reply.stop_reason = string_in(member(value, "incomplete_details"), "reason");
        if (reply.stop_reason.empty()) reply.stop_reason = string_in(value, "status");
    }
    return replies;
}

/// The reasoning is added only where it may matter, since it shifts the answer's line numbers.
Json answer_of(Reply reply, bool read_reasoning) {
    const bool silent = trimmed(reply.text).empty();
    if (reply.reasoning.empty() || !(silent || read_reasoning)) {
        return silent ? Json() : Json(std::move(reply.text));
    }
    std::replace(reply.reasoning.begin(), reply.reasoning.end(), '<', ' ');  // No tag may end it.
    return fmt::format("<think>\n{}\n</think>\n{}", reply.reasoning, reply.text);
}

/// One line of a provider's file of results.
struct ProviderResult {
    Json body;
    std::string failure;
};

/// "code: message", from an error object, which may be wrapped in others.
std::string cause_of(const Json& error) {
    if (error.is_string()) return error.get<std::string>();
    if (!member(error, "error").is_null()) return cause_of(error["error"]);
    std::string code = string_in(error, "code");
    if (code.empty()) code = string_in(error, "type");
    const std::string message = string_in(error, "message");
    return code + (code.empty() || message.empty() ? "" : ": ") + message;
}

Json object_in(const Fields& fields, std::string_view name) {
    const Field* field = find_field(fields, name);
    return field != nullptr && field->json.starts_with('{') ? parse_value(field->json) : Json();
}

std::optional<ProviderResult> provider_result(const Fields& fields) {
    if (find_field(fields, "custom_id") == nullptr) return std::nullopt;
    const auto failed = [](const std::string& how, const Json& error) {
        const std::string cause = printable(cause_of(error).substr(0, 500));
        return ProviderResult{
            Json(), fmt::format("the request {}{}{}", how, cause.empty() ? "" : ": ", cause)};
    };
    Json result = object_in(fields, "result");  // Anthropic's.
    const std::string type = string_in(result, "type");
    if (type == "succeeded") return ProviderResult{std::move(result["message"]), ""};
    if (type == "errored") return failed("failed", member(result, "error"));
    if (type == "canceled") return failed("was canceled", Json());
    if (type == "expired") return failed("expired", Json());

    if (const Json error = object_in(fields, "error"); !error.empty()) {  // OpenAI's.
        return failed("failed", error);
    }
    Json response = object_in(fields, "response");
    if (!response.contains("status_code") && !response.contains("body")) return std::nullopt;
    const Json& status = member(response, "status_code");
    const Json& error = member(member(response, "body"), "error");
    if (status.is_number() && status != 200) {
        return failed("failed with status " + status.dump(), error);
    }
    if (!error.is_null()) return failed("failed", error);
    return ProviderResult{std::move(response["body"]), ""};
}

void remove_field(Fields& fields, std::string_view name) {
    const Field* field = find_field(fields, name);
    if (field != nullptr) fields.erase(fields.begin() + (field - fields.data()));
}

void add_unless_given(Fields& fields, const std::string& name, const Json& value) {
    if (value.is_null() || find_field(fields, name) != nullptr) return;
    fields.push_back(field_of(name, value));
}

/// Replaces the provider's wrapping by the few of its fields that a study needs.
void flatten(Fields& fields, const ProviderResult& result) {
    for (const char* name : {"id", "response", "result", "error"}) remove_field(fields, name);
    Field id = *find_field(fields, "custom_id");
    id.name = "id";
    fields.push_back(std::move(id));
    for (const char* name : {"model", "usage"}) {
        add_unless_given(fields, name, member(result.body, name));
    }
}

/// A cell of CSV may hold JSON too.
std::vector<Reply> replies_in_field(const Field& field) {
    const std::string& json = field.json.empty() ? field.text : field.json;
    if (!json.starts_with('{') && !json.starts_with("[{")) return {};
    try {
        return replies_in(parse_value(json));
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
        if (replies.empty() && result->body.contains("content")) {
            replies = {reply_in_message(result->body)};
        }
        if (replies.empty()) {
            row.error = result->failure.empty() ? "the response holds no reply" : result->failure;
            row.request_failed = true;
            return {};
        }
        const bool whole = usual_field || answer_field == "response" || answer_field == "result";
        if (whole && find_field(row.fields, answer_field) == nullptr) return replies;
        if (replies.size() == 1)
            add_unless_given(row.fields, "stop_reason", replies[0].stop_reason);
    }
    const bool chat = usual_field && find_field(row.fields, answer_field) == nullptr;
    const std::string name = chat ? "messages" : answer_field;
    const Field* field = find_field(row.fields, name);
    replies = field == nullptr ? std::vector<Reply>() : replies_in_field(*field);
    if (!replies.empty()) remove_field(row.fields, name);
    return replies;
}

}  // namespace

void unwrap_replies(Row row, const BatchOptions& options, const RowHandler& handle) {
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
    if (replies.empty()) return handle(std::move(row));
    for (std::size_t index = 0; index < replies.size(); ++index) {
        Row one = row;
        Reply& reply = replies[index];
        if (replies.size() > 1) add_unless_given(one.fields, "choice", index);
        if (!reply.stop_reason.empty()) {
            add_unless_given(one.fields, "stop_reason", reply.stop_reason);
        }
        one.fields.push_back(field_of(
            options.answer_field, answer_of(std::move(reply), options.defaults.read_reasoning)));
        handle(std::move(one));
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

}  // namespace hanoi::batch
