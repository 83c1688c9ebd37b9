// The functions of levelsmith.h, as a host calls them. It is both C and C++, and prints only a failure.

#include <cjson/cJSON.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "levelsmith.h"

#define CHECK(condition) ((condition) ? (void)0 : fail(__LINE__, #condition))
#define RINK "[\"#######\", \"#@$~~.#\", \"#######\"]"
#define ROOM "\"######|#-$-.#|#@---#|######\""
#define ROWS "#--$-$-$---...-#|#--------------#|"
#define HUGE_ROOM "\"################|#@-------------#|" ROWS ROWS ROWS ROWS "################\""
#define THREADS 8
#define SMALL_STACK (PTHREAD_STACK_MIN > 32768 ? PTHREAD_STACK_MIN : 32768)

static void fail(int line, const char *what) {
    fprintf(stderr, "border.c:%d: %s\n", line, what);
    exit(1);
}

// Frees `reply`, which must be a JSON object with `part` in its text.
#define EXPECT(reply, part) expect(__LINE__, reply, part)
static void expect(int line, char *reply, const char *part) {
    cJSON *parsed = cJSON_Parse(reply);
    if (!cJSON_IsObject(parsed) || !strstr(reply, part)) fail(line, reply);
    cJSON_Delete(parsed);
    levelsmith_free(reply);
}

typedef struct {
    const char *operation, *request;
    const LevelsmithCancel *cancel;
    char *reply;
    pthread_t thread;
} Job;

static void *work(void *data) {
    Job *job = (Job *)data;
    job->reply = levelsmith_call_cancellable(job->operation, job->request, job->cancel);
    return NULL;
}

// Starts a call on a thread whose stack is as small as any engine's.
static void start(Job *job, const char *operation, const char *request, const LevelsmithCancel *cancel) {
    job->operation = operation;
    job->request = request;
    job->cancel = cancel;
    pthread_attr_t attributes;
    CHECK(pthread_attr_init(&attributes) == 0 && pthread_attr_setstacksize(&attributes, SMALL_STACK) == 0);
    CHECK(pthread_create(&job->thread, &attributes, work, job) == 0);
    pthread_attr_destroy(&attributes);
}

static char *finish(Job *job) {
    CHECK(pthread_join(job->thread, NULL) == 0);
    return job->reply;
}

static void bad_input_gets_an_error(void) {
    static const char *const cases[][3] = {
        {NULL, "{}", "the operation is a null pointer"},
        {"solve", NULL, "the request is a null pointer"},
        {"\xff", "{}", "the operation is not UTF-8"},
        {"solve", "{\"text\": \"\xc3\"}", "the request is not UTF-8"},
        {"solve", "", "the request is not JSON"},
        {"solve", "{\"levels\": [", "the request is not JSON"},
        {"solve", "[]", "the request is not a JSON object"},
        {"dance", "{}", "\\\"dance\\\" is not one of the operations"},
        {"generate", "{\"game\": \"sokoban\", \"count\": 0}", "`count`: "},
        {"generate", "{\"game\": \"sokoban\", \"time_limit\": 1}", "`time_limit` does not go with generating"},
        {"generate", "{\"a\\u0000b\": 1}", "there is no setting `a\\u0000b`"},
    };
    for (size_t at = 0; at < sizeof cases / sizeof *cases; at++) {
        char start[200];
        snprintf(start, sizeof start, "{\"error\":{\"kind\":\"usage\",\"message\":\"%s", cases[at][2]);
        EXPECT(levelsmith_call(cases[at][0], cases[at][1]), start);
    }
    levelsmith_free(NULL);
    levelsmith_cancel(NULL);
    levelsmith_cancel_free(NULL);

    static char nested[100000];
    memset(nested, '[', sizeof nested - 1);
    Job job;
    start(&job, "solve", nested, NULL);
    EXPECT(finish(&job), "recursion limit");
}

