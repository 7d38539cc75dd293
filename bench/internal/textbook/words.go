package textbook

import (
	"bufio"
	"slices"
)

func cf794c(in Scanner, out *bufio.Writer) {
	first, second := []byte(in.Word()), []byte(in.Word())
	slices.Sort(first)
	slices.Sort(second)
	slices.Reverse(second)
	n := len(first)
	hands := [2][]byte{first[:(n+1)/2], second[:n/2]}
	name := make([]byte, n)
	for turn, front, back := 0, 0, n-1; turn < n; turn++ {
		hand := hands[turn%2]
		if turn < n-1 && hands[0][0] < hands[1][0] {
			name[front] = hand[0]
			hands[turn%2] = hand[1:]
			front++
		} else {
			name[back] = hand[len(hand)-1]
			hands[turn%2] = hand[:len(hand)-1]
			back--
		}
	}
	out.Write(append(name, '\n'))
}

func cf755b(in Scanner, out *bufio.Writer) {
	n, m := in.Int(), in.Int()
	known := make(map[string]bool, n)
	for range n {
		known[in.Word()] = true
	}
	shared := 0
	for range m {
		if known[in.Word()] {
			shared++
		}
	}
	out.WriteString(either(n+shared%2 > m, "YES\n", "NO\n"))
}

type trie [26]*trie

func (t *trie) play() (canWin, canLose bool) {
	leaf := true
	for _, child := range t {
		if child != nil {
			theyWin, theyLose := child.play()
			canWin = canWin || !theyWin
			canLose = canLose || !theyLose
			leaf = false
		}
	}
	return canWin, canLose || leaf
}

func cf455b(in Scanner, out *bufio.Writer) {
	n, k := in.Int(), in.Int()
	root := new(trie)
	for range n {
		node := root
		for _, letter := range []byte(in.Word()) {
			if node[letter-'a'] == nil {
				node[letter-'a'] = new(trie)
			}
			node = node[letter-'a']
		}
	}
	canWin, canLose := root.play()
	out.WriteString(either(canWin && (canLose || k%2 == 1), "First\n", "Second\n"))
}
