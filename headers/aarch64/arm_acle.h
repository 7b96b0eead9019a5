/* Arm's intrinsics on general and system registers. The compiler itself knows all but these. */
#ifndef __ARM_ACLE_H
#define __ARM_ACLE_H

#include <stdint.h>

#pragma minicc intrinsics acle

static __inline__ uint32_t __swp(uint32_t __value, volatile uint32_t *__address) {
  return __atomic_exchange_n(__address, __value, __ATOMIC_RELAXED);
}

/* A system register is named as the assembler names it. */
#define __arm_rsr64(name) \
  __extension__({ uint64_t __value; __asm__ __volatile__("mrs %0, " name : "=r"(__value)); __value; })
#define __arm_wsr64(name, value) \
  __extension__({ __asm__ __volatile__("msr " name ", %0" : : "r"((uint64_t)(value)) : "memory"); })
#define __arm_rsr(name) ((uint32_t)__arm_rsr64(name))
#define __arm_wsr(name, value) __arm_wsr64(name, (uint32_t)(value))
#define __arm_rsrp(name) ((void *)__arm_rsr64(name))
#define __arm_wsrp(name, value) __arm_wsr64(name, value)

#define __ARM_REREAD(from, to, value) (__extension__(union { from __from; to __to; }){value}.__to)
#define __arm_rsrf(name) __ARM_REREAD(uint32_t, float, __arm_rsr(name))
#define __arm_wsrf(name, value) __arm_wsr(name, __ARM_REREAD(float, uint32_t, value))
#define __arm_rsrf64(name) __ARM_REREAD(uint64_t, double, __arm_rsr64(name))
#define __arm_wsrf64(name, value) __arm_wsr64(name, __ARM_REREAD(double, uint64_t, value))

/* CHKFEAT clears the bits of the features that are on. An older processor takes it for a hint, and clears none. */
#define _CHKFEAT_GCS 1
static __inline__ uint64_t __chkfeat(uint64_t __features) {
  register uint64_t __off __asm__("x16") = __features;
  __asm__ __volatile__("hint #40" : "+r"(__off));
  return __off ^ __features;
}

#endif
