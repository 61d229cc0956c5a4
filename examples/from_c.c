/* The C interface: open, request, free, close. */

#include <sortie/sortie.h>
#include <stdio.h>
#include <string.h>

static int ask(struct sortie_session* session, const char* request) {
    char* reply = sortie_request(session, request);
    if (reply == NULL) return 0;
    const int is_ok = strstr(reply, "{\"ok\":true") == reply;
    printf("%.100s\n", reply);
    sortie_free(reply);
    return is_ok;
}

int main(void) {
    struct sortie_session* session = sortie_open();
    const int is_played = ask(session, "{\"op\":\"new\",\"pack\":\"quarry-beacon\"}") &&
                          ask(session, "{\"op\":\"act\",\"action\":\"move scout 6 6\"}");
    sortie_close(session);
    return is_played ? 0 : 1;
}
