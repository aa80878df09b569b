; SPDX-License-Identifier: 0BSD
;
; r = k/2 + 1 in 63 digits to the base 16, and a 0, for k = sk & (2^251 - 4).
;
; void gharial_ivybridge_curve1174_digits(odd_digits r, const integer_bytes sk);
;
; typedef uint8_t odd_digits[64];
;     Odd digits, lowest first. A byte of 2i stands for 2i + 1, and one of 2i + 1 for -2i - 1.
; typedef uint8_t integer_bytes[32];
;     Any integer below 2^256, little-endian.
;
; Calling  System V: rdi = r, rsi = sk; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     219 instructions, no vector registers, no stack, 88 bytes of constants
;
; Generated from generator/scalars/digits.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_curve1174_digits:function hidden (..@ivybridge_curve1174_digits_end - gharial_ivybridge_curve1174_digits)
%else
global gharial_ivybridge_curve1174_digits:function (..@ivybridge_curve1174_digits_end - gharial_ivybridge_curve1174_digits)
%endif

gharial_ivybridge_curve1174_digits:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: the windows are those of k/4 + 2^251
    mov          rax, [rsi]
    mov          r10, [rsi + 8]
    mov          r11, [rsi + 16]
    mov          r9, [rsi + 24]
    and          r9, [rel ..@ivybridge_curve1174_digits_c0]
    xor          r9, [rel ..@ivybridge_curve1174_digits_c1]
    ; 2: so many bits of an integer
    mov          r8, rax
    shr          r8, 2
    ; 3: give each of eight windows a byte
    mov          rcx, r8
    and          rcx, 65535
    and          r8, [rel ..@ivybridge_curve1174_digits_c2]
    shl          r8, 16
    xor          rcx, r8
    mov          r8, rcx
    and          r8, [rel ..@ivybridge_curve1174_digits_c3]
    and          rcx, [rel ..@ivybridge_curve1174_digits_c4]
    shl          rcx, 8
    xor          r8, rcx
    mov          rcx, r8
    and          rcx, [rel ..@ivybridge_curve1174_digits_c5]
    and          r8, [rel ..@ivybridge_curve1174_digits_c6]
    shl          r8, 4
    xor          rcx, r8
    ; 4: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r8, rcx
    shr          r8, 3
    and          r8, [rel ..@ivybridge_curve1174_digits_c7]
    xor          r8, [rel ..@ivybridge_curve1174_digits_c7]
    shl          rcx, 1
    and          rcx, [rel ..@ivybridge_curve1174_digits_c8]
    imul         r8, r8, 15
    xor          rcx, r8
    ; 5: store r
    mov          [rdi], rcx
    ; 6: so many bits of an integer
    shr          rax, 34
    mov          r8, r10
    shl          r8, 30
    xor          rax, r8
    ; 7: give each of eight windows a byte
    mov          r8, rax
    and          r8, 65535
    and          rax, [rel ..@ivybridge_curve1174_digits_c2]
    shl          rax, 16
    xor          r8, rax
    mov          rax, r8
    and          rax, [rel ..@ivybridge_curve1174_digits_c3]
    and          r8, [rel ..@ivybridge_curve1174_digits_c4]
    shl          r8, 8
    xor          rax, r8
    mov          r8, rax
    and          r8, [rel ..@ivybridge_curve1174_digits_c5]
    and          rax, [rel ..@ivybridge_curve1174_digits_c6]
    shl          rax, 4
    xor          r8, rax
    ; 8: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r8
    shr          rax, 3
    and          rax, [rel ..@ivybridge_curve1174_digits_c7]
    xor          rax, [rel ..@ivybridge_curve1174_digits_c7]
    shl          r8, 1
    and          r8, [rel ..@ivybridge_curve1174_digits_c8]
    imul         rax, rax, 15
    xor          r8, rax
    mov          [rdi + 8], r8                              ; 5
    ; 9: so many bits of an integer
    mov          rax, r10
    shr          rax, 2
    ; 10: give each of eight windows a byte
    mov          r8, rax
    and          r8, 65535
    and          rax, [rel ..@ivybridge_curve1174_digits_c2]
    shl          rax, 16
    xor          r8, rax
    mov          rax, r8
    and          rax, [rel ..@ivybridge_curve1174_digits_c3]
    and          r8, [rel ..@ivybridge_curve1174_digits_c4]
    shl          r8, 8
    xor          rax, r8
    mov          r8, rax
    and          r8, [rel ..@ivybridge_curve1174_digits_c5]
    and          rax, [rel ..@ivybridge_curve1174_digits_c6]
    shl          rax, 4
    xor          r8, rax
    ; 11: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r8
    shr          rax, 3
    and          rax, [rel ..@ivybridge_curve1174_digits_c7]
    xor          rax, [rel ..@ivybridge_curve1174_digits_c7]
    shl          r8, 1
    and          r8, [rel ..@ivybridge_curve1174_digits_c8]
    imul         rax, rax, 15
    xor          r8, rax
    mov          [rdi + 16], r8                             ; 5
    ; 12: so many bits of an integer
    shr          r10, 34
    mov          rax, r11
    shl          rax, 30
    xor          r10, rax
    ; 13: give each of eight windows a byte
    mov          rax, r10
    and          rax, 65535
    and          r10, [rel ..@ivybridge_curve1174_digits_c2]
    shl          r10, 16
    xor          rax, r10
    mov          r10, rax
    and          r10, [rel ..@ivybridge_curve1174_digits_c3]
    and          rax, [rel ..@ivybridge_curve1174_digits_c4]
    shl          rax, 8
    xor          r10, rax
    mov          rax, r10
    and          rax, [rel ..@ivybridge_curve1174_digits_c5]
    and          r10, [rel ..@ivybridge_curve1174_digits_c6]
    shl          r10, 4
    xor          rax, r10
    ; 14: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r10, rax
    shr          r10, 3
    and          r10, [rel ..@ivybridge_curve1174_digits_c7]
    xor          r10, [rel ..@ivybridge_curve1174_digits_c7]
    shl          rax, 1
    and          rax, [rel ..@ivybridge_curve1174_digits_c8]
    imul         r10, r10, 15
    xor          rax, r10
    mov          [rdi + 24], rax                            ; 5
    ; 15: so many bits of an integer
    mov          rax, r11
    shr          rax, 2
    ; 16: give each of eight windows a byte
    mov          r10, rax
    and          r10, 65535
    and          rax, [rel ..@ivybridge_curve1174_digits_c2]
    shl          rax, 16
    xor          r10, rax
    mov          rax, r10
    and          rax, [rel ..@ivybridge_curve1174_digits_c3]
    and          r10, [rel ..@ivybridge_curve1174_digits_c4]
    shl          r10, 8
    xor          rax, r10
    mov          r10, rax
    and          r10, [rel ..@ivybridge_curve1174_digits_c5]
    and          rax, [rel ..@ivybridge_curve1174_digits_c6]
    shl          rax, 4
    xor          r10, rax
    ; 17: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r10
    shr          rax, 3
    and          rax, [rel ..@ivybridge_curve1174_digits_c7]
    xor          rax, [rel ..@ivybridge_curve1174_digits_c7]
    shl          r10, 1
    and          r10, [rel ..@ivybridge_curve1174_digits_c8]
    imul         rax, rax, 15
    xor          r10, rax
    mov          [rdi + 32], r10                            ; 5
    ; 18: so many bits of an integer
    shr          r11, 34
    mov          rax, r9
    shl          rax, 30
    xor          r11, rax
    ; 19: give each of eight windows a byte
    mov          rax, r11
    and          rax, 65535
    and          r11, [rel ..@ivybridge_curve1174_digits_c2]
    shl          r11, 16
    xor          rax, r11
    mov          r10, rax
    and          r10, [rel ..@ivybridge_curve1174_digits_c3]
    and          rax, [rel ..@ivybridge_curve1174_digits_c4]
    shl          rax, 8
    xor          r10, rax
    mov          rax, r10
    and          rax, [rel ..@ivybridge_curve1174_digits_c5]
    and          r10, [rel ..@ivybridge_curve1174_digits_c6]
    shl          r10, 4
    xor          rax, r10
    ; 20: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r10, rax
    shr          r10, 3
    and          r10, [rel ..@ivybridge_curve1174_digits_c7]
    xor          r10, [rel ..@ivybridge_curve1174_digits_c7]
    shl          rax, 1
    and          rax, [rel ..@ivybridge_curve1174_digits_c8]
    imul         r10, r10, 15
    xor          rax, r10
    mov          [rdi + 40], rax                            ; 5
    ; 21: so many bits of an integer
    mov          rax, r9
    shr          rax, 2
    ; 22: give each of eight windows a byte
    mov          r10, rax
    and          r10, 65535
    and          rax, [rel ..@ivybridge_curve1174_digits_c2]
    shl          rax, 16
    xor          r10, rax
    mov          rax, r10
    and          rax, [rel ..@ivybridge_curve1174_digits_c3]
    and          r10, [rel ..@ivybridge_curve1174_digits_c4]
    shl          r10, 8
    xor          rax, r10
    mov          r10, rax
    and          r10, [rel ..@ivybridge_curve1174_digits_c5]
    and          rax, [rel ..@ivybridge_curve1174_digits_c6]
    shl          rax, 4
    xor          r10, rax
    ; 23: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r10
    shr          rax, 3
    and          rax, [rel ..@ivybridge_curve1174_digits_c7]
    xor          rax, [rel ..@ivybridge_curve1174_digits_c7]
    shl          r10, 1
    and          r10, [rel ..@ivybridge_curve1174_digits_c8]
    imul         rax, rax, 15
    xor          r10, rax
    mov          [rdi + 48], r10                            ; 5
    ; 24: so many bits of an integer
    shr          r9, 34
    ; 25: give each of eight windows a byte
    mov          rax, r9
    and          rax, 65535
    and          r9, [rel ..@ivybridge_curve1174_digits_c2]
    shl          r9, 16
    xor          rax, r9
    mov          r10, rax
    and          r10, [rel ..@ivybridge_curve1174_digits_c3]
    and          rax, [rel ..@ivybridge_curve1174_digits_c4]
    shl          rax, 8
    xor          r10, rax
    mov          rax, r10
    and          rax, [rel ..@ivybridge_curve1174_digits_c5]
    and          r10, [rel ..@ivybridge_curve1174_digits_c6]
    shl          r10, 4
    xor          rax, r10
    ; 26: a window whose top bit is clear is negative, and its other bits are complemented
    mov          r10, rax
    shr          r10, 3
    and          r10, [rel ..@ivybridge_curve1174_digits_c9]
    xor          r10, [rel ..@ivybridge_curve1174_digits_c9]
    shl          rax, 1
    and          rax, [rel ..@ivybridge_curve1174_digits_c10]
    imul         r10, r10, 15
    xor          rax, r10
    mov          [rdi + 56], rax                            ; 5
    ret
