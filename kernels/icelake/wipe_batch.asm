; SPDX-License-Identifier: 0BSD
;
; Zeroes the caller-saved registers, and 20480 bytes or more below the caller's frame.
;
; void gharial_icelake_wipe_batch(void);
;
; Calling  System V
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
; Cost     59 instructions with loops counted once, 32 vector registers, 20536 bytes of stack, no
;          constants
;
; Generated from generator/symmetric/wipe.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_icelake_wipe_batch:function hidden (..@icelake_wipe_batch_end - gharial_icelake_wipe_batch)
%else
global gharial_icelake_wipe_batch:function (..@icelake_wipe_batch_end - gharial_icelake_wipe_batch)
%endif

gharial_icelake_wipe_batch:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 4096
..@icelake_wipe_batch_at1 equ $ - gharial_icelake_wipe_batch
    mov          qword [rsp], 0
    sub          rsp, 4096
..@icelake_wipe_batch_at2 equ $ - gharial_icelake_wipe_batch
    mov          qword [rsp], 0
    sub          rsp, 4096
..@icelake_wipe_batch_at3 equ $ - gharial_icelake_wipe_batch
    mov          qword [rsp], 0
    sub          rsp, 4096
..@icelake_wipe_batch_at4 equ $ - gharial_icelake_wipe_batch
    mov          qword [rsp], 0
    sub          rsp, 4096
..@icelake_wipe_batch_at5 equ $ - gharial_icelake_wipe_batch
    mov          qword [rsp], 0
    sub          rsp, 56
..@icelake_wipe_batch_at6 equ $ - gharial_icelake_wipe_batch
    ; 1: every vector register = 0
    vpxor        xmm0, xmm0, xmm0
    vpxor        xmm1, xmm1, xmm1
    vpxor        xmm2, xmm2, xmm2
    vpxor        xmm3, xmm3, xmm3
    vpxor        xmm4, xmm4, xmm4
    vpxor        xmm5, xmm5, xmm5
    vpxor        xmm6, xmm6, xmm6
    vpxor        xmm7, xmm7, xmm7
    vpxor        xmm8, xmm8, xmm8
    vpxor        xmm9, xmm9, xmm9
    vpxor        xmm10, xmm10, xmm10
    vpxor        xmm11, xmm11, xmm11
    vpxor        xmm12, xmm12, xmm12
    vpxor        xmm13, xmm13, xmm13
    vpxor        xmm14, xmm14, xmm14
    vpxor        xmm15, xmm15, xmm15
    vpxorq       xmm16, xmm16, xmm16
    vpxorq       xmm17, xmm17, xmm17
    vpxorq       xmm18, xmm18, xmm18
    vpxorq       xmm19, xmm19, xmm19
    vpxorq       xmm20, xmm20, xmm20
    vpxorq       xmm21, xmm21, xmm21
    vpxorq       xmm22, xmm22, xmm22
    vpxorq       xmm23, xmm23, xmm23
    vpxorq       xmm24, xmm24, xmm24
    vpxorq       xmm25, xmm25, xmm25
    vpxorq       xmm26, xmm26, xmm26
    vpxorq       xmm27, xmm27, xmm27
    vpxorq       xmm28, xmm28, xmm28
    vpxorq       xmm29, xmm29, xmm29
    vpxorq       xmm30, xmm30, xmm30
    vpxorq       xmm31, xmm31, xmm31
    ; 2: every mask register = 0
    kxorw        k0, k0, k0
    kxorw        k1, k1, k1
    kxorw        k2, k2, k2
    kxorw        k3, k3, k3
    kxorw        k4, k4, k4
    kxorw        k5, k5, k5
    kxorw        k6, k6, k6
    kxorw        k7, k7, k7
    ; 3: the frame = 0, in whole cache lines
    lea          rax, [rsp + 48]
    and          rax, -64
    mov          r10d, 80
..@icelake_wipe_batch_loop1:
    vmovdqu64    [rax], zmm0
    vmovdqu64    [rax + 64], zmm0
    vmovdqu64    [rax + 128], zmm0
    vmovdqu64    [rax + 192], zmm0
    add          rax, 256
    dec          r10
    jnz          ..@icelake_wipe_batch_loop1
    ; 4: its two ragged ends = 0
    vmovdqu64    [rsp], zmm0
    vmovdqu64    [rsp + 20472], zmm0
    ; 5: every scratch register = 0
    mov          eax, 0
    mov          r10d, 0
    mov          r11d, 0
    mov          r9d, 0
    mov          r8d, 0
    mov          ecx, 0
    mov          edx, 0
    mov          esi, 0
    mov          edi, 0
    vzeroupper
    add          rsp, 20536
..@icelake_wipe_batch_at7 equ $ - gharial_icelake_wipe_batch
    ret
..@icelake_wipe_batch_end:

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@icelake_wipe_batch_cie:
    dd ..@icelake_wipe_batch_fde - ..@icelake_wipe_batch_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@icelake_wipe_batch_fde:
    dd ..@icelake_wipe_batch_fde_end - ..@icelake_wipe_batch_fde - 4, ..@icelake_wipe_batch_fde + 4 - ..@icelake_wipe_batch_cie
    dd gharial_icelake_wipe_batch - $
    dd ..@icelake_wipe_batch_end - gharial_icelake_wipe_batch
    db 0
    db 0x04                                                 ; from here on,
    dd ..@icelake_wipe_batch_at1
    db 0x0e, 4104 & 0x7f | 0x80, 4104 >> 7 ; the frame has this size
    db 0x04
    dd ..@icelake_wipe_batch_at2 - ..@icelake_wipe_batch_at1
    db 0x0e, 8200 & 0x7f | 0x80, 8200 >> 7
    db 0x04
    dd ..@icelake_wipe_batch_at3 - ..@icelake_wipe_batch_at2
    db 0x0e, 12296 & 0x7f | 0x80, 12296 >> 7
    db 0x04
    dd ..@icelake_wipe_batch_at4 - ..@icelake_wipe_batch_at3
    db 0x0e, 16392 & 0x7f | 0x80, 16392 >> 7 & 0x7f | 0x80, 16392 >> 14
    db 0x04
    dd ..@icelake_wipe_batch_at5 - ..@icelake_wipe_batch_at4
    db 0x0e, 20488 & 0x7f | 0x80, 20488 >> 7 & 0x7f | 0x80, 20488 >> 14
    db 0x04
    dd ..@icelake_wipe_batch_at6 - ..@icelake_wipe_batch_at5
    db 0x0e, 20544 & 0x7f | 0x80, 20544 >> 7 & 0x7f | 0x80, 20544 >> 14
    db 0x04
    dd ..@icelake_wipe_batch_at7 - ..@icelake_wipe_batch_at6
    db 0x0e, 8
    align 8, db 0
..@icelake_wipe_batch_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
