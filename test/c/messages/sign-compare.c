// RUN: %verify %s -Wextra

int plain(int n, unsigned u) { return n < u; } // warning: comparison of integers of different signs: 'int' and 'unsigned int'
int narrow(unsigned char c, unsigned u) { return c < u; }
int dead(long n) { return sizeof n > 8 && n > 1UL; }
