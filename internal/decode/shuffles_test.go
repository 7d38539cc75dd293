//go:build (amd64 || arm64) && !purego

package decode

import "testing"

func TestTailShuffles(t *testing.T) {
	tailShufflesOnce.Do(planTailShuffles)
	for ends, shuffle := range tailShuffles {
		token := 0
		for end := 4; end < 12 && token < 4; end++ { // the eight bytes come after four others
			if ends>>(end-4)&1 == 0 {
				continue
			}
			for place, index := range shuffle[token] {
				if int(index) != end-1-place {
					t.Errorf("ends %08b: token %d takes %v", ends, token, shuffle[token])
				}
			}
			token++
		}
	}
}
