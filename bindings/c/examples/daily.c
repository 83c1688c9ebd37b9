// Makes the puzzle of a day, and plays it to the end by asking for hints. It reads JSON with cJSON.
//
//     cc daily.c -I.. -L../../../target/release -llevelsmith_c -lcjson -o daily
//     LD_LIBRARY_PATH=../../../target/release ./daily 2027-03-01

#include <cjson/cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "levelsmith.h"

static cJSON *field(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

// The first level of the reply to `request`. It deletes the request, and the caller the level.
static cJSON *ask(const char *operation, cJSON *request) {
    char *question = cJSON_PrintUnformatted(request);
    char *answer = levelsmith_call(operation, question);
    cJSON *reply = cJSON_Parse(answer);
    levelsmith_free(answer);
    cJSON_free(question);
    cJSON_Delete(request);

    if (field(reply, "error")) {
        fprintf(stderr, "%s\n", field(field(reply, "error"), "message")->valuestring);
        exit(1);
    }
    cJSON *level = cJSON_DetachItemFromArray(field(reply, "levels"), 0);
    cJSON_Delete(reply);
    return level;
}

// Asks about `level` after the moves `played`, and then `move`.
static cJSON *ask_after(const char *operation, const cJSON *level, const char *played, const char *move) {
    char *after = malloc(strlen(played) + strlen(move) + 2);
    if (!after) exit(1);
    sprintf(after, "%s %s", played, move);
    cJSON *request = cJSON_CreateObject();
    cJSON_AddItemToArray(cJSON_AddArrayToObject(request, "levels"), cJSON_Duplicate(level, 1));
    cJSON_AddStringToObject(request, "after", after);
    free(after);
    return ask(operation, request);
}

static void draw(const cJSON *game) {
    const cJSON *row;
    cJSON_ArrayForEach(row, field(game, "board")) puts(row->valuestring);
}

int main(int count, char **arguments) {
    cJSON *recipe = cJSON_Parse("{\"game\": \"sokoban\", \"count\": 1, \"style\": \"crafted\", \"boxes\": 3}");
    cJSON_AddStringToObject(recipe, "seed", count > 1 ? arguments[1] : "2027-03-01");
    cJSON *level = ask("generate", recipe);

    cJSON *game = ask_after("play", level, "", "");
    draw(game);
    while (!cJSON_IsTrue(field(game, "solved"))) {
        const char *played = field(game, "played")->valuestring;
        cJSON *hint = ask_after("hint", level, played, "");
        if (!field(hint, "next")) {
            fputs("there is no hint\n", stderr);
            return 1;
        }
        cJSON *next = ask_after("play", level, played, field(hint, "next")->valuestring);
        cJSON_Delete(hint);
        cJSON_Delete(game);
        game = next;
    }
    printf("solved in %d moves, par %d\n", field(game, "moves")->valueint, field(level, "min_moves")->valueint);
    cJSON_Delete(game);
    cJSON_Delete(level);
    return 0;
}
