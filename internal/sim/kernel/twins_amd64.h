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

// LOAD takes four numbers, from a byte offset in each of the eight 32-byte rows at SI, into a, b, c, d.
// STORE puts them back. Both spoil Y4 and Y5, and STORE its operands.
#define LOAD(at, a, b, c, d) \
	TWO_ROWS(at+0*32, a); \
	TWO_ROWS(at+1*32, b); \
	TWO_ROWS(at+2*32, c); \
	TWO_ROWS(at+3*32, d); \
	TRANSPOSE(a, b, c, d, Y4, Y5)

#define TWO_ROWS(at, to) \
	VBROADCASTF128 (at)(SI), to; \
	VINSERTF128 $1, (at+4*32)(SI), to, to

#define STORE(at, a, b, c, d) \
	TRANSPOSE(a, b, c, d, Y4, Y5); \
	TO_TWO_ROWS(at+0*32, a); \
	TO_TWO_ROWS(at+1*32, b); \
	TO_TWO_ROWS(at+2*32, c); \
	TO_TWO_ROWS(at+3*32, d)

#define TO_TWO_ROWS(at, from) \
	VEXTRACTF128 $0, from, (at)(SI); \
	VEXTRACTF128 $1, from, (at+4*32)(SI)

#define NEXT_ROWS ADDQ $(8*32), SI

// PREFETCH asks for the rows at SI's place in the next batch, which then come from memory while this
// one is worked on. Only a full batch has a next.
#define PREFETCH \
	CMPQ CX, $(4*const_Size); \
	JB 5(PC); \
	PREFETCHT1 (const_Size*32+0)(SI); \
	PREFETCHT1 (const_Size*32+64)(SI); \
	PREFETCHT1 (const_Size*32+128)(SI); \
	PREFETCHT1 (const_Size*32+192)(SI)

// ROOM_FOR_INDICES points R11 at 32 aligned bytes of a frame of 64. Reading back a store that crosses
// a cache line is slow, and whether one on the bare stack does depends on the callers.
#define ROOM_FOR_INDICES \
	LEAQ 31(SP), R11; \
	ANDQ $-32, R11

// INDICES puts the eight numbers of Y0 where PAIRS finds them.
#define INDICES VMOVDQA Y0, (R11)

// PAIRS reads eight pairs of numbers, from an array at a byte offset from base, into first and second.
// Plain loads are as quick as a gather on some processors and much quicker on others. It spoils Y1,
// Y2, R8 and R9.
#define TWO_PAIRS(i, at, base, to) \
	MOVL (4*i)(R11), R8; \
	MOVL (4*i+4)(R11), R9; \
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
