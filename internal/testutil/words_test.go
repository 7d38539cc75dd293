package testutil

import (
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var (
	wordMacro = regexp.MustCompile(`^#define (V[A-Z]+)\w*\(([a-z, ]+)\) +WORD \$(\(.*\)) +// (([a-z]+).*)$`)
	encoding  = regexp.MustCompile(`encoding: \[0x(..),0x(..),0x(..),0x(..)\]`)
)

// Every WORD in the arm64 kernels is in a macro that is named for its instruction, and
// whose comment gives it in full. NIMSUM_LLVM_MC names the assembler that checks them.
func TestWordsAreTheInstructionsThatTheyName(t *testing.T) {
	assembler := os.Getenv("NIMSUM_LLVM_MC")
	if assembler == "" {
		t.Skip("NIMSUM_LLVM_MC is not set")
	}
	module, checked := os.DirFS("../.."), 0
	fs.WalkDir(module, ".", func(path string, _ fs.DirEntry, _ error) error {
		if !strings.HasSuffix(path, "_arm64.h") && !strings.HasSuffix(path, "_arm64.s") {
			return nil
		}
		text, err := fs.ReadFile(module, path)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range strings.Split(string(text), "\n") {
			if strings.Contains(line, "WORD $") {
				checkWord(t, assembler, line)
				checked++
			}
		}
		return nil
	})
	if checked == 0 {
		t.Error("found no words")
	}
}

func checkWord(t *testing.T, assembler, line string) {
	macro := wordMacro.FindStringSubmatch(line)
	if macro == nil || macro[1] != "V"+strings.ToUpper(macro[5]) {
		t.Errorf("not a macro named for its instruction: %s", line)
		return
	}
	// Between them, the two rounds set and clear every bit of every register's number.
	for _, registers := range [][]int{{5, 10, 19}, {26, 21, 12}} {
		word, instruction := macro[3], macro[4]
		for i, parameter := range strings.Split(macro[2], ", ") {
			number := strconv.Itoa(registers[i])
			word = strings.ReplaceAll(word, "("+parameter+")", number)
			instruction = regexp.MustCompile(`\b([bv])`+parameter+`\b`).ReplaceAllString(instruction, "${1}"+number)
		}
		got, err := types.Eval(token.NewFileSet(), nil, token.NoPos, word)
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		command := exec.Command(assembler, "-triple=aarch64", "-show-encoding")
		command.Stdin = strings.NewReader(instruction)
		out, err := command.CombinedOutput()
		bytes := encoding.FindStringSubmatch(string(out))
		if bytes == nil {
			t.Fatalf("%s: %v\n%s", instruction, err, out)
		}
		want, _ := strconv.ParseUint(bytes[4]+bytes[3]+bytes[2]+bytes[1], 16, 32)
		if got.Value.String() != strconv.FormatUint(want, 10) {
			t.Errorf("%s is %#x, and not %s", instruction, want, word)
		}
	}
}
