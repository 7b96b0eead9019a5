/* What __builtin_available calls, for a link that lacks clang's own library for macOS. It includes no header. */

int sysctlbyname(const char *, void *, __SIZE_TYPE__ *, void *, __SIZE_TYPE__);

/* Returns the version that the kernel has under a name, with two digits for each lesser part, or 0. */
static int read_version(const char *name) {
  char text[64] = "";
  __SIZE_TYPE__ size = sizeof text - 1;
  if (sysctlbyname(name, text, &size, 0, 0) != 0) return 0;
  int version = 0;
  const char *next = text;
  for (int part = 0; part < 3; part++) {
    int number = 0;
    while (*next >= '0' && *next <= '9') number = 10 * number + *next++ - '0';
    if (*next == '.') next++;
    version = 100 * version + number;
  }
  return version;
}

static int running_version(void) {
  int version = read_version("kern.osproductversion");
  if (version == 101600) return 110000; /* as macOS 11 and later describe themselves to old programs */
  if (version != 0) return version;
  /* Before 10.13.4 only the kernel's own is there, and Darwin N came with 10.(N - 4). */
  return 100000 + 100 * (read_version("kern.osrelease") / 10000 - 4);
}

__attribute__((visibility("hidden"))) int __isPlatformVersionAtLeast(int platform, int major, int minor, int patch) {
  static int known;
  (void)platform;
  int version = __atomic_load_n(&known, __ATOMIC_RELAXED);
  if (version == 0) {
    version = running_version();
    __atomic_store_n(&known, version, __ATOMIC_RELAXED);
  }
  return version >= 10000L * major + 100 * minor + patch;
}
