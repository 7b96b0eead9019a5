// RUN: %minicc %s -o %t && %t
// <stdio.h> takes a part of <stdarg.h> and of <stddef.h>. Importing them still gives the rest.

#import <stdio.h>
#import <stdarg.h>
#import <stddef.h>

struct pair { char first; int second; };

static int next(int unused, ...) {
  va_list list;
  va_start(list, unused);
  int value = va_arg(list, int);
  va_end(list);
  return value;
}

int main(void) { return next(0, 4) != offsetof(struct pair, second); }
