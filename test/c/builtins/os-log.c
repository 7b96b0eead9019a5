// The buffers behind os_log are clang's, byte for byte.
// RUN: %clang -w %s -o %t.clang && %t.clang > %t.expected
// RUN: %minicc %s -o %t && %t | diff %t.expected -
// RUN: %minicc -O2 %s -o %t && %t | diff %t.expected -
int printf(const char *, ...);

#define LOG(...)                                                              \
  do {                                                                        \
    enum { size = __builtin_os_log_format_buffer_size(__VA_ARGS__) };         \
    unsigned char buffer[size];                                               \
    unsigned char *filled = __builtin_os_log_format(buffer, __VA_ARGS__);     \
    for (int i = 0; i < size; i++) printf("%02x%s", filled[i], i + 1 < size ? " " : "\n"); \
  } while (0)

int main(void) {
  char *text = (char *)0x1234;
  int n = 7;
  LOG("nothing, or 100%%");
  LOG("%d %hhd %lu %p %5.2f %c", n++, (char)-1, 2UL, text, 1.5f, 'x');
  LOG("%{public}s %{private}d %{sensitive}s %{public, private}d %{bool}d", text, n, text, n, n);
  LOG("%.*s %{public}.3s %.s %-*d %*.*f", n, text, text, text, n, n, n, n, 2.0);
  LOG("%{uuid_t}.16P %{private}.*P %S %ls %@", text, n, text, text, text, text);
  LOG("%m %{private, mask.hash}s %{public}m", text);
  return n != 8;
}
