#include "textflag.h"
#include "go_asm.h"
#include "twins_amd64.h"

// Shapes are at DI, Columns at SI, the Setting at DX and Levels at BX.
#define SHAPE(field) field(DI)(AX*1)
#define SHAPES(field, i) (field+i*const_Size*4)(DI)(AX*1)
#define COLUMN(field) field(SI)(AX*1)
#define COLUMNS(field, i) (field+i*const_Size*4)(SI)(AX*1)
#define SETTING(field, i, to) VBROADCASTSS (field+4*i)(DX), to

// The linear part of ToSurface stays in Y11 to Y14.
#define LOAD_LINEAR \
	SETTING(Setting_ToSurface, 0, Y11); \
	SETTING(Setting_ToSurface, 1, Y12); \
	SETTING(Setting_ToSurface, 2, Y13); \
	SETTING(Setting_ToSurface, 3, Y14)

// APPLY is Mat.Apply for the matrix a, b, c, d. It spoils Y2.
#define APPLY(a, b, c, d, x, y, toX, toY) \
	VMULPS x, a, toX; \
	VMULPS y, c, Y2; \
	VADDPS Y2, toX, toX; \
	VMULPS x, b, toY; \
	VMULPS y, d, Y2; \
	VADDPS Y2, toY, toY

// PLACE puts the particles' places on the surface into Y3 and Y4.
#define PLACE \
	APPLY(Y11, Y12, Y13, Y14, COLUMN(Columns_X), COLUMN(Columns_Y), Y3, Y4); \
	SETTING(Setting_ToSurface, 4, Y2); \
	VADDPS Y2, Y3, Y3; \
	SETTING(Setting_ToSurface, 5, Y2); \
	VADDPS Y2, Y4, Y4

// DETERMINANT puts that of the axes in Y7 to Y10 into Y0.
#define DETERMINANT \
	VMULPS Y10, Y7, Y0; \
	VMULPS Y9, Y8, Y1; \
	VSUBPS Y1, Y0, Y0

#define ABSOLUTE(x) \
	NUMBER(constants_magnitude, Y1); \
	VANDPS Y1, x, x

// PICK is Levels.Pick for the positive areas in Y0, which it replaces.
#define PICK \
	VBROADCASTSS Levels_PerArea(BX), Y1; \
	VMULPS Y1, Y0, Y0; \
	VPSRLD $23, Y0, Y0; \
	NUMBER(constants_bias, Y1); \
	VPSUBD Y0, Y1, Y0; \
	NUMBER(constants_lastLevel, Y1); \
	VPMINSD Y1, Y0, Y0; \
	VPXOR Y1, Y1, Y1; \
	VPMAXSD Y1, Y0, Y0; \
	INDICES

// SIDES stores the axes in Y7 to Y10, the first times x and the second times y.
#define SIDES(x, y) \
	VMULPS x, Y7, Y7; \
	VMULPS x, Y8, Y8; \
	VMULPS y, Y9, Y9; \
	VMULPS y, Y10, Y10; \
	VMOVUPS Y7, SHAPE(Shapes_AcrossX); \
	VMOVUPS Y8, SHAPE(Shapes_AcrossY); \
	VMOVUPS Y9, SHAPE(Shapes_DownX); \
	VMOVUPS Y10, SHAPE(Shapes_DownY)

// PREMULTIPLY takes 0, 1 and the alpha from Y3, Y4 and Y5.
#define PREMULTIPLY(i) \
	VMOVUPS COLUMNS(Columns_Color, i), Y0; \
	CLAMP(Y0, Y3, Y4); \
	SETTING(Setting_Tint, i, Y1); \
	VMULPS Y1, Y0, Y0; \
	VMULPS Y5, Y0, Y0; \
	VMOVUPS Y0, SHAPES(Shapes_Color, i)

