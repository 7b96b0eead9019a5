/* What C89 allows is silent until it is asked for. */
/* RUN: %minicc -fsyntax-only -std=c89 -Werror %s
   RUN: %verify %s -std=c89 -Wall -Wold-style-definition
   END. */
static count; /* warning: [-Wimplicit-int] */
int old() { return count; } /* warning: [-Wold-style-definition] */
int call(void) { return later(); } /* warning: [-Wimplicit-function-declaration] */
