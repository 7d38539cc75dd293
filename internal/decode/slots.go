package decode

import "unsafe"

// These functions turn slots into numbers. They have OverNine and EightDigits written out,
// with the masks in registers. Their faults have a high bit set if some byte was no digit.

// convertSingles takes a number from each slot.
//
//go:noinline
func convertSingles[T BulkInteger](dst []T, slots []uint64) (faults uint64) {
	nine, pairs, fours, join := hotMasks.overNine, hotMasks.pairs, hotMasks.fours, hotMasks.joinFours
	dst = dst[:len(slots)]
	for i, word := range slots {
		faults |= word + nine | word
		word = word * joinDigits >> 8 & pairs
		word = word * joinPairs >> 16 & fours
		dst[i] = T(word * join >> 32)
	}
	return faults
}

// convertPairs takes a number from each half of each slot.
//
//go:noinline
func convertPairs[T BulkInteger](dst []T, slots []uint64) (faults uint64) {
	nine, pairs := hotMasks.overNine, hotMasks.pairs
	twos := inTwos(dst)[:len(slots)]
	for i, word := range slots {
		faults |= word + nine | word
		word = word * joinDigits >> 8 & pairs
		word *= joinPairs
		twos[i][0], twos[i][1] = T(uint32(word)>>16), T(word>>48)
	}
	return faults
}

// convertShortSingles is convertSingles for numbers of up to four digits. It packs them
// into pairs first, which halves the multiplications.
//
//go:noinline
func convertShortSingles[T BulkInteger](dst []T, slots []uint64) (faults uint64) {
	twos := inTwos(slots)
	packed := slots[:len(twos)]
	for i := range twos {
		packed[i] = twos[i][0]>>32 | twos[i][1]
	}
	odd := 2 * len(twos)
	return convertPairs(dst, packed) | convertSingles(dst[odd:], slots[odd:])
}

// convertSigned is convertSingles for slots that may keep the separator before their
// digits. It also counts the separators that are minus signs.
//
//go:noinline
func convertSigned[T BulkInteger](dst []T, slots []uint64) (faults uint64, negatives int) {
	k := &hotMasks
	dst = dst[:len(slots)]
	for i, word := range slots {
		unit := word & k.digitBits >> 4 // 1 in the separator's byte, the only one with bit 4 set
		separator := word & (unit * 0xff)
		negative := 0
		if separator^unit*minusValue < unit {
			negative = 1
		}
		word ^= separator
		faults |= word + k.overNine | word
		word = word * joinDigits >> 8 & k.pairs
		word = word * joinPairs >> 16 & k.fours
		dst[i] = (T(word*joinFours>>32) ^ -T(negative)) + T(negative) // negates with no branch
		negatives += negative
	}
	return faults, negatives
}

// inTwos views a list as pairs of items, which spares a loop over them its bounds checks.
func inTwos[T BulkInteger | uint64](list []T) [][2]T {
	if len(list) < 2 {
		return nil
	}
	return unsafe.Slice((*[2]T)(unsafe.Pointer(&list[0])), len(list)/2)
}
