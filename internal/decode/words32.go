package decode

import "unsafe"

// These loops are for processors with 32-bit words, where a uint64 takes two registers, and
// multiplying one takes three instructions.

// byFours is byEights, with numbers of up to nine digits read four digits at a time. It
// starts with a quicker loop, for as long as the numbers are short and have no sign.
func byFours[T Integer](dst []T, text View, pos int) (n, next int) {
	n, pos = shortByBytes(dst, text, pos)
	for {
		var count int
		count, pos = fewDigitsByFours(dst[n:], text, pos)
		n += count
		if n == len(dst) {
			return n, pos
		}
		value, end, ok := oneByBytes[T](text, pos)
		if !ok {
			return n, pos
		}
		dst[n] = value
		n++
		pos = end
	}
}

// shortByBytes takes numbers of up to four digits, with one separator between them.
//
//go:noinline
func shortByBytes[T Integer](dst []T, text View, pos int) (n, next int) {
	token := View{unsafe.Add(text.start, pos+1)}
	for ; n < len(dst); n++ {
		value, size := uint(token.Byte(0))-'0', 1
		if value > 9 {
			break
		}
		after := uint(token.Byte(1)) - '0'
		for ; after <= 9 && size < 4; after = uint(token.Byte(size)) - '0' {
			value = 10*value + after
			size++
		}
		if after+'0' != ' ' && after+'0' != '\n' {
			break
		}
		dst[n] = T(value)
		token.start = unsafe.Add(token.start, size+1)
	}
	return n, token.distanceFrom(text) - 1
}

// fewDigitsByFours takes numbers of up to nine digits. text[pos] must be a space.
//
//go:noinline
func fewDigitsByFours[T Integer](dst []T, text View, pos int) (n, next int) {
	const (
		zeros = ZeroChars >> 32
		nine  = overNineBias >> 32
		highs = HighBits >> 32
		pairs = pairMask >> 32
	)
	token := View{unsafe.Add(text.start, pos+1)}
	for uint(n) < uint(len(dst)) {
		size := 0
		if ^T(0) < 0 {
			size = isMinus(token.Byte(0))
		}
		value := uint32(token.Byte(size)) - '0'
		if value > 9 {
			if !IsSpace[token.Byte(0)] {
				break
			}
			token.start = unsafe.Add(token.start, 1)
			continue
		}
		dst[n] = -T(size) // frees a register
		size++

		word := token.halfWord(size) ^ zeros
		if (word+nine|word)&highs == 0 {
			value = value*1e4 + (word*joinDigits>>8&pairs)*joinPairs>>16
			size += 4
			word = token.halfWord(size) ^ zeros
			if (word+nine|word)&highs == 0 {
				value = value*1e4 + (word*joinDigits>>8&pairs)*joinPairs>>16
				size += 4
				word = 0xff // lets no tenth digit in
			}
		}
		for ; uint8(word) < 10; word >>= 8 {
			value = 10*value + word&0xff
			size++
		}
		if token.Byte(size) != ' ' && !IsSpace[token.Byte(size)] {
			break
		}
		dst[n] = (T(value) ^ dst[n]) - dst[n]
		n++
		token.start = unsafe.Add(token.start, size+1)
	}
	return n, token.distanceFrom(text) - 1
}

// oneByBytes takes a number of any length that starts just after text[pos].
func oneByBytes[T Integer](text View, pos int) (number T, end int, ok bool) {
	start := pos + 1
	isNegative := IsSigned[T]() && text.Byte(start) == '-'
	if isNegative {
		start++
	}
	var value uint64
	for end = start; isDigit(text.Byte(end)); end++ {
		value = 10*value + uint64(text.Byte(end)-'0')
	}
	number = T(value)
	hasGoodLength := start < end && end-start <= maxDigits
	fits := number >= 0 && uint64(number) == value
	if isNegative {
		number = -number
	}
	return number, end, hasGoodLength && fits && IsSpace[text.Byte(end)]
}
