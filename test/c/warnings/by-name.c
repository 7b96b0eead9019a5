// The warnings that a project turns on one by one. None of them comes with -Wall or -Wextra.
// RUN: %minicc -fsyntax-only -Wall -Wextra -Werror %s
// RUN: %verify %s -Wvla -Wstrict-prototypes -Wmissing-prototypes -Wmissing-variable-declarations -Wpadded \
// RUN:   -Wswitch-enum -Wswitch-default -Wcovered-switch-default -Wdeclaration-after-statement -Wunused-macros \
// RUN:   -Wshift-sign-overflow
#define SPARE 1 // warning: [-Wunused-macros]
#define CALLED(x) (x)
#define TESTED
#ifdef TESTED
#endif
enum pair { FIRST, SECOND };
struct gap { char c; int i; }; // warning: [-Wpadded]
struct tail { int i; char c; }; // warning: [-Wpadded]
struct bits { char c; int wide : 32; }; // warning: [-Wpadded-bitfield]
struct snug { int i; short a, b; };
int sizes(void);
int sizes(void) { return sizeof(struct gap) + sizeof(struct tail) + sizeof(struct bits) + sizeof(struct snug); }

int loose(); // warning: [-Wstrict-prototypes]
int alone; // warning: [-Wmissing-variable-declarations]
extern int shared;
int shared;
static int own;
static int helper(void) { return own; }

int exported(enum pair p, int n) { // warning: [-Wmissing-prototypes]
  int cells[n]; // warning: [-Wvla]
  int fixed[CALLED(2)];
  switch (p) { case FIRST: break; default: break; } // warning: [-Wswitch-enum]
  switch (n) { case 1: break; } // warning: [-Wswitch-default]
  switch (p) { case FIRST: case SECOND: break; default: break; } // warning: [-Wcovered-switch-default]
  int late = 1 << 31; // warning: [-Wdeclaration-after-statement] // warning: [-Wshift-sign-overflow]
  {
    int early = helper();
    return sizeof cells + sizeof fixed + late + early;
  }
}

int main(void) { return 0; }
