; SPDX-License-Identifier: 0BSD
;
; r = the 255 swaps of the ladder for k, and then a 0.
;
; void gharial_ivybridge_curve25519_swaps(conditions r, const x25519_scalar k);
;
; typedef uint8_t conditions[32];
;     256 bits, little-endian. They are taken from the top.
; typedef uint8_t x25519_scalar[32];
;     Any 32 bytes, little-endian. Bits 0, 1, 2 and 255 count as 0, and bit 254 as 1.
;
; Calling  System V: rdi = r, rsi = k; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     38 instructions, no vector registers, no stack, no constants
;
; Generated from generator/scalars/digits.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_curve25519_swaps:function hidden (..@ivybridge_curve25519_swaps_end - gharial_ivybridge_curve25519_swaps)
%else
global gharial_ivybridge_curve25519_swaps:function (..@ivybridge_curve25519_swaps_end - gharial_ivybridge_curve25519_swaps)
%endif

gharial_ivybridge_curve25519_swaps:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: clamp k; swaps = k xor (k >> 1)
    mov          rax, [rsi]
    mov          r10, [rsi + 8]
    mov          r11, [rsi + 16]
    mov          r9, [rsi + 24]
    and          rax, -8
    shl          r9, 2
    shr          r9, 2
    mov          r8, 4611686018427387904
    xor          r9, r8
    mov          r8, rax
    shr          r8, 1
    xor          rax, r8
    mov          r8, r10
    shl          r8, 63
    xor          rax, r8
    mov          r8, r10
    shr          r8, 1
    xor          r10, r8
    mov          r8, r11
    shl          r8, 63
    xor          r10, r8
    mov          r8, r11
    shr          r8, 1
    xor          r11, r8
    mov          r8, r9
    shl          r8, 63
    xor          r11, r8
    mov          r8, r9
    shr          r8, 1
    xor          r9, r8
    ; 2: move the next bit to the top
    add          rax, rax
    ; 3: store r
    mov          [rdi], rax
    adc          r10, r10                                   ; 2
    mov          [rdi + 8], r10
    adc          r11, r11                                   ; 2
    mov          [rdi + 16], r11
    adc          r9, r9                                     ; 2
    mov          [rdi + 24], r9
    ret
..@ivybridge_curve25519_swaps_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_curve25519_swaps_cie:
    dd ..@ivybridge_curve25519_swaps_fde - ..@ivybridge_curve25519_swaps_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_curve25519_swaps_fde:
    dd ..@ivybridge_curve25519_swaps_fde_end - ..@ivybridge_curve25519_swaps_fde - 4, ..@ivybridge_curve25519_swaps_fde + 4 - ..@ivybridge_curve25519_swaps_cie
    dd gharial_ivybridge_curve25519_swaps - $
    dd ..@ivybridge_curve25519_swaps_end - gharial_ivybridge_curve25519_swaps
    db 0
    align 8, db 0
..@ivybridge_curve25519_swaps_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
