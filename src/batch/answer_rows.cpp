#include "batch/answer_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "base/words.hpp"
#include "batch/batch.hpp"
#include "batch/file_kinds.hpp"
#include "batch/row_answer.hpp"
#include "game/study_format.hpp"
#include "hanoi/error.hpp"
#include "rows/row_puzzle.hpp"

namespace hanoi::batch {
namespace {

/// For a table that lacks a column. It may hold trials.
std::string answers_advice(const Fields& header) {
    const auto has = [&](std::string_view name) { return find_field(header, name) != nullptr; };
    if (has("trial") && has("current") && has("end")) {
        return "for one position a row, use --group sub,trial --state-field current --to-field end";
    }
    if (has("trial") && ((has("from") && has("to")) || (has("source") && has("target")))) {
        return "for trials, --move-fields SOURCE,TARGET reads one move a row, --state-field NAME "
               "one position a row, and --group tells the trials apart";
    }
    return "--answer-field names the column of answers";
}

std::string_view bare_text(const models::AnswerValue& answer) {
    return answer.bare ? answer.response.choices[0].turns[0].text : std::string_view();
}

bool holds_log(const models::AnswerValue& answer) {
    return game::is_log(bare_text(answer)) && !game::is_study_record(bare_text(answer));
}

/// What every provider's `usage` says, under the same names.
void add_tokens(Fields& fields) {
    const Field* usage = find_field(fields, "usage");
    if (usage == nullptr) return;
    const models::Tokens tokens = models::tokens_in(models::JsonObject(*usage));
    add_unless_given(fields, "output_tokens", json_field({}, tokens.output));
    add_unless_given(fields, "reasoning_tokens", json_field({}, tokens.reasoning));
}

/// A row's own field may say why its reply ended.
void settle_stop_reason(Fields& fields, Reply& reply) {
    if (!reply.stop_reason.empty())
        add_unless_given(fields, "stop_reason", text_field({}, reply.stop_reason));
    for (const Field& field : fields) {
        const bool says = field.name == "stop_reason" || field.name == "finish_reason" ||
                          field.name == "done_reason";
        if (says && models::is_token_limit(field.text)) reply.stop_reason = field.text;
    }
}

/// The fields that the output passes on.
Fields copied_fields(Fields fields) {
    std::erase_if(fields, [](const Field& field) {
        const std::string key = key_of(field.name);
        return key == "disks" || key == "labels";
    });
    return fields;
}

/// One reply on its way through the queue.
struct Job {
    Row row;
    Reply reply;
    bool is_log = false;
    std::vector<FoundList> lists = {};
};

Report grade_job(Job& job, const BatchOptions& batch, Checker& checker, const Budget& budget) {
    const Row& row = job.row;
    if (!job.reply.failure.empty()) throw InputError(job.reply.failure);
    if (!row.error.empty()) throw InputError(row.error);
    if (key_of(batch.to_field) != "to" && find_field(row.fields, batch.to_field) == nullptr) {
        throw InputError(fmt::format("the field {} is missing", quote(batch.to_field)));
    }
    CheckOptions options = batch.defaults;
    options.budget = budget;
    options.encoding.clear();  // The row is decoded already.
    options.puzzle = puzzle_of_row(row.fields, batch);
    if (job.is_log) return checker.check(job.reply.turns[0].text, options);
    if (batch.each_list) job.lists = checker.check_each_list(job.reply, options);
    return checker.check_reply(job.reply, options);
}

void write_job(Job& job, const Grade& grade, const BatchOptions& options, Results& results) {
    const std::uint64_t line = job.row.line;
    // A sound row's fields are passed on, so that its error is counted in its group.
    if (!grade.report)
        return results.add_error(line, job.row.fields, grade.error, !job.reply.failure.empty());
    const Fields fields = copied_fields(std::move(job.row.fields));
    if (options.each_list) return results.add_lists(line, fields, *grade.report, job.lists);
    results.add(line, fields, *grade.report);
}

}  // namespace

void AnswerRows::add(Row& row) {
    if (may_be_survey_) {
        try {
            if (survey_.take(row)) return;
        } catch (const InputError& error) {
            row.error = error.what();
        }
        if (!survey_.is_survey()) {
            finish();
            may_be_survey_ = !row.error.empty();
        }
    }
    add_answer(row);
}

void AnswerRows::finish() {
    for (Row& row : survey_.finish(*records_)) add_answer(row);
}

void AnswerRows::add_answer(Row& row) {
    models::AnswerValue answer{{{Reply()}}};
    try {
        if (!row.error.empty()) use_custom_id(row.fields);
        if (row.error.empty()) answer = take_answer(row, options_->answer_field);
        if (game::is_study_record(bare_text(answer))) {
            survey_.take(row, bare_text(answer));
            may_be_survey_ = true;
            return;
        }
    } catch (const InputError& error) {
        row.error = error.what();
    }
    std::vector<Reply>& choices = answer.response.choices;
    if (choices.size() == 1) {
        const bool is_log = holds_log(answer);
        if (row.error.empty()) add_tokens(row.fields);
        return add_choice(std::move(row), std::move(choices[0]), is_log);
    }
    for (std::size_t index = 0; index < choices.size(); ++index) {
        Row one = row;
        add_unless_given(one.fields, "choice", json_field({}, index));
        add_choice(std::move(one), std::move(choices[index]), false);
    }
}

void AnswerRows::add_choice(Row row, Reply reply, bool is_log) {
    any_failed_reply_ |= !reply.failure.empty();
    settle_stop_reason(row.fields, reply);
    if (options_->tasks && row.error.empty()) tasks_->join(row);
    const auto job = std::make_shared<Job>(Job{std::move(row), std::move(reply), is_log});
    const auto graded = [job, options = options_](Checker& checker, const Budget& budget) {
        return grade_job(*job, *options, checker, budget);
    };
    queue_->add(graded, [job, options = options_, results = results_](const Grade& grade) {
        write_job(*job, grade, *options, *results);
    });
}

void grade_answers(Input& stream, const BatchOptions& options, Tasks& tasks, StudyRecords& records,
                   GradingQueue& queue, Results& results) {
    std::vector<std::string> needed{options.answer_field};
    if (key_of(options.to_field) != "to" && !options.tasks) needed.push_back(options.to_field);
    if (!options.from_field.empty() && !options.tasks) needed.push_back(options.from_field);
    Reading reading{needed, "", answers_advice};
    if (options.answer_field == BatchOptions().answer_field) reading.shows_table = shows_survey;
    AnswerRows answers(options, tasks, records, queue, results);
    try {
        read_rows(stream, reading, [&](Row& row) { answers.add(row); });
    } catch (const InputError&) {
        answers.finish();  // The rows before the fault.
        throw;
    }
    answers.finish();
}

}  // namespace hanoi::batch

namespace hanoi {

Report check_value(std::string_view json, const CheckOptions& options, Checker& checker) {
    const models::AnswerValue answer = models::answer_in(
        parse_json(json), "pass the field that holds the moves, as --answer-field does in a batch");
    if (batch::holds_log(answer)) return checker.check(batch::bare_text(answer), options);
    return checker.check_reply(answer.response.only_choice(), options);
}

}  // namespace hanoi
