// RUN: %verify %s -std=c23

[[noreturn]] int stops; // error: 'noreturn' attribute cannot be applied to a variable
[[fallthrough]] int falls; // error: 'fallthrough' attribute cannot be applied to a variable
[[nodiscard]] int kept; // warning: 'nodiscard' attribute is ignored on a variable

[[noreturn]] void stop(void);
[[nodiscard]] int (*get)(void);
void (*handler)(void) __attribute__((noreturn));
