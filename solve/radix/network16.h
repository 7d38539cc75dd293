// SORT_ROWS is Green's sorting network for 16 inputs, with 60 comparators. (Knuth, The
// Art of Computer Programming, section 5.3.4.) The kernel names the rows, and defines
// ORDER(a, b) to leave the smaller key of each lane in a and the larger in b.
// ORDER_ROW0(b) is ORDER(row0, b), for a kernel that has no register for row 0.
#define SORT_ROWS \
	ORDER_ROW0(row1);    ORDER(row2, row3);   ORDER(row4, row5);   ORDER(row6, row7)   \
	ORDER(row8, row9);   ORDER(row10, row11); ORDER(row12, row13); ORDER(row14, row15) \
	ORDER_ROW0(row2);    ORDER(row1, row3);   ORDER(row4, row6);   ORDER(row5, row7)   \
	ORDER(row8, row10);  ORDER(row9, row11);  ORDER(row12, row14); ORDER(row13, row15) \
	ORDER_ROW0(row4);    ORDER(row1, row5);   ORDER(row2, row6);   ORDER(row3, row7)   \
	ORDER(row8, row12);  ORDER(row9, row13);  ORDER(row10, row14); ORDER(row11, row15) \
	ORDER_ROW0(row8);    ORDER(row1, row9);   ORDER(row2, row10);  ORDER(row3, row11)  \
	ORDER(row4, row12);  ORDER(row5, row13);  ORDER(row6, row14);  ORDER(row7, row15)  \
	ORDER(row5, row10);  ORDER(row6, row9);   ORDER(row3, row12);  ORDER(row13, row14) \
	ORDER(row7, row11);  ORDER(row1, row2);   ORDER(row4, row8);   ORDER(row1, row4)   \
	ORDER(row7, row13);  ORDER(row2, row8);   ORDER(row11, row14); ORDER(row5, row6)   \
	ORDER(row9, row10);  ORDER(row2, row4);   ORDER(row11, row13); ORDER(row3, row8)   \
	ORDER(row7, row12);  ORDER(row6, row8);   ORDER(row10, row12); ORDER(row3, row5)   \
	ORDER(row7, row9);   ORDER(row3, row4);   ORDER(row5, row6);   ORDER(row7, row8)   \
	ORDER(row9, row10);  ORDER(row11, row12); ORDER(row6, row7);   ORDER(row8, row9)