static void a_game_is_stepped_with_hints(void) {
    EXPECT(levelsmith_call("play", "{\"levels\": [" ROOM "], \"after\": \"uR right\"}"), "\"solved\":true");
    EXPECT(levelsmith_call("play", "{\"levels\": [" ROOM "], \"after\": \"uRR\", \"undo\": 1}"), "\"played\":\"uR\"");
    EXPECT(levelsmith_call("play", "{\"levels\": [" ROOM "], \"after\": \"uu\"}"), "\"illegal\":\"move 2");
    EXPECT(levelsmith_call("hint", "{\"levels\": [" ROOM "], \"after\": \"u\"}"), "\"next\":\"R\",\"remaining\":2");
    EXPECT(levelsmith_call("hint", "{\"levels\": [" ROOM "], \"after\": \"rrul\"}"), "\"undo\":1");
    EXPECT(levelsmith_call("play", "{\"levels\": [\"..B.AAB.........\"], \"after\": \"B+2 A+2\"}"), "\"solved\":true");
    EXPECT(levelsmith_call("play", "{\"levels\": [\"..B.AAB.........\"], \"after\": \"B+2\"}"),
           "{\"name\":\"B\",\"row\":2,\"column\":2,");
    EXPECT(levelsmith_call("grade", "{\"answers\": {\"levels\": [{\"board\": " ROOM ", \"answer\": \"urr\"}]}}"),
           "\"verdict\":\"optimal\"");
}

static void rules_are_named_and_never_guessed(void) {
    EXPECT(levelsmith_call("solve", "{\"levels\": [" RINK "], \"rules\": [\"ice\"]}"), "\"min_moves\":1");
    EXPECT(levelsmith_call("play", "{\"levels\": [" RINK "], \"rules\": \"ice\", \"after\": \"R\"}"), "\"solved\":true");
    EXPECT(levelsmith_call("validate", "{\"levels\": [" RINK "]}"), "`rules` ice");
}

// Each of `packs` is the JSON that the binary wrote. Its recipe is made on several threads at once.
static void threads_make_the_levels_of_the_binary(int count, char **packs) {
    CHECK(count > 0);
    Job jobs[THREADS];
    cJSON *expected[THREADS];
    char *requests[THREADS];
    for (int at = 0; at < THREADS; at++) {
        expected[at] = cJSON_Parse(packs[at % count]);
        cJSON *request = cJSON_Duplicate(cJSON_GetObjectItem(expected[at], "recipe"), 1);
        CHECK(cJSON_AddNumberToObject(request, "threads", 1 + at / count));
        requests[at] = cJSON_Print(request);
        cJSON_Delete(request);
        start(&jobs[at], "generate", requests[at], NULL);
    }
    for (int at = 0; at < THREADS; at++) {
        cJSON *made = cJSON_Parse(finish(&jobs[at]));
        if (!cJSON_Compare(made, expected[at], 1)) fail(__LINE__, jobs[at].reply);
        levelsmith_free(jobs[at].reply);
        cJSON_Delete(made);
        cJSON_Delete(expected[at]);
        cJSON_free(requests[at]);
    }
}

static void one_switch_stops_its_calls_and_no_others(void) {
    const char *endless = "{\"game\": \"sokoban\", \"seed\": 1, \"count\": 100000000}";
    LevelsmithCancel *cancel = levelsmith_cancel_new(), *other = levelsmith_cancel_new();
    Job generating, solving;
    start(&generating, "generate", endless, cancel);
    start(&solving, "solve", "{\"levels\": [" HUGE_ROOM "], \"algorithm\": \"iddfs\", \"time_limit\": 1e6}", cancel);
    usleep(200000);
    levelsmith_cancel(cancel);
    EXPECT(finish(&generating), "{\"error\":{\"kind\":\"interrupted\"");
    EXPECT(finish(&solving), "\"status\":\"unknown\",\"reason\":\"interrupted");

    EXPECT(levelsmith_call_cancellable("generate", endless, cancel), "\"levels\":[]");
    EXPECT(levelsmith_call_cancellable("solve", "{\"levels\": [" ROOM "]}", other), "\"min_moves\":3");
    levelsmith_cancel_free(cancel);
    levelsmith_cancel_free(other);
}

int main(int count, char **arguments) {
    bad_input_gets_an_error();
    a_game_is_stepped_with_hints();
    rules_are_named_and_never_guessed();
    threads_make_the_levels_of_the_binary(count - 1, arguments + 1);
    one_switch_stops_its_calls_and_no_others();
    return 0;
}