TEXT ·spritesAVX2(SB), NOSPLIT, $64-40
	ROOM_FOR_INDICES
	MOVQ s+0(FP), DI
	MOVQ c+8(FP), SI
	MOVQ set+16(FP), DX
	MOVQ l+24(FP), BX
	MOVQ n+32(FP), CX
	LOAD_LINEAR
	EACH
	APPLY(Y11, Y12, Y13, Y14, COLUMNS(Columns_Axes, 0), COLUMNS(Columns_Axes, 1), Y7, Y8)
	APPLY(Y11, Y12, Y13, Y14, COLUMNS(Columns_Axes, 2), COLUMNS(Columns_Axes, 3), Y9, Y10)
	DETERMINANT
	ABSOLUTE(Y0)
	VMULPS Y9, Y9, Y1
	VMULPS Y10, Y10, Y2
	VADDPS Y2, Y1, Y1
	SETTING(Setting_Longest, 0, Y2)
	VMULPS Y2, Y1, Y1
	VMINPS Y1, Y0, Y0
	PICK
	VMOVDQU Y0, SHAPE(Shapes_Level)

	PLACE
	SETTING(Setting_Centre, 0, Y0)
	SETTING(Setting_Centre, 1, Y1)
	APPLY(Y7, Y8, Y9, Y10, Y0, Y1, Y5, Y6)
	VADDPS Y5, Y3, Y3
	VADDPS Y6, Y4, Y4
	VMOVUPS Y3, SHAPE(Shapes_X)
	VMOVUPS Y4, SHAPE(Shapes_Y)

	PAIRS(Levels_Reach, BX, Y3, Y4)
	SIDES(Y3, Y4)
	PAIRS(Levels_Centre, BX, Y3, Y4)
	VMOVUPS Y3, SHAPE(Shapes_U)
	VMOVUPS Y4, SHAPE(Shapes_V)
	PAIRS(Levels_Half, BX, Y3, Y4)
	VMOVUPS Y3, SHAPE(Shapes_HalfU)
	VMOVUPS Y4, SHAPE(Shapes_HalfV)

	VXORPS Y3, Y3, Y3
	NUMBER(constants_one, Y4)
	SETTING(Setting_Tint, 3, Y5)
	VMULPS COLUMN(Columns_Alpha), Y5, Y5
	CLAMP(Y5, Y3, Y4)
	VMOVUPS Y5, SHAPES(Shapes_Color, 3)
	PREMULTIPLY(0)
	PREMULTIPLY(1)
	PREMULTIPLY(2)
	NEXT

#define TINT(from, i) \
	SETTING(Setting_Tint, i, Y0); \
	VMULPS from, Y0, Y0; \
	VMOVUPS Y0, SHAPES(Shapes_Color, i)

#define PASS_ON(field, i) \
	VMOVUPS COLUMN(field), Y0; \
	VMOVUPS Y0, SHAPES(Shapes_Custom, i)

TEXT ·boundsAVX2(SB), NOSPLIT, $64-48
	ROOM_FOR_INDICES
	MOVQ s+0(FP), DI
	MOVQ c+8(FP), SI
	MOVQ heights+16(FP), R10
	MOVQ set+24(FP), DX
	MOVQ l+32(FP), BX
	MOVQ n+40(FP), CX
	LOAD_LINEAR
	EACH
	VMULPS COLUMN(Columns_Scale), Y11, Y7
	VMULPS COLUMN(Columns_Scale), Y12, Y8
	VMULPS COLUMN(Columns_Scale), Y13, Y9
	VMULPS COLUMN(Columns_Scale), Y14, Y10
	VMOVUPS COLUMN(Columns_ScaleX), Y5
	VMOVUPS (R10)(AX*1), Y6
	DETERMINANT
	VMULPS Y5, Y0, Y0
	VMULPS Y6, Y0, Y0
	ABSOLUTE(Y0)
	PICK
	VCVTDQ2PS Y0, Y0
	NUMBER(constants_levelCount, Y1)
	VMULPS COLUMN(Columns_Frame), Y1, Y1
	VADDPS Y0, Y1, Y1
	VMOVUPS Y1, SHAPES(Shapes_Custom, 3)

	ABSOLUTE(Y5)
	ABSOLUTE(Y6)
	VMAXPS Y6, Y5, Y5
	PAIRS(Levels_Reach, BX, Y3, Y4)
	VMULPS Y3, Y5, Y5 // radius
	SIDES(Y5, Y5)
	VMOVUPS Y5, SHAPE(Shapes_HalfU)
	VMOVUPS Y5, SHAPE(Shapes_HalfV)
	VXORPS Y5, Y5, Y5
	VMOVUPS Y5, SHAPE(Shapes_U)
	VMOVUPS Y5, SHAPE(Shapes_V)

	PLACE
	VMOVUPS Y3, SHAPE(Shapes_X)
	VMOVUPS Y4, SHAPE(Shapes_Y)
	TINT(COLUMNS(Columns_Color, 0), 0)
	TINT(COLUMNS(Columns_Color, 1), 1)
	TINT(COLUMNS(Columns_Color, 2), 2)
	TINT(COLUMN(Columns_Alpha), 3)
	PASS_ON(Columns_T, 0)
	PASS_ON(Columns_Rotation, 1)
	PASS_ON(Columns_Mix, 2)
	NEXT

