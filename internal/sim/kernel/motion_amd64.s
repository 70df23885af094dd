#include "textflag.h"
#include "go_asm.h"
#include "twins_amd64.h"

TEXT ·setAVX2(SB), NOSPLIT, $0-24
	MOVQ c+0(FP), DI
	VBROADCASTSS value+8(FP), Y0
	MOVQ n+16(FP), CX
	EACH
	VMOVUPS Y0, (DI)(AX*1)
	NEXT

TEXT ·ageAVX2(SB), NOSPLIT, $0-32
	MOVQ c+0(FP), DI
	MOVQ rows+8(FP), SI
	VBROADCASTSS now+16(FP), Y13
	MOVQ n+24(FP), CX
	NUMBER(constants_zero, Y14)
	NUMBER(constants_one, Y12)
	EACH
	PREFETCH
	LOAD(Row_Born, Y0, Y1, Y2, Y3)
	NEXT_ROWS
	VPSUBD Y0, Y13, Y0
	VCVTDQ2PS Y0, Y0
	VMULPS Y3, Y0, Y0
	CLAMP(Y0, Y14, Y12)
	VMOVUPS Y0, Columns_T(DI)(AX*1)
	NEXT

TEXT ·advanceAVX2(SB), NOSPLIT, $0-32
	MOVQ c+0(FP), DI
	MOVQ rows+8(FP), SI
	MOVQ share+16(FP), BX
	MOVQ n+24(FP), CX
	EACH
	LOAD(Row_Start, Y0, Y1, Y2, Y3)
	NEXT_ROWS
	VMULPS (BX)(AX*1), Y2, Y2
	VMULPS (BX)(AX*1), Y3, Y3
	VADDPS Y2, Y0, Y0
	VADDPS Y3, Y1, Y1
	VMOVUPS Y0, Columns_X(DI)(AX*1)
	VMOVUPS Y1, Columns_Y(DI)(AX*1)
	NEXT

TEXT ·fillAVX2(SB), NOSPLIT, $64-32
	ROOM_FOR_INDICES
	MOVQ table+0(FP), BX
	MOVQ out+8(FP), DI
	MOVQ t+16(FP), SI
	MOVQ n+24(FP), CX
	NUMBER(constants_steps, Y13)
	NUMBER(constants_lastCell, Y14)
	EACH
	VMULPS (SI)(AX*1), Y13, Y3
	VCVTTPS2DQ Y3, Y0
	// The leftovers past n may be anything, and must not lead outside the table.
	VPMINUD Y14, Y0, Y0
	INDICES
	VCVTDQ2PS Y0, Y0
	VSUBPS Y0, Y3, Y3
	PAIRS(0, BX, Y4, Y5)
	VMULPS Y3, Y5, Y5
	VADDPS Y5, Y4, Y4
	VMOVUPS Y4, (DI)(AX*1)
	NEXT

TEXT ·turnAVX2(SB), NOSPLIT, $64-32
	ROOM_FOR_INDICES
	MOVQ c+0(FP), DI
	MOVQ compass+8(FP), BX
	VBROADCASTSS width+16(FP), Y13
	VBROADCASTSS height+20(FP), Y14
	MOVQ n+24(FP), CX
	NUMBER(constants_lowAngle, Y8)
	NUMBER(constants_highAngle, Y9)
	NUMBER(constants_perRadian, Y10)
	NUMBER(constants_rounder, Y11)
	NUMBER(constants_lastPoint, Y12)
	EACH
	VMOVUPS Columns_Rotation(DI)(AX*1), Y3
	CLAMP(Y3, Y8, Y9)
	VMULPS Y10, Y3, Y3
	VADDPS Y11, Y3, Y4
	VPAND Y12, Y4, Y0
	INDICES
	VSUBPS Y11, Y4, Y4
	VSUBPS Y4, Y3, Y3
	NUMBER(constants_perStep, Y4)
	VMULPS Y4, Y3, Y3 // rest
	VMULPS Y3, Y3, Y4
	NUMBER(constants_half, Y5)
	VMULPS Y5, Y4, Y4
	NUMBER(constants_one, Y5)
	VSUBPS Y4, Y5, Y4 // its cosine
	PAIRS(0, BX, Y5, Y6)
	VMULPS Y4, Y5, Y0
	VMULPS Y3, Y6, Y1
	VSUBPS Y1, Y0, Y0 // along.X
	VMULPS Y4, Y6, Y1
	VMULPS Y3, Y5, Y2
	VADDPS Y2, Y1, Y1 // along.Y
	VMULPS Columns_ScaleX(DI)(AX*1), Y13, Y2
	VMULPS Columns_ScaleY(DI)(AX*1), Y14, Y3
	VMULPS Y2, Y0, Y4
	VMOVUPS Y4, (Columns_Axes+0*const_Size*4)(DI)(AX*1)
	VMULPS Y2, Y1, Y4
	VMOVUPS Y4, (Columns_Axes+1*const_Size*4)(DI)(AX*1)
	NUMBER(constants_sign, Y4)
	VXORPS Y4, Y1, Y1
	VMULPS Y3, Y1, Y4
	VMOVUPS Y4, (Columns_Axes+2*const_Size*4)(DI)(AX*1)
	VMULPS Y3, Y0, Y4
	VMOVUPS Y4, (Columns_Axes+3*const_Size*4)(DI)(AX*1)
	NEXT

