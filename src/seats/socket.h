/* TCP sockets that never block, and the secrets (random passwords) that guard a network game. */
#ifndef SEATS_SOCKET_H
#define SEATS_SOCKET_H

#include <netdb.h>

#include "base/text.h"

enum { SOCKET_DEFAULT_PORT = 7272 };

#define SOCKET_LOOPBACK "127.0.0.1"
#define SOCKET_EVERYWHERE "0.0.0.0"

/* Returns a listening socket, or -1. A port of 0 is replaced by the one that the system picks. */
int socket_listen(const char *address, int *port, struct error *error);

/* Returns a new connection, or -1 if there is none. */
int socket_accept(int listener);

/* Appends the HOST:PORT by which others can reach a listener. A wildcard address is replaced by this machine's own. */
void socket_describe(const char *address, int port, struct text *text);

/* Looks up HOST, HOST:PORT or [HOST]:PORT. Returns a list for freeaddrinfo, or NULL. */
struct addrinfo *socket_resolve(const char *address, struct error *error);

/* Begins to connect. Returns the socket, or -1 with errno set. */
int socket_connect(const struct addrinfo *address);

/* Returns 0 once the connection is made, EINPROGRESS until then, or the errno value of its failure. */
int socket_connect_errno(int connection);

/* Writes `size` - 1 random letters and digits, five bits each and hard to misread, and a terminating NUL. */
void socket_make_secret(char *secret, size_t size);

/* Compares in constant time, so that timing does not reveal how much of a guess was right. `guess` may be NULL. */
bool socket_secrets_match(const char *secret, const char *guess);

#endif
