; SPDX-License-Identifier: 0BSD
;
; r = 64 digits 4p + q, where the p are those of k0 to the base 4, and the q those of k1.
;
; void gharial_ivybridge_snowshoe_digits(odd_digits r, const snowshoe_halves k);
;
; typedef uint8_t odd_digits[64];
;     Odd digits, lowest first. A byte of 2i stands for 2i + 1, and one of 2i + 1 for -2i - 1.
; typedef uint8_t snowshoe_halves[32];
;     k0 and then k1, each in 127 bits of 16 bytes, little-endian.
;     
;     Bit i stands for 2^i if it is set, and otherwise for -2^i. The top bit is not read.
;
; Calling  System V: rdi = r, rsi = k; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     368 instructions, no vector registers, no stack, 64 bytes of constants
;
; Generated from generator/scalars/digits.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_snowshoe_digits:function hidden (..@ivybridge_snowshoe_digits_end - gharial_ivybridge_snowshoe_digits)
%else
global gharial_ivybridge_snowshoe_digits:function (..@ivybridge_snowshoe_digits_end - gharial_ivybridge_snowshoe_digits)
%endif

gharial_ivybridge_snowshoe_digits:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: a 128th sign: 2^126 = 2^127 - 2^126
    mov          rax, [rsi]
    mov          r10, [rsi + 8]
    mov          r11, [rsi + 16]
    mov          r9, [rsi + 24]
    mov          r8, r10
    and          r8, [rel ..@ivybridge_snowshoe_digits_c0]
    and          r10, [rel ..@ivybridge_snowshoe_digits_c1]
    shl          r10, 1
    xor          r8, r10
    xor          r8, [rel ..@ivybridge_snowshoe_digits_c1]
    mov          r10, r9
    and          r10, [rel ..@ivybridge_snowshoe_digits_c0]
    and          r9, [rel ..@ivybridge_snowshoe_digits_c1]
    shl          r9, 1
    xor          r10, r9
    xor          r10, [rel ..@ivybridge_snowshoe_digits_c1]
    ; 2: put the bits of each byte side by side
    mov          r9, rax
    and          r9, 255
    mov          rcx, rax
    and          rcx, 65280
    shl          rcx, 24
    xor          r9, rcx
    mov          rcx, r9
    and          rcx, [rel ..@ivybridge_snowshoe_digits_c2]
    and          r9, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          r9, 12
    xor          rcx, r9
    mov          r9, rcx
    and          r9, [rel ..@ivybridge_snowshoe_digits_c4]
    and          rcx, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          rcx, 6
    xor          r9, rcx
    mov          rcx, r11
    and          rcx, 255
    mov          rdx, r11
    and          rdx, 65280
    shl          rdx, 24
    xor          rcx, rdx
    mov          rdx, rcx
    and          rdx, [rel ..@ivybridge_snowshoe_digits_c2]
    and          rcx, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          rcx, 12
    xor          rdx, rcx
    mov          rcx, rdx
    and          rcx, [rel ..@ivybridge_snowshoe_digits_c4]
    and          rdx, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          rdx, 6
    xor          rcx, rdx
    shl          r9, 2
    xor          rcx, r9
    ; 3: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r9, rcx
    shr          r9, 3
    and          r9, [rel ..@ivybridge_snowshoe_digits_c6]
    xor          r9, [rel ..@ivybridge_snowshoe_digits_c6]
    shl          rcx, 1
    and          rcx, [rel ..@ivybridge_snowshoe_digits_c7]
    imul         r9, r9, 15
    xor          rcx, r9
    ; 4: store r
    mov          [rdi], rcx
    ; 5: so many bits of an integer
    mov          r9, rax
    shr          r9, 16
    ; 6: so many bits of an integer
    mov          rcx, r11
    shr          rcx, 16
    ; 7: put the bits of each byte side by side
    mov          rdx, r9
    and          rdx, 255
    and          r9, 65280
    shl          r9, 24
    xor          rdx, r9
    mov          r9, rdx
    and          r9, [rel ..@ivybridge_snowshoe_digits_c2]
    and          rdx, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          rdx, 12
    xor          r9, rdx
    mov          rdx, r9
    and          rdx, [rel ..@ivybridge_snowshoe_digits_c4]
    and          r9, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          r9, 6
    xor          rdx, r9
    mov          r9, rcx
    and          r9, 255
    and          rcx, 65280
    shl          rcx, 24
    xor          r9, rcx
    mov          rcx, r9
    and          rcx, [rel ..@ivybridge_snowshoe_digits_c2]
    and          r9, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          r9, 12
    xor          rcx, r9
    mov          r9, rcx
    and          r9, [rel ..@ivybridge_snowshoe_digits_c4]
    and          rcx, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          rcx, 6
    xor          r9, rcx
    shl          rdx, 2
    xor          r9, rdx
    ; 8: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rcx, r9
    shr          rcx, 3
    and          rcx, [rel ..@ivybridge_snowshoe_digits_c6]
    xor          rcx, [rel ..@ivybridge_snowshoe_digits_c6]
    shl          r9, 1
    and          r9, [rel ..@ivybridge_snowshoe_digits_c7]
    imul         rcx, rcx, 15
    xor          r9, rcx
    mov          [rdi + 8], r9                              ; 4
    ; 9: so many bits of an integer
    mov          r9, rax
    shr          r9, 32
    ; 10: so many bits of an integer
    mov          rcx, r11
    shr          rcx, 32
    ; 11: put the bits of each byte side by side
    mov          rdx, r9
    and          rdx, 255
    and          r9, 65280
    shl          r9, 24
    xor          rdx, r9
    mov          r9, rdx
    and          r9, [rel ..@ivybridge_snowshoe_digits_c2]
    and          rdx, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          rdx, 12
    xor          r9, rdx
    mov          rdx, r9
    and          rdx, [rel ..@ivybridge_snowshoe_digits_c4]
    and          r9, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          r9, 6
    xor          rdx, r9
    mov          r9, rcx
    and          r9, 255
    and          rcx, 65280
    shl          rcx, 24
    xor          r9, rcx
    mov          rcx, r9
    and          rcx, [rel ..@ivybridge_snowshoe_digits_c2]
    and          r9, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          r9, 12
    xor          rcx, r9
    mov          r9, rcx
    and          r9, [rel ..@ivybridge_snowshoe_digits_c4]
    and          rcx, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          rcx, 6
    xor          r9, rcx
    shl          rdx, 2
    xor          r9, rdx
    ; 12: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rcx, r9
    shr          rcx, 3
    and          rcx, [rel ..@ivybridge_snowshoe_digits_c6]
    xor          rcx, [rel ..@ivybridge_snowshoe_digits_c6]
    shl          r9, 1
    and          r9, [rel ..@ivybridge_snowshoe_digits_c7]
    imul         rcx, rcx, 15
    xor          r9, rcx
    mov          [rdi + 16], r9                             ; 4
    ; 13: so many bits of an integer
    shr          rax, 48
    ; 14: so many bits of an integer
    shr          r11, 48
    ; 15: put the bits of each byte side by side
    mov          r9, rax
    and          r9, 255
    and          rax, 65280
    shl          rax, 24
    xor          r9, rax
    mov          rax, r9
    and          rax, [rel ..@ivybridge_snowshoe_digits_c2]
    and          r9, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          r9, 12
    xor          rax, r9
    mov          r9, rax
    and          r9, [rel ..@ivybridge_snowshoe_digits_c4]
    and          rax, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          rax, 6
    xor          r9, rax
    mov          rax, r11
    and          rax, 255
    and          r11, 65280
    shl          r11, 24
    xor          rax, r11
    mov          r11, rax
    and          r11, [rel ..@ivybridge_snowshoe_digits_c2]
    and          rax, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          rax, 12
    xor          r11, rax
    mov          rax, r11
    and          rax, [rel ..@ivybridge_snowshoe_digits_c4]
    and          r11, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          r11, 6
    xor          rax, r11
    shl          r9, 2
    xor          rax, r9
    ; 16: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r11, rax
    shr          r11, 3
    and          r11, [rel ..@ivybridge_snowshoe_digits_c6]
    xor          r11, [rel ..@ivybridge_snowshoe_digits_c6]
    shl          rax, 1
    and          rax, [rel ..@ivybridge_snowshoe_digits_c7]
    imul         r11, r11, 15
    xor          rax, r11
    mov          [rdi + 24], rax                            ; 4
    ; 17: put the bits of each byte side by side
    mov          rax, r8
    and          rax, 255
    mov          r11, r8
    and          r11, 65280
    shl          r11, 24
    xor          rax, r11
    mov          r11, rax
    and          r11, [rel ..@ivybridge_snowshoe_digits_c2]
    and          rax, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          rax, 12
    xor          r11, rax
    mov          rax, r11
    and          rax, [rel ..@ivybridge_snowshoe_digits_c4]
    and          r11, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          r11, 6
    xor          rax, r11
    mov          r11, r10
    and          r11, 255
    mov          r9, r10
    and          r9, 65280
    shl          r9, 24
    xor          r11, r9
    mov          r9, r11
    and          r9, [rel ..@ivybridge_snowshoe_digits_c2]
    and          r11, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          r11, 12
    xor          r9, r11
    mov          r11, r9
    and          r11, [rel ..@ivybridge_snowshoe_digits_c4]
    and          r9, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          r9, 6
    xor          r11, r9
    shl          rax, 2
    xor          r11, rax
    ; 18: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r11
    shr          rax, 3
    and          rax, [rel ..@ivybridge_snowshoe_digits_c6]
    xor          rax, [rel ..@ivybridge_snowshoe_digits_c6]
    shl          r11, 1
    and          r11, [rel ..@ivybridge_snowshoe_digits_c7]
    imul         rax, rax, 15
    xor          r11, rax
    mov          [rdi + 32], r11                            ; 4
    ; 19: so many bits of an integer
    mov          rax, r8
    shr          rax, 16
    ; 20: so many bits of an integer
    mov          r11, r10
    shr          r11, 16
    ; 21: put the bits of each byte side by side
    mov          r9, rax
    and          r9, 255
    and          rax, 65280
    shl          rax, 24
    xor          r9, rax
    mov          rax, r9
    and          rax, [rel ..@ivybridge_snowshoe_digits_c2]
    and          r9, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          r9, 12
    xor          rax, r9
    mov          r9, rax
    and          r9, [rel ..@ivybridge_snowshoe_digits_c4]
    and          rax, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          rax, 6
    xor          r9, rax
    mov          rax, r11
    and          rax, 255
    and          r11, 65280
    shl          r11, 24
    xor          rax, r11
    mov          r11, rax
    and          r11, [rel ..@ivybridge_snowshoe_digits_c2]
    and          rax, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          rax, 12
    xor          r11, rax
    mov          rax, r11
    and          rax, [rel ..@ivybridge_snowshoe_digits_c4]
    and          r11, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          r11, 6
    xor          rax, r11
    shl          r9, 2
    xor          rax, r9
    ; 22: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r11, rax
    shr          r11, 3
    and          r11, [rel ..@ivybridge_snowshoe_digits_c6]
    xor          r11, [rel ..@ivybridge_snowshoe_digits_c6]
    shl          rax, 1
    and          rax, [rel ..@ivybridge_snowshoe_digits_c7]
    imul         r11, r11, 15
    xor          rax, r11
    mov          [rdi + 40], rax                            ; 4
    ; 23: so many bits of an integer
    mov          rax, r8
    shr          rax, 32
    ; 24: so many bits of an integer
    mov          r11, r10
    shr          r11, 32
    ; 25: put the bits of each byte side by side
    mov          r9, rax
    and          r9, 255
    and          rax, 65280
    shl          rax, 24
    xor          r9, rax
    mov          rax, r9
    and          rax, [rel ..@ivybridge_snowshoe_digits_c2]
    and          r9, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          r9, 12
    xor          rax, r9
    mov          r9, rax
    and          r9, [rel ..@ivybridge_snowshoe_digits_c4]
    and          rax, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          rax, 6
    xor          r9, rax
    mov          rax, r11
    and          rax, 255
    and          r11, 65280
    shl          r11, 24
    xor          rax, r11
    mov          r11, rax
    and          r11, [rel ..@ivybridge_snowshoe_digits_c2]
    and          rax, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          rax, 12
    xor          r11, rax
    mov          rax, r11
    and          rax, [rel ..@ivybridge_snowshoe_digits_c4]
    and          r11, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          r11, 6
    xor          rax, r11
    shl          r9, 2
    xor          rax, r9
    ; 26: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r11, rax
    shr          r11, 3
    and          r11, [rel ..@ivybridge_snowshoe_digits_c6]
    xor          r11, [rel ..@ivybridge_snowshoe_digits_c6]
    shl          rax, 1
    and          rax, [rel ..@ivybridge_snowshoe_digits_c7]
    imul         r11, r11, 15
    xor          rax, r11
    mov          [rdi + 48], rax                            ; 4
    ; 27: so many bits of an integer
    shr          r8, 48
    ; 28: so many bits of an integer
    shr          r10, 48
    ; 29: put the bits of each byte side by side
    mov          rax, r8
    and          rax, 255
    and          r8, 65280
    shl          r8, 24
    xor          rax, r8
    mov          r11, rax
    and          r11, [rel ..@ivybridge_snowshoe_digits_c2]
    and          rax, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          rax, 12
    xor          r11, rax
    mov          rax, r11
    and          rax, [rel ..@ivybridge_snowshoe_digits_c4]
    and          r11, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          r11, 6
    xor          rax, r11
    mov          r11, r10
    and          r11, 255
    and          r10, 65280
    shl          r10, 24
    xor          r11, r10
    mov          r10, r11
    and          r10, [rel ..@ivybridge_snowshoe_digits_c2]
    and          r11, [rel ..@ivybridge_snowshoe_digits_c3]
    shl          r11, 12
    xor          r10, r11
    mov          r11, r10
    and          r11, [rel ..@ivybridge_snowshoe_digits_c4]
    and          r10, [rel ..@ivybridge_snowshoe_digits_c5]
    shl          r10, 6
    xor          r11, r10
    shl          rax, 2
    xor          r11, rax
    ; 30: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r11
    shr          rax, 3
    and          rax, [rel ..@ivybridge_snowshoe_digits_c6]
    xor          rax, [rel ..@ivybridge_snowshoe_digits_c6]
    shl          r11, 1
    and          r11, [rel ..@ivybridge_snowshoe_digits_c7]
    imul         rax, rax, 15
    xor          r11, rax
    mov          [rdi + 56], r11                            ; 4
    ret
