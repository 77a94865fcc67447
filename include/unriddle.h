/* unriddle for C, and for any language that can call C: every operation, as JSON in and JSON out.
 *
 *     char* reply = unriddle_call("queens/count", "{\"input\": \"8\"}", NULL);
 *     puts(reply);
 *     unriddle_free(reply);
 *
 * Requests and replies are those of the HTTP API. All text is UTF-8 and ends with a zero byte. Any number of
 * threads may call at once. Nothing here throws, prints, exits, or opens a file that a request names.
 */
#ifndef UNRIDDLE_H
#define UNRIDDLE_H

#ifdef __GNUC__
#define UNRIDDLE_EXPORT __attribute__((visibility("default")))
#else
#define UNRIDDLE_EXPORT
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): these are C's conventions */

/* The numbers are HTTP's. */
enum {
  UNRIDDLE_OK = 200,
  UNRIDDLE_BAD_INPUT = 400,
  UNRIDDLE_NO_SUCH_OPERATION = 404,
  UNRIDDLE_TOO_LARGE = 413,
  UNRIDDLE_FAILED = 500
};

/* Such as "1.0.0". It must not be freed. */
UNRIDDLE_EXPORT const char* unriddle_version(void);

/* Runs an operation, such as "sudoku/solve", on {"input": ..., "options": {...}}; NULL is an empty request.
 * The reply is {"results": [...], ...} or {"error": {"message": ...}}, or NULL if there is no memory for
 * either. `status`, unless it is NULL, is set to one of the numbers above. */
UNRIDDLE_EXPORT char* unriddle_call(const char* operation, const char* request, int* status);

/* Every operation and its options, as OpenAPI 3.1; NULL if there is no memory. */
UNRIDDLE_EXPORT char* unriddle_describe(void);

/* Frees what unriddle_call or unriddle_describe returned. NULL is allowed. */
UNRIDDLE_EXPORT void unriddle_free(char* reply);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif
