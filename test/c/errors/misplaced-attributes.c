// RUN: %verify %s -std=c23

[[noreturn]] int stops; // error: 'noreturn' attribute only applies to functions
[[fallthrough]] int falls; // error: 'fallthrough' attribute only applies to an empty statement
[[nodiscard]] int kept; // warning: 'nodiscard' attribute only applies to functions and types

[[noreturn]] void stop(void);
[[nodiscard]] int (*get)(void);
void (*handler)(void) __attribute__((noreturn));
