#include "textflag.h"
#include "go_asm.h"
#include "twins_amd64.h"

TEXT ·followAVX2(SB), NOSPLIT, $0-32
	MOVQ c+0(FP), DI
	MOVQ tracks+8(FP), SI
	VBROADCASTSS back+16(FP), Y14
	MOVQ n+24(FP), CX
	EACH
	PREFETCH
	LOAD(0, Y0, Y1, Y2, Y3)
	NEXT_ROWS
	VMULPS Y14, Y2, Y2
	VMULPS Y14, Y3, Y3
	VSUBPS Y2, Y0, Y0
	VSUBPS Y3, Y1, Y1
	VADDPS Columns_X(DI)(AX*1), Y0, Y0
	VADDPS Columns_Y(DI)(AX*1), Y1, Y1
	VMOVUPS Y0, Columns_X(DI)(AX*1)
	VMOVUPS Y1, Columns_Y(DI)(AX*1)
	NEXT

// WIDEN keeps in Y12 the largest magnitudes of the offsets in Y0 and Y1. Y11 clears signs.
#define WIDEN \
	VPAND Y11, Y0, Y4; \
	VPMAXUD Y4, Y12, Y12; \
	VPAND Y11, Y1, Y4; \
	VPMAXUD Y4, Y12, Y12

// NEXT_WIDEST is NEXT, with the largest number in Y12 as the result.
#define NEXT_WIDEST(result) \
	ADDQ $32, AX; \
	CMPQ AX, CX; \
	JB group; \
done: \
	VEXTRACTI128 $1, Y12, X0; \
	VPMAXUD X12, X0, X0; \
	VPSHUFD $0x4e, X0, X1; \
	VPMAXUD X1, X0, X0; \
	VPSHUFD $0xb1, X0, X1; \
	VPMAXUD X1, X0, X0; \
	VMOVD X0, result; \
	VZEROUPPER

// BLEND sets to = velocity·a + gravity·b, with a and b from the Strides.
#define BLEND(velocity, a, gravity, b, to) \
	VMULPS b(DI)(AX*1), gravity, Y4; \
	VMULPS a(DI)(AX*1), velocity, to; \
	VADDPS Y4, to, to

TEXT ·stepAVX2(SB), NOSPLIT, $0-36
	MOVQ s+0(FP), DI
	MOVQ bodies+8(FP), SI
	VBROADCASTSS gravityX+16(FP), Y13
	VBROADCASTSS gravityY+20(FP), Y14
	MOVQ n+24(FP), CX
	NUMBER(constants_magnitude, Y11)
	VPXOR Y12, Y12, Y12
	EACH
	LOAD(0, Y0, Y1, Y2, Y3)
	LOAD(Body_Velocity, Y6, Y7, Y8, Y9)
	BLEND(Y6, Strides_Glide, Y13, Strides_Push, Y2)
	BLEND(Y7, Strides_Glide, Y14, Strides_Push, Y3)
	VADDPS Y2, Y0, Y0
	VADDPS Y3, Y1, Y1
	BLEND(Y6, Strides_Keep, Y13, Strides_Glide, Y6)
	BLEND(Y7, Strides_Keep, Y14, Strides_Glide, Y7)
	WIDEN
	STORE(0, Y0, Y1, Y2, Y3)
	STORE(Body_Velocity, Y6, Y7, Y8, Y9)
	NEXT_ROWS
	NEXT_WIDEST(BX)
	MOVL BX, ret+32(FP)
	RET

// MAPPED sets to = a·X + c·Y + shift, with the numbers of the map at those indices.
#define MAPPED(a, c, shift, to) \
	VBROADCASTSS (4*a)(DX), to; \
	VMULPS Columns_X(BX)(AX*1), to, to; \
	VBROADCASTSS (4*c)(DX), Y4; \
	VMULPS Columns_Y(BX)(AX*1), Y4, Y4; \
	VADDPS Y4, to, to; \
	VBROADCASTSS (4*shift)(DX), Y4; \
	VADDPS Y4, to, to

TEXT ·sampleAVX2(SB), NOSPLIT, $0-40
	MOVQ f+0(FP), DI
	MOVQ c+8(FP), BX
	MOVQ drifts+16(FP), SI
	MOVQ toField+24(FP), DX
	MOVQ n+32(FP), CX
	EACH
	LOAD(Drift_Shift, Y0, Y1, Y2, Y3)
	NEXT_ROWS
	MAPPED(0, 2, 4, Y2)
	MAPPED(1, 3, 5, Y3)
	VADDPS Y0, Y2, Y2
	VADDPS Y1, Y3, Y3
	VMOVUPS Y2, Field_X(DI)(AX*1)
	VMOVUPS Y3, Field_Y(DI)(AX*1)
	NEXT

// DRIFT advances one axis. The kicks are in Y8.
#define DRIFT(force, velocity, offset) \
	VMULPS Y13, velocity, velocity; \
	VMULPS force(DI)(AX*1), Y8, Y4; \
	VADDPS Y4, velocity, velocity; \
	VMULPS Y14, velocity, Y4; \
	VADDPS Y4, offset, offset

TEXT ·pushAVX2(SB), NOSPLIT, $0-36
	MOVQ f+0(FP), DI
	MOVQ drifts+8(FP), SI
	VBROADCASTSS keep+16(FP), Y13
	VBROADCASTSS seconds+20(FP), Y14
	MOVQ n+24(FP), CX
	NUMBER(constants_magnitude, Y11)
	VPXOR Y12, Y12, Y12
	EACH
	LOAD(0, Y0, Y1, Y2, Y3)
	LOAD(Drift_Shift, Y6, Y7, Y8, Y9)
	DRIFT(Field_ForceX, Y2, Y0)
	DRIFT(Field_ForceY, Y3, Y1)
	WIDEN
	STORE(0, Y0, Y1, Y2, Y3)
	NEXT_ROWS
	NEXT_WIDEST(BX)
	MOVL BX, ret+32(FP)
	RET
