package bench

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/workload"
)

// A process is a program in the folder that NIMSUM_BENCH_PROGRAMS names, and a
// setting for its environment.
type process struct{ name, setting string }

// BenchmarkProcess is the main job as a judge times it: a whole process, reading a
// file or a pipe. "./benchstat.sh cpp" builds the programs and runs it.
func BenchmarkProcess(b *testing.B) {
	programs := os.Getenv("NIMSUM_BENCH_PROGRAMS")
	if programs == "" {
		b.Skip("run it with ./benchstat.sh cpp")
	}
	eachWorkload(b, func(b *testing.B, w workload.Workload) {
		text, path := cached(b.Name()+" input", w.Text), filepath.Join(programs, w.Name+".txt")
		want := cached(b.Name()+" answer", func() []byte { return output(naive("poj1704"), text()) })
		save := sync.OnceValue(func() error {
			if _, err := os.Stat(path); err == nil {
				return nil
			}
			return os.WriteFile(path, text(), 0o600)
		})
		for _, source := range []string{"file", "pipe"} {
			b.Run("from="+source, func(b *testing.B) {
				each(b, []impl[process]{
					{"naive", process{"naive", ""}},
					{"cin", process{"cin", ""}},
					{"vqsort", process{"vqsort", ""}},
					{"purego", process{"purego", ""}},
					{"avx2", process{"nimsum", "GODEBUG=cpu.avx512f=off"}},
					{"onecore", process{"nimsum", "GOMAXPROCS=1"}},
					{"nimsum", process{"nimsum", ""}},
					{"floor", process{"floor", ""}},
				}, func(b *testing.B, p process) {
					if err := save(); err != nil {
						b.Fatal(err)
					}
					var got bytes.Buffer
					if p.name != "naive" && p.name != "floor" {
						if p.run(b, programs, path, source, &got); !bytes.Equal(got.Bytes(), want()) {
							b.Fatal("wrong answer")
						}
					}
					b.SetBytes(int64(len(text())))
					for b.Loop() {
						p.run(b, programs, path, source, nil)
					}
				})
			})
		}
	})
}

func (p process) run(b *testing.B, programs, input, source string, out io.Writer) {
	file, err := os.Open(input)
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	cmd := exec.Command(filepath.Join(programs, p.name), "poj1704")
	cmd.Stdin, cmd.Stdout, cmd.Env = file, out, append(os.Environ(), p.setting)
	if source == "pipe" {
		cat := exec.Command("cat")
		cat.Stdin = file
		if cmd.Stdin, err = cat.StdoutPipe(); err != nil || cat.Start() != nil {
			b.Fatal("cannot start cat")
		}
		defer cat.Wait()
	}
	if err := cmd.Run(); err != nil {
		b.Fatal(err)
	}
}
