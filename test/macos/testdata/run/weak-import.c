// Nothing defines these, so each way to test one must find it absent.
#include "../../../c/Inputs/check.h"

int imported(void) __attribute__((weak_import));
extern int newer[2] __attribute__((availability(macos, introduced = 99)));

int main(void) {
  const _Bool isThere = imported;
  EXPECT(!isThere && !imported && !&newer && imported == 0);
  EXPECT((imported ? imported() : 7) == 7 && (newer && newer[1]) == 0 && (_Bool)newer == 0);
  if (imported) return imported();
  while (newer) return 1;
  return 0;
}
