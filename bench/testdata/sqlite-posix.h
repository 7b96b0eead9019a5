// SQLite's header, with most of what glibc declares.

#include "headers.c"

#include <sqlite3.h>
