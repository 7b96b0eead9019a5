// Goes after driver.c, and calls a function by a plan that is text.
#include <stdlib.h>
#include <string.h>

// The registers before the call, and afterwards. Each has 16 bytes, in the order of the names.
static struct {
  _Alignas(64) unsigned char registers[32][16];
  unsigned char stack[max_values * max_size];
} machine;

void invoke(void *machine, void *function);

#ifdef __riscv
enum { extended_size = 8 };
#else
enum { extended_size = 4 };
#endif

#if defined __x86_64__
static const char names[] = " rdi rsi rdx rcx r8 r9 rax st0 st1 xmm0 xmm1 xmm2 xmm3 xmm4 xmm5 xmm6 xmm7 ";
__asm__("invoke: push %rbp; mov %rsp, %rbp; push %rbx; mov %rdi, %rbx; mov %rsi, %r11\n"
        "sub $4096, %rsp; and $-64, %rsp; lea 512(%rbx), %rsi; mov %rsp, %rdi; mov $4096, %ecx; rep movsb\n"
        ".irp n,0,1,2,3,4,5,6,7\n movups 144+16*\\n(%rbx), %xmm\\n\n .endr\n"
        "mov (%rbx), %rdi; mov 16(%rbx), %rsi; mov 32(%rbx), %rdx; mov 48(%rbx), %rcx\n"
        "mov 64(%rbx), %r8; mov 80(%rbx), %r9; mov $8, %eax; call *%r11\n"
        "mov %rdx, 32(%rbx); mov %rax, 96(%rbx); fstpt 112(%rbx); fstpt 128(%rbx); fninit\n"
        ".irp n,0,1,2,3\n movups %xmm\\n, 144+16*\\n(%rbx)\n .endr\n"
        "mov -8(%rbp), %rbx; leave; ret");
#elif defined __aarch64__
static const char names[] = " x0 x1 x2 x3 x4 x5 x6 x7 x8 v0 v1 v2 v3 v4 v5 v6 v7 ";
__asm__("invoke: stp x29, x30, [sp, -32]!; mov x29, sp; str x19, [sp, 16]; mov x19, x0; mov x16, x1\n"
        "sub sp, sp, 4096; mov x2, 4096; add x3, x19, 512\n"
        "1: subs x2, x2, 16; ldr q0, [x3, x2]; str q0, [sp, x2]; b.ne 1b\n"
        ".irp n,0,1,2,3,4,5,6,7\n ldr x\\n, [x19, 16*\\n]; ldr q\\n, [x19, 144+16*\\n]\n .endr\n"
        "ldr x8, [x19, 128]; blr x16\n"
        ".irp n,0,1,2,3\n str x\\n, [x19, 16*\\n]; str q\\n, [x19, 144+16*\\n]\n .endr\n"
        "mov sp, x29; ldr x19, [sp, 16]; ldp x29, x30, [sp], 32; ret");
#else
static const char names[] = " a0 a1 a2 a3 a4 a5 a6 a7 fa0 fa1 fa2 fa3 fa4 fa5 fa6 fa7 ";
__asm__("invoke: addi sp, sp, -32; sd ra, (sp); sd s0, 8(sp); sd s1, 16(sp); mv s0, sp; mv s1, a0; mv t0, a1\n"
        "li t1, 4096; add t2, s1, t1\n"
        "1: addi t2, t2, -8; addi sp, sp, -8; ld t1, 512(t2); sd t1, (sp); bne t2, s1, 1b\n"
        ".irp n,0,1,2,3,4,5,6,7\n ld a\\n, 16*\\n(s1); fld fa\\n, 128+16*\\n(s1)\n .endr\n"
        "jalr t0\n"
        ".irp n,0,1\n sd a\\n, 16*\\n(s1); fsd fa\\n, 128+16*\\n(s1)\n .endr\n"
        "mv sp, s0; ld ra, (sp); ld s0, 8(sp); ld s1, 16(sp); addi sp, sp, 32; ret");
#endif

struct piece {
  int value, offset, size, is_address;
  char extension; // 's', 'z' or '-'
  unsigned char *place;
};

// Reads one line, and returns the next. It calls nothing variadic, which Apple's code could not on Linux.
static const char *read_piece(const char *plan, struct piece *p) {
  char *rest, name[8] = " ";
  p->value = strtol(plan, &rest, 10);
  p->offset = strtol(rest, &rest, 10);
  p->size = strtol(rest, &rest, 10);
  int at = strtol(rest, &rest, 10), index = 0;
  p->is_address = strtol(rest, &rest, 10);
  p->extension = rest[1];
  p->place = machine.stack + at;
  char *end = strchr(rest, '\n');
  if (end > rest + 3) {
    strcat(strncat(name, rest + 3, end - rest - 3), " ");
    for (const char *c = strstr(names, name); c != names; c--) index += *c == ' ';
    p->place = machine.registers[index] + at;
  }
  return end + 1;
}

void follow(void *function, void *block, const char *plan) {
  static _Alignas(64) unsigned char copies[max_values][max_size];
  struct piece p;
  // All ones is rubbish, and also what RISC-V wants above a narrow float.
  memset(&machine, 0xff, sizeof machine);
  memcpy(copies, slots, sizeof copies);
  memset(copies[0], 0xff, max_size);
  for (const char *line = plan; *line;) {
    line = read_piece(line, &p);
    unsigned char *value = p.value < 0 ? (unsigned char *)&block : copies[p.value];
    if (p.value == 0 && !p.is_address) continue;
    memcpy(p.place, p.is_address ? (unsigned char *)&value : value + p.offset, p.size);
    if (p.extension != '-' && p.size < extended_size)
      memset(p.place + p.size, p.extension == 's' && value[p.size - 1] > 127 ? 0xff : 0, extended_size - p.size);
  }
  invoke(&machine, function);
  for (const char *line = plan; *line;) {
    line = read_piece(line, &p);
    if (p.value == 0 && !p.is_address) memcpy(copies[0] + p.offset, p.place, p.size);
  }
  returned(copies[0]);
}
