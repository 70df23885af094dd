// Macros for the vector twins. Operands are in Go's order: the destination is last.

#define NUMBER(name, to) VBROADCASTSS ·numbers+name(SB), to

// EACH and NEXT loop over groups of eight. AX is the group's offset in a column; n is in CX.
#define EACH \
	XORQ AX, AX; \
	SHLQ $2, CX; \
	JZ done; \
group:

#define NEXT \
	ADDQ $32, AX; \
	CMPQ AX, CX; \
	JB group; \
done: \
	VZEROUPPER; \
	RET

// TRANSPOSE turns the 4×4 square in each half of a, b, c, d. It spoils t and u.
#define TRANSPOSE(a, b, c, d, t, u) \
	VUNPCKLPS b, a, t; \
	VUNPCKHPS b, a, u; \
	VUNPCKLPS d, c, b; \
	VUNPCKHPS d, c, d; \
	VSHUFPS $0x44, b, t, a; \
	VSHUFPS $0xee, b, t, b; \
	VSHUFPS $0x44, d, u, c; \
	VSHUFPS $0xee, d, u, d

// ROWS loads four numbers, from a byte offset in each of the eight rows at SI, into Y0 to Y3.
#define ROWS(at) \
	VMOVUPS (at+0*Row__size)(SI), X0; \
	VMOVUPS (at+1*Row__size)(SI), X1; \
	VMOVUPS (at+2*Row__size)(SI), X2; \
	VMOVUPS (at+3*Row__size)(SI), X3; \
	VINSERTF128 $1, (at+4*Row__size)(SI), Y0, Y0; \
	VINSERTF128 $1, (at+5*Row__size)(SI), Y1, Y1; \
	VINSERTF128 $1, (at+6*Row__size)(SI), Y2, Y2; \
	VINSERTF128 $1, (at+7*Row__size)(SI), Y3, Y3; \
	TRANSPOSE(Y0, Y1, Y2, Y3, Y4, Y5); \
	ADDQ $(8*Row__size), SI

// INDICES puts the eight numbers of Y0 where PAIRS finds them: on the stack.
#define INDICES VMOVDQU Y0, (SP)

// PAIRS reads eight pairs of numbers, from an array at a byte offset from base, into first and second.
// Plain loads are as quick as a gather on some processors and much quicker on others. It spoils Y1,
// Y2, R8 and R9.
#define TWO_PAIRS(i, at, base, to) \
	MOVL (4*i)(SP), R8; \
	MOVL (4*i+4)(SP), R9; \
	VMOVSD at(base)(R8*8), to; \
	VMOVHPS at(base)(R9*8), to, to

#define PAIRS(at, base, first, second) \
	TWO_PAIRS(0, at, base, X1); \
	TWO_PAIRS(4, at, base, X2); \
	VINSERTF128 $1, X2, Y1, second; \
	TWO_PAIRS(2, at, base, X1); \
	TWO_PAIRS(6, at, base, X2); \
	VINSERTF128 $1, X2, Y1, Y1; \
	VSHUFPS $0x88, Y1, second, first; \
	VSHUFPS $0xdd, Y1, second, second

// CLAMP is Clamp: where x is NaN, VMAXPS gives its other operand.
#define CLAMP(x, low, high) \
	VMAXPS low, x, x; \
	VMINPS high, x, x
