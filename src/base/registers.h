/* Clearing a register from C: an empty statement that wants a zero in it. */
#ifndef GHARIAL_REGISTERS_H
#define GHARIAL_REGISTERS_H

#define CLEAR(type, constraint, name)                                                              \
    {                                                                                              \
        register type zero __asm__(name) = 0;                                                      \
        __asm__ volatile("" : "+" constraint(zero));                                               \
    }
#define FOUR(X, a, b, c, d) X(a) X(b) X(c) X(d)

#endif