..@ivybridge_curve1174_digits_end:

section .rodata align=64
    align 8, db 0
..@ivybridge_curve1174_digits_c0:
    dq 0x07ffffffffffffff
    align 8, db 0
..@ivybridge_curve1174_digits_c1:
    dq 0x2000000000000000
    align 8, db 0
..@ivybridge_curve1174_digits_c2:
    dq 0x00000000ffff0000
    align 8, db 0
..@ivybridge_curve1174_digits_c3:
    dq 0x000000ff000000ff
    align 8, db 0
..@ivybridge_curve1174_digits_c4:
    dq 0x0000ff000000ff00
    align 8, db 0
..@ivybridge_curve1174_digits_c5:
    dq 0x000f000f000f000f
    align 8, db 0
..@ivybridge_curve1174_digits_c6:
    dq 0x00f000f000f000f0
    align 8, db 0
..@ivybridge_curve1174_digits_c7:
    dq 0x0101010101010101
    align 8, db 0
..@ivybridge_curve1174_digits_c8:
    dq 0x0e0e0e0e0e0e0e0e
    align 8, db 0
..@ivybridge_curve1174_digits_c9:
    dq 0x0001010101010101
    align 8, db 0
..@ivybridge_curve1174_digits_c10:
    dq 0x000e0e0e0e0e0e0e

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_curve1174_digits_cie:
    dd ..@ivybridge_curve1174_digits_fde - ..@ivybridge_curve1174_digits_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_curve1174_digits_fde:
    dd ..@ivybridge_curve1174_digits_fde_end - ..@ivybridge_curve1174_digits_fde - 4, ..@ivybridge_curve1174_digits_fde + 4 - ..@ivybridge_curve1174_digits_cie
    dd gharial_ivybridge_curve1174_digits - $
    dd ..@ivybridge_curve1174_digits_end - gharial_ivybridge_curve1174_digits
    db 0
    align 8, db 0
..@ivybridge_curve1174_digits_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
