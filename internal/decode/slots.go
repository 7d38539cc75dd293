package decode

import "unsafe"

// convert turns slots into numbers, and counts those and their minus signs. It fails if some
// byte is no digit, or dst is too short.
func convert[T BulkInteger](dst []T, slots []uint64, how stride) (count, negatives int, ok bool) {
	count = len(slots)
	if how == inPairs {
		count *= 2
	}
	var faults uint64
	switch {
	case count == 0 || count > len(dst):
		return 0, 0, count == 0
	case how == inPairs:
		faults = convertPairs(dst, slots)
	case how == singly:
		faults = convertSingles(dst, slots)
	default:
		faults, negatives = convertSigned(dst, slots)
	}
	return count, negatives, faults&HighBits == 0
}

// The loops below have OverNine and EightDigits written out,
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
	twos := unsafe.Slice((*[2]T)(unsafe.Pointer(&dst[0])), len(slots)) // spares bounds checks
	for i, word := range slots {
		faults |= word + nine | word
		word = word * joinDigits >> 8 & pairs
		word *= joinPairs
		twos[i][0], twos[i][1] = T(uint32(word)>>16), T(word>>48)
	}
	return faults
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
