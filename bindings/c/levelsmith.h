// levelsmith: Sokoban, Rush Hour and Klotski levels, with JSON in and out. docs/embedding.md is the manual.
// Generated from src/lib.rs; in bindings/c, run `cbindgen --output levelsmith.h`.

#ifndef LEVELSMITH_H
#define LEVELSMITH_H

// A switch that stops the calls that it was given to.
typedef struct LevelsmithCancel LevelsmithCancel;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Does an `operation`, such as "generate", "play" or "hint", on the request `json`, and waits for it.
// Any number of threads may call it at once.
//
// The reply is a JSON object in UTF-8, never NULL, to be given to `levelsmith_free`. If the call
// failed, it has `"error": {"kind": ..., "message": ...}`.
//
// # Safety
//
// Each argument is NULL, which gives an error, or a string that ends with a NUL.
char *levelsmith_call(const char *operation, const char *json);

// Like `levelsmith_call`, but ends early once `levelsmith_cancel` is called on `cancel`.
//
// # Safety
//
// As for `levelsmith_call`. `cancel` is NULL, or is not freed before this returns.
char *levelsmith_call_cancellable(const char *operation, const char *json, const LevelsmithCancel *cancel);

// Frees a reply. NULL is ignored.
//
// # Safety
//
// `reply` is NULL, or came from a call, is unchanged and has not been freed.
void levelsmith_free(char *reply);

// Makes a switch, to be given to `levelsmith_cancel_free`. Several calls may share one.
LevelsmithCancel *levelsmith_cancel_new(void);

// Stops the calls that have `cancel`, now and later. It returns at once, on any thread. NULL is ignored.
//
// # Safety
//
// `cancel` is NULL, or came from `levelsmith_cancel_new` and has not been freed.
void levelsmith_cancel(const LevelsmithCancel *cancel);

// Frees a switch. NULL is ignored.
//
// # Safety
//
// As for `levelsmith_cancel`, and every call that was given `cancel` has returned.
void levelsmith_cancel_free(LevelsmithCancel *cancel);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* LEVELSMITH_H */
