#include "models/requests.hpp"

#include "base/json_writer.hpp"

namespace hanoi::models {

std::string request_line(const std::string& key, const std::string& text,
                         const RowOptions& options) {
    constexpr int usual_max_tokens = 8192;  // Anthropic's requests must state a limit.
    const std::vector messages{JsonValue::object({{"role", "user"}, {"content", text}})};
    JsonFields body{{"model", options.model}, {"messages", messages}};
    JsonFields request{{"custom_id", key}};
    if (options.format == RowFormat::anthropic) {
        body.emplace_back("max_tokens", options.max_tokens.value_or(usual_max_tokens));
        request.emplace_back("params", JsonValue::object(body));
    } else {
        if (options.max_tokens) body.emplace_back("max_completion_tokens", *options.max_tokens);
        request.insert(request.end(), {{"method", "POST"},
                                       {"url", "/v1/chat/completions"},
                                       {"body", JsonValue::object(body)}});
    }
    return JsonValue::object(request).text() + '\n';
}

}  // namespace hanoi::models