#define FOUR(field, a, b, c, d) \
	VMOVUPS SHAPES(field, 0), a; \
	VMOVUPS SHAPES(field, 1), b; \
	VMOVUPS SHAPES(field, 2), c; \
	VMOVUPS SHAPES(field, 3), d; \
	TRANSPOSE(a, b, c, d, Y4, Y5)

// JOIN puts the colour and custom numbers of one particle into low, and of the fourth next into high.
#define JOIN(color, low, high) \
	VPERM2F128 $0x31, low, color, high; \
	VPERM2F128 $0x20, low, color, low

// REACH sets to = from + by·corner. It spoils Y4.
#define REACH(from, by, corner, to) \
	VMULPS SHAPE(by), corner, Y4; \
	VADDPS from, Y4, to

// VERTICES writes one corner of two particles four apart, at R10 and R11, and steps on to the next two.
#define VERTICES(placeX, placeY, low, high) \
	VMOVUPS placeX, (R10); \
	VMOVUPS low, Vertex_Color(R10); \
	VEXTRACTF128 $1, placeY, (R11); \
	VMOVUPS high, Vertex_Color(R11); \
	ADDQ DX, R10; \
	ADDQ DX, R11

TEXT ·writeAVX2(SB), NOSPLIT, $0-40
	MOVQ s+0(FP), DI
	MOVQ out+8(FP), R12
	MOVQ count+24(FP), DX
	IMULQ $Vertex__size, DX // from a polygon to the next
	MOVQ n+32(FP), CX
	EACH
	FOUR(Shapes_Color, Y0, Y1, Y2, Y3)
	FOUR(Shapes_Custom, Y7, Y8, Y9, Y10)
	JOIN(Y0, Y7, Y11)
	JOIN(Y1, Y8, Y12)
	JOIN(Y2, Y9, Y13)
	JOIN(Y3, Y10, Y14)
	MOVQ corners+16(FP), SI
	MOVQ count+24(FP), BX
	MOVQ R12, R13

corner:
	VBROADCASTSS 0(SI), Y5
	VBROADCASTSS 4(SI), Y6
	REACH(SHAPE(Shapes_X), Shapes_AcrossX, Y5, Y0)
	REACH(Y0, Shapes_DownX, Y6, Y0)
	REACH(SHAPE(Shapes_Y), Shapes_AcrossY, Y5, Y1)
	REACH(Y1, Shapes_DownY, Y6, Y1)
	REACH(SHAPE(Shapes_U), Shapes_HalfU, Y5, Y2)
	REACH(SHAPE(Shapes_V), Shapes_HalfV, Y6, Y3)
	TRANSPOSE(Y0, Y1, Y2, Y3, Y4, Y5)
	MOVQ R13, R10
	LEAQ (R13)(DX*4), R11
	VERTICES(X0, Y0, Y7, Y11)
	VERTICES(X1, Y1, Y8, Y12)
	VERTICES(X2, Y2, Y9, Y13)
	VERTICES(X3, Y3, Y10, Y14)
	ADDQ $Vertex__size, R13
	ADDQ $8, SI
	DECQ BX
	JNZ corner

	LEAQ (R12)(DX*8), R12
	NEXT