..@ivybridge_snowshoe_digits_end:

section .rodata align=64
    align 8, db 0
..@ivybridge_snowshoe_digits_c0:
    dq 0x7fffffffffffffff
    align 8, db 0
..@ivybridge_snowshoe_digits_c1:
    dq 0x4000000000000000
    align 8, db 0
..@ivybridge_snowshoe_digits_c2:
    dq 0x0000000f0000000f
    align 8, db 0
..@ivybridge_snowshoe_digits_c3:
    dq 0x000000f0000000f0
    align 8, db 0
..@ivybridge_snowshoe_digits_c4:
    dq 0x0003000300030003
    align 8, db 0
..@ivybridge_snowshoe_digits_c5:
    dq 0x000c000c000c000c
    align 8, db 0
..@ivybridge_snowshoe_digits_c6:
    dq 0x0101010101010101
    align 8, db 0
..@ivybridge_snowshoe_digits_c7:
    dq 0x0e0e0e0e0e0e0e0e

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_snowshoe_digits_cie:
    dd ..@ivybridge_snowshoe_digits_fde - ..@ivybridge_snowshoe_digits_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_snowshoe_digits_fde:
    dd ..@ivybridge_snowshoe_digits_fde_end - ..@ivybridge_snowshoe_digits_fde - 4, ..@ivybridge_snowshoe_digits_fde + 4 - ..@ivybridge_snowshoe_digits_cie
    dd gharial_ivybridge_snowshoe_digits - $
    dd ..@ivybridge_snowshoe_digits_end - gharial_ivybridge_snowshoe_digits
    db 0
    align 8, db 0
..@ivybridge_snowshoe_digits_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
