// Runs the signatures of one batch. Standard input gives, for each, its number
// and the values to pass and return. The generated caller takes its arguments
// from the slots, the callee its result, and each reports what it received.
// Every fault is one line: the signature's number, then what went wrong.
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

enum { max_values = 16, max_size = 256 };

// Slot 0 is the result, and the arguments follow.
_Alignas(64) unsigned char slots[max_values][max_size];
extern void (*const callers[])(void);
// The blocks of this test are global, so this is all the runtime they need.
void *_NSConcreteGlobalBlock[32];

static struct { uint32_t number, count; } current;
static struct { uint32_t size, align; } shapes[max_values];
static unsigned char masks[max_values][max_size];
static unsigned checked;
static sigjmp_buf recovery;

static void print_value(const unsigned char *bytes, unsigned slot) {
  for (unsigned i = 0; i < shapes[slot].size; i++) printf("%02x", bytes[i] & masks[slot][i]);
}

static void compare(unsigned slot, const unsigned char *received) {
  unsigned difference = 0;
  checked++;
  if ((uintptr_t)received % shapes[slot].align != 0)
    printf("%u value %u is misaligned\n", current.number, slot);
  for (unsigned i = 0; i < shapes[slot].size; i++)
    difference |= (received[i] ^ slots[slot][i]) & masks[slot][i];
  if (difference == 0) return;
  printf("%u value %u was sent as ", current.number, slot);
  print_value(slots[slot], slot);
  printf(" and arrived as ");
  print_value(received, slot);
  printf("\n");
}

void arrived(int count, ...) {
  va_list addresses;
  va_start(addresses, count);
  for (int slot = 1; slot <= count; slot++) compare(slot, va_arg(addresses, void *));
  va_end(addresses);
}

void returned(const void *result) { compare(0, result); }

static void recover(int number) { siglongjmp(recovery, number); }

// A callee that expects more stack arguments than it got writes to the margin.
static void call(void) {
  volatile char margin[max_values * max_size];
  margin[0] = 0;
  callers[current.number]();
}

int main(void) {
  static char signal_stack[1 << 16];
  struct sigaction action = {.sa_handler = recover, .sa_flags = SA_ONSTACK};
  sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, 0);
  sigaction(SIGSEGV, &action, 0);
  sigaction(SIGBUS, &action, 0);
  sigaction(SIGILL, &action, 0);
  while (fread(&current, sizeof current, 1, stdin) == 1) {
    for (unsigned slot = 0; slot < current.count; slot++) {
      fread(&shapes[slot], sizeof shapes[slot], 1, stdin);
      fread(slots[slot], 1, shapes[slot].size, stdin);
      fread(masks[slot], 1, shapes[slot].size, stdin);
    }
#ifdef __x86_64__
    // A mismatch over a long double result must not spoil the next signature.
    __asm__ volatile("fninit");
#endif
    checked = 0;
    if (sigsetjmp(recovery, 1) == 0) call();
    if (checked != current.count)
      printf("%u crashed after %u of %u values\n", current.number, checked, current.count);
  }
}
