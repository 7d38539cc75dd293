//go:build !purego

package codepath

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Each feature that a kernel uses is turned off in a process of its own.
func TestEveryFeatureIsChecked(t *testing.T) {
	if os.Getenv("CODEPATH_CHILD") != "" {
		fmt.Println(current)
		return
	}
	if best == Portable {
		t.Skip("no kernels here")
	}
	for feature, most := range map[string]Path{
		"avx2": Portable, "bmi1": Portable, "bmi2": Portable, "popcnt": Portable,
		"avx512f": AVX2, "avx512bw": AVX2, "avx512dq": AVX2,
		"avx512vbmi": AVX512, "avx512vbmi2": AVX512,
	} {
		child := exec.Command(os.Args[0], "-test.run", t.Name())
		child.Env = append(os.Environ(), "CODEPATH_CHILD=1", "GODEBUG="+os.Getenv("GODEBUG")+",cpu."+feature+"=off")
		out, err := child.Output()
		if got, _, _ := strings.Cut(string(out), "\n"); err != nil || got != min(most, best).String() {
			t.Errorf("without %s: got %q, %v; want %v", feature, got, err, min(most, best))
		}
	}
}
