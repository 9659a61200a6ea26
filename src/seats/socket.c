#include "seats/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/mem.h"
#include "base/word.h"

enum { BACKLOG = 64 };

static void set_option(int connection, int level, int name, int value)
{
    setsockopt(connection, level, name, &value, sizeof value);
}

/* Makes a socket non-blocking and returns it; -1 is passed through. TCP_NODELAY sends each move at once. Where the
 * system allows, keepalive notices a dead connection in about 20 s: 5 s idle, and then 5 probes 3 s apart. */
static int configure_socket(int connection)
{
    if (connection < 0)
        return -1;
    fcntl(connection, F_SETFL, O_NONBLOCK);
    fcntl(connection, F_SETFD, FD_CLOEXEC);
    set_option(connection, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(connection, SOL_SOCKET, SO_KEEPALIVE, 1);
#ifdef TCP_KEEPIDLE
    set_option(connection, IPPROTO_TCP, TCP_KEEPIDLE, 5);
    set_option(connection, IPPROTO_TCP, TCP_KEEPINTVL, 3);
    set_option(connection, IPPROTO_TCP, TCP_KEEPCNT, 5);
#endif
#ifdef TCP_USER_TIMEOUT
    set_option(connection, IPPROTO_TCP, TCP_USER_TIMEOUT, 20000); /* in milliseconds */
#endif
    return connection;
}

static struct addrinfo *look_up_host(const char *host, int port, struct error *error)
{
    char service[16];
    struct addrinfo *found = NULL;
    snprintf(service, sizeof service, "%d", port);
    int status =
        getaddrinfo(host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV}, &found);
    if (status != 0)
        error_write(error, NULL, NOWHERE, "cannot find the address '%.100s': %s", host, gai_strerror(status));
    return status == 0 ? found : NULL;
}

static int port_of(int listener)
{
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    char service[16] = "0";
    if (getsockname(listener, (struct sockaddr *)&address, &size) == 0)
        getnameinfo((struct sockaddr *)&address, size, NULL, 0, service, sizeof service, NI_NUMERICSERV);
    return (int)strtol(service, NULL, 10);
}

int socket_listen(const char *address, int *port, struct error *error)
{
    struct addrinfo *found = look_up_host(address, *port, error);
    if (!found)
        return -1;
    int listener = configure_socket(socket(found->ai_family, SOCK_STREAM, 0));
    set_option(listener, SOL_SOCKET, SO_REUSEADDR, 1);
    if (listener >= 0 && bind(listener, found->ai_addr, found->ai_addrlen) == 0 && listen(listener, BACKLOG) == 0) {
        *port = port_of(listener);
    } else {
        error_write(error, NULL, NOWHERE, "cannot listen on %.100s, port %d: %s%s", address, *port, strerror(errno),
                    errno == EADDRINUSE ? "; choose another with --port" : "");
        if (listener >= 0)
            close(listener);
        listener = -1;
    }
    freeaddrinfo(found);
    return listener;
}

int socket_accept(int listener)
{
    return configure_socket(accept(listener, NULL, NULL));
}

/* Leaves `host` as it is if this machine is on no network. */
static void find_own_address(char *host, socklen_t size)
{
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0)
        return;
    for (const struct ifaddrs *entry = interfaces; entry; entry = entry->ifa_next)
        if (entry->ifa_addr && entry->ifa_addr->sa_family == AF_INET && entry->ifa_flags & IFF_UP &&
            !(entry->ifa_flags & IFF_LOOPBACK) &&
            getnameinfo(entry->ifa_addr, sizeof(struct sockaddr_in), host, size, NULL, 0, NI_NUMERICHOST) == 0)
            break;
    freeifaddrs(interfaces);
}

void socket_describe(const char *address, int port, struct text *text)
{
    char own_address[64] = SOCKET_LOOPBACK;
    if (strcmp(address, SOCKET_EVERYWHERE) == 0 || strcmp(address, "::") == 0) {
        find_own_address(own_address, sizeof own_address);
        address = own_address;
    }
    text_printf(text, strchr(address, ':') ? "[%s]:%d" : "%s:%d", address, port);
}

struct addrinfo *socket_resolve(const char *address, struct error *error)
{
    char *copy = mem_strdup(address), *host = copy;
    char *closing_bracket = *copy == '[' ? strchr(copy, ']') : NULL;
    char *colon = strrchr(closing_bracket ? closing_bracket : copy, ':');
    int port = SOCKET_DEFAULT_PORT;
    if (!closing_bracket && colon != strchr(copy, ':')) /* several colons are an IPv6 address with no port */
        colon = NULL;
    if (colon)
        *colon = '\0';
    if (closing_bracket) {
        *closing_bracket = '\0';
        host++; /* past the opening bracket */
    }
    struct addrinfo *found = NULL;
    if (!*host || (colon && !word_to_int(colon + 1, 1, UINT16_MAX, &port)))
        error_write(error, NULL, NOWHERE,
                    "'%.100s' is not an address; write HOST, or HOST:PORT with a port up to 65535", address);
    else
        found = look_up_host(host, port, error);
    free(copy);
    return found;
}

int socket_connect(const struct addrinfo *address)
{
    int connection = configure_socket(socket(address->ai_family, SOCK_STREAM, 0));
    if (connection < 0 || connect(connection, address->ai_addr, address->ai_addrlen) == 0 || errno == EINPROGRESS)
        return connection;
    int error_number = errno;
    close(connection);
    errno = error_number;
    return -1;
}

int socket_connect_errno(int connection)
{
    int error_number = 0;
    socklen_t size = sizeof error_number;
    if (poll(&(struct pollfd){.fd = connection, .events = POLLOUT}, 1, 0) <= 0)
        return EINPROGRESS;
    return getsockopt(connection, SOL_SOCKET, SO_ERROR, &error_number, &size) == 0 ? error_number : errno;
}

void socket_make_secret(char *secret, size_t size)
{
    static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";
    if (getentropy(secret, size) != 0)
        abort(); /* stopping is better than using a secret that could be guessed */
    for (size_t i = 0; i + 1 < size; i++)
        secret[i] = alphabet[(unsigned char)secret[i] % (sizeof alphabet - 1)];
    secret[size - 1] = '\0';
}

bool socket_secrets_match(const char *secret, const char *guess)
{
    size_t length = strlen(secret);
    if (!guess || strlen(guess) != length)
        return false;
    int difference = 0;
    for (size_t i = 0; i < length; i++)
        difference |= secret[i] ^ guess[i];
    return !difference;
}
