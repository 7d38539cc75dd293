package chains

import "testing"

func TestRootsAroundEveryPower(t *testing.T) {
	for base := int64(2); base*base <= Limit; base++ {
		for degree, n := 2, base*base; n <= Limit; degree, n = degree+1, n*base {
			if Root(n, degree) != base || Root(n-1, degree) != base-1 {
				t.Fatalf("the roots of degree %d at %d are %d and %d", degree, n, Root(n-1, degree), Root(n, degree))
			}
		}
	}
}

func TestChainsHoldEveryNumberOnce(t *testing.T) {
	for _, n := range []int64{1, 2, 26, 27, 1e9, Limit} {
		numbers := int64(1)
		for length, count := range Count(n) {
			numbers += int64(length) * count
		}
		if numbers != n {
			t.Errorf("up to %d: %d numbers", n, numbers)
		}
	}
}