TEXT ·sumAVX2(SB), NOSPLIT, $0-32
	MOVQ f+0(FP), DI
	MOVQ n+24(FP), CX
	NUMBER(constants_rounder, Y8)
	NUMBER(constants_magnitude, Y9)
	NUMBER(constants_quarter, Y10)
	NUMBER(constants_sine1, Y11)
	NUMBER(constants_sine3, Y12)
	NUMBER(constants_sine5, Y13)
	NUMBER(constants_sine7, Y14)
	EACH
	VMOVUPS Field_X(DI)(AX*1), Y0
	VMOVUPS Field_Y(DI)(AX*1), Y1
	NUMBER(constants_lowSample, Y2)
	NUMBER(constants_highSample, Y3)
	CLAMP(Y0, Y2, Y3)
	CLAMP(Y1, Y2, Y3)
	VMOVUPS Field_Time(DI)(AX*1), Y7
	CLAMP(Y7, Y2, Y3)
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3
	MOVQ waves+8(FP), SI
	MOVQ count+16(FP), BX

wave:
	VBROADCASTSS Wave_X(SI), Y4
	VMULPS Y0, Y4, Y4
	VBROADCASTSS Wave_Y(SI), Y5
	VMULPS Y1, Y5, Y5
	VADDPS Y5, Y4, Y4
	VBROADCASTSS Wave_Time(SI), Y5
	VMULPS Y7, Y5, Y5
	VADDPS Y5, Y4, Y4
	VBROADCASTSS Wave_Phase(SI), Y5
	VADDPS Y5, Y4, Y4 // turns
	VADDPS Y8, Y4, Y5
	VSUBPS Y8, Y5, Y5
	VSUBPS Y5, Y4, Y4
	VANDPS Y9, Y4, Y4
	VSUBPS Y4, Y10, Y4 // quarter
	VMULPS Y4, Y4, Y5
	VMULPS Y14, Y5, Y6
	VADDPS Y13, Y6, Y6
	VMULPS Y5, Y6, Y6
	VADDPS Y12, Y6, Y6
	VMULPS Y5, Y6, Y6
	VADDPS Y11, Y6, Y6
	VMULPS Y4, Y6, Y6 // the cosine
	VBROADCASTSS Wave_Push(SI), Y4
	VMULPS Y6, Y4, Y4
	VADDPS Y4, Y2, Y2
	VBROADCASTSS (Wave_Push+4)(SI), Y4
	VMULPS Y6, Y4, Y4
	VADDPS Y4, Y3, Y3
	ADDQ $Wave__size, SI
	DECQ BX
	JNZ wave

	VMOVUPS Y2, Field_ForceX(DI)(AX*1)
	VMOVUPS Y3, Field_ForceY(DI)(AX*1)
	NEXT

TEXT ·elapsedAVX2(SB), NOSPLIT, $0-32
	MOVQ out+0(FP), DI
	MOVQ rows+8(FP), SI
	VBROADCASTSS now+16(FP), Y13
	VBROADCASTSS unit+20(FP), Y12
	MOVQ n+24(FP), CX
	VPXOR Y14, Y14, Y14
	EACH
	LOAD(Row_Born, Y0, Y1, Y2, Y3)
	NEXT_ROWS
	VPSUBD Y0, Y13, Y0
	VPMAXSD Y14, Y0, Y0
	VCVTDQ2PS Y0, Y0
	VMULPS Y12, Y0, Y0
	VMOVUPS Y0, (DI)(AX*1)
	NEXT

TEXT ·prefetchAVX2(SB), NOSPLIT, $0-16
	MOVQ from+0(FP), SI
	MOVQ bytes+8(FP), CX
	ADDQ SI, CX
	ANDQ $-64, SI

line:
	PREFETCHT0 (SI)
	ADDQ $64, SI
	CMPQ SI, CX
	JB line
	RET
