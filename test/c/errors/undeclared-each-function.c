/* cgo needs an error on EACH of these lines (it reads which lines fail); minicc reports only the first. */
void f(void) { 1 *undefined; }
void g(void) { 2 *undefined; }
