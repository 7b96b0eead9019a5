/* A warning that is off, or is only a warning, never stands in for a later error.
RUN: %verify %s -Wno-implicit-function-declaration
RUN: not %minicc -w -Wno-error=implicit-function-declaration -S -emit-llvm %s -o - 2>&1 | FileCheck %s
RUN: not %minicc -std=c89 -S -emit-llvm %s -o - 2>&1 | FileCheck %s
CHECK-COUNT-3: error: use of undeclared identifier
*/
int f(int n) {
    { tick(); tock(); tack(); }
    n = (long)tick;    /* error: undeclared identifier 'tick' */
    n += sizeof &tock; /* error: undeclared identifier 'tock' */
    return tack ? n : 0; /* error: undeclared identifier 'tack' */
}
