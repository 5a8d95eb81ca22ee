// Microsoft's linker wants this of any program that uses floating point. Their C library defines it, and Wine's does not.
extern int floats_are_used __asm__("_fltused");
int floats_are_used = 1;
