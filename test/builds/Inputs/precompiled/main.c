int main(void) { return status(); }
