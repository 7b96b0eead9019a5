// SQLite, unmodified, goes through a .ll file that clang links without a word,
// and answers queries as clang's own build does. This file is the host program.
//
// DEFINE: %{features} = -DSQLITE_ENABLE_MATH_FUNCTIONS -DSQLITE_ENABLE_FTS5 -DSQLITE_ENABLE_RTREE
// DEFINE: %{queries} = %t.db %S/Inputs/queries.sql %S/Inputs/storage.sql
//
// RUN: %clang %{features} -I%sqlite %s %sqlite/sqlite3.c -lm -o %t.reference
// RUN: %t.reference %{queries} > %t.expected
// RUN: FileCheck %s < %t.expected
//
// RUN: %minicc %{features} %sqlite/sqlite3.c -o %t.sqlite.ll
// RUN: %minicc -I%sqlite %s -o %t.host.ll
// RUN: %clang19 %t.host.ll %t.sqlite.ll -lm -o %t 2>&1 | count 0
// RUN: %t %{queries} | diff %t.expected -
// RUN: %clang %t.host.ll %t.sqlite.ll -lm -o %t 2>&1 | count 0
// RUN: %t %{queries} | diff %t.expected -
//
// RUN: %minicc -fbackend=native -g %{features} -I%sqlite %s %sqlite/sqlite3.c -lm -o %t
// RUN: %t %{queries} | diff %t.expected -

// CHECK: orders|5000|12502500
// CHECK: end of queries.sql
// CHECK: failed: UNIQUE constraint failed: account.name
// CHECK: integrity|ok
// CHECK: end of storage.sql

#include "sqlite3.h"

#include <stdio.h>

static void print_row(sqlite3_stmt *statement) {
    for (int i = 0; i < sqlite3_column_count(statement); i++) {
        const unsigned char *text = sqlite3_column_text(statement, i);
        printf("%s%s", i ? "|" : "", text ? (const char *)text : "NULL");
    }
    putchar('\n');
}

// A statement that fails as it runs is part of the output. One that does not
// compile is a mistake in the script.
static int run(sqlite3 *database, const char *path) {
    static char script[1 << 16];
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return 1;
    }
    script[fread(script, 1, sizeof script - 1, file)] = '\0';
    fclose(file);

    for (const char *rest = script; *rest;) {
        sqlite3_stmt *statement;
        if (sqlite3_prepare_v2(database, rest, -1, &statement, &rest) != SQLITE_OK) {
            fprintf(stderr, "%s: %s\n", path, sqlite3_errmsg(database));
            return 1;
        }
        while (statement && sqlite3_step(statement) == SQLITE_ROW)
            print_row(statement);
        if (sqlite3_finalize(statement) != SQLITE_OK)
            printf("failed: %s\n", sqlite3_errmsg(database));
    }
    return 0;
}

int main(int argc, char **argv) {
    sqlite3 *database;
    remove(argv[1]);
    if (sqlite3_open(argv[1], &database) != SQLITE_OK)
        return 1;
    int failed = 0;
    for (int i = 2; i < argc; i++)
        failed |= run(database, argv[i]);
    return sqlite3_close(database) != SQLITE_OK || failed;
}
