#pragma once

/* Sortie for any language that can call C. A session speaks the protocol of `sortie serve`, and
 * holds one battle or run.
 *
 * Texts are UTF-8, and end with a zero byte. No exception leaves these functions. Separate sessions
 * may be used on separate threads at once; one session must be used by one thread at a time. */

#include "sortie/parts/api.h"

#ifdef __cplusplus
extern "C" {
#endif

struct sortie_session;

/* Such as "0.1.0". The text is the library's, and is never freed. */
SORTIE_API const char* sortie_version(void);

/* A session with no battle open, to be closed with `sortie_close`. NULL if memory has run out. */
SORTIE_API struct sortie_session* sortie_open(void);

/* Answers one JSON request with one line of JSON. The reply is the caller's, to be freed with
 * `sortie_free`, and outlives its session. A bad request, or a NULL argument, gets a reply with
 * "ok": false, and changes nothing. NULL only if memory has run out. */
SORTIE_API char* sortie_request(struct sortie_session* session, const char* request);

/* Both of these take NULL, and then do nothing. */
SORTIE_API void sortie_free(char* reply);
SORTIE_API void sortie_close(struct sortie_session* session);

#ifdef __cplusplus
}
#endif
