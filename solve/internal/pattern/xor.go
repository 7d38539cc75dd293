package pattern

// A xorOfRules is a sum of two games, one on a and one on b.
type xorOfRules struct{ ofA, ofB *Rule }

// fitXOR takes the two games from the first column and the first row. The corner's value must be
// shared between them. If the table starts at heaps of 0 or 1, each one's part is 0 or 1.
func fitXOR(t Table) formula {
	var best formula
	for part := int64(0); part <= 1; part++ {
		var column, row []int64
		for i := 0; i < len(t.Values); i += t.Width {
			column = append(column, t.Values[i]^part)
		}
		for _, value := range t.Values[:t.Width] {
			row = append(row, value^column[0])
		}
		f := xorOfRules{Find(derived(t.From.A, column)), Find(derived(t.From.B, row))}
		if f.ofA != nil && f.ofB != nil && (best == nil || f.size() < best.size()) {
			best = f
		}
	}
	return best
}

func (f xorOfRules) at(p Position, _ valueOf) (int64, bool) {
	first, firstOK := f.ofA.At(p.A)
	second, secondOK := f.ofB.At(p.B)
	return first ^ second, firstOK && secondOK
}

func (f xorOfRules) size() int { return f.ofA.cost() + f.ofB.cost() }

func (xorOfRules) kind() string { return "xor" }

func (f xorOfRules) words() string {
	return "The XOR of a value for a and a value for b.\nFor n = a: " + f.ofA.words() + "\nFor n = b: " + f.ofB.words()
}

func (f xorOfRules) code() (body, after string) {
	return "return grundyA(a) ^ grundyB(b)\n", f.ofA.helper("grundyA") + f.ofB.helper("grundyB")
}
