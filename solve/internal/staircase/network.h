// SORT_CELLS sorts cellB to cellL, lane by lane. It is the network of sumOfTwelve in
// small.go without cell A, the wall, which is always the least. That leaves the 35
// comparators of the smallest known network for 11 keys. The kernel defines ORDER.

#define SORT_THREE(x, y, z)   ORDER(x, y); ORDER(y, z); ORDER(x, y)
#define SORT_FOUR(w, x, y, z) ORDER(w, x); ORDER(y, z); ORDER(w, y); ORDER(x, z); ORDER(x, y)

#define SORT_CELLS \
	SORT_THREE(cellB, cellC, cellD); SORT_FOUR(cellE, cellF, cellG, cellH); SORT_FOUR(cellI, cellJ, cellK, cellL)                \
	ORDER(cellE, cellI); SORT_THREE(cellB, cellF, cellJ); SORT_THREE(cellC, cellG, cellK); SORT_THREE(cellD, cellH, cellL)       \
	ORDER(cellB, cellE); ORDER(cellH, cellK); ORDER(cellD, cellI); ORDER(cellC, cellD); ORDER(cellI, cellJ); ORDER(cellC, cellE) \
	ORDER(cellH, cellJ); ORDER(cellD, cellF); ORDER(cellG, cellI); ORDER(cellD, cellE); ORDER(cellF, cellG); ORDER(cellH, cellI)
