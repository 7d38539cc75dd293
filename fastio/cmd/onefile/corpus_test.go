package main

import (
	"bytes"
	"go/format"
	"go/version"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/nimsum/nimsum/internal/testutil"
)

// Each program in testdata must print the same once bundled for each Go at hand, on that Go
// and on the current one. An archive's opening lines say what else holds:
//
//	mark             meaning
//	+ TEXT, - TEXT   the bundle has it, or lacks it
//	! TEXT           onefile warns so
//	? TEXT           it refuses so
//	> VERSION        it refuses, as the compiler does, before that version
//	~                old releases run the program itself differently, so the current one says what is right
//	= FLAG           is given to onefile
//	^ VERSION        the oldest release to try, if not 1.18
//	*                the program is tried even without the slow tests
//	go VERSION       the program's go.mod names that version, if not the release's own
//	crlf             the files have CRLF line ends
func TestBundlesBehaveLikeTheirSource(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) < 40 {
		t.Fatal("too few programs")
	}
	const quickShare = 40 // without the slow tests, one program in so many is tried
	releases := testutil.GosSince(t, "go1.14")
	for i, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		says := marksOf(archive)
		for mark := range says {
			if !slices.Contains(strings.Fields("+ - ! ? > ~ = ^ * go crlf"), mark) {
				t.Errorf("%s has the unknown mark %q", path, mark)
			}
		}
		if i%quickShare != 0 && says["*"] == nil && !testutil.SlowTestsWanted() {
			continue
		}
		oldest := "go1.18"
		if says["^"] != nil {
			oldest = "go" + says["^"][0]
		}
		for _, g := range releases {
			if version.Compare(g.Version, oldest) < 0 {
				continue
			}
			t.Run(g.Version+"/"+filepath.Base(path), func(t *testing.T) {
				t.Parallel()
				checkProgram(t, g, txtar.Parse(txtar.Format(archive))) // a copy, which it may change
			})
		}
	}
}

// marksOf returns the texts of an archive's opening lines, by mark.
func marksOf(archive *txtar.Archive) map[string][]string {
	says := map[string][]string{}
	for line := range strings.Lines(string(archive.Comment)) {
		mark, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		says[mark] = append(says[mark], text)
	}
	return says
}

func checkProgram(t *testing.T, g testutil.Go, archive *txtar.Archive) {
	says := marksOf(archive)
	for i, file := range archive.Files {
		if says["crlf"] != nil {
			archive.Files[i].Data = bytes.ReplaceAll(file.Data, []byte("\n"), []byte("\r\n"))
		}
	}
	isBefore := func(number string) bool { return version.Compare(g.Version, "go"+number) < 0 }
	if says[">"] != nil && isBefore(says[">"][0]) {
		says["?"] = []string{"requires go" + says[">"][0]}
		if _, builds := runAsItIs(t, g, archive); builds && says["~"] == nil {
			t.Error("the compiler takes it")
		}
	}

	dir := module(t, archive, languageOf(archive, testutil.CurrentGo))
	status, source, messages := onefile("", append(says["="], "-go", g.Version, dir)...)
	for mark, in := range map[string]string{"+": source, "-": source, "!": messages, "?": messages} {
		for _, text := range says[mark] {
			if strings.Contains(in, text) == (mark == "-") {
				t.Errorf("%s %s does not hold for:\n%s\n%s", mark, text, source, messages)
			}
		}
	}
	wantsRefusal := says["?"] != nil
	wantsSilence := !wantsRefusal && says["!"] == nil
	wrongStatus := (status != 0) != wantsRefusal
	if wrongStatus || wantsSilence && messages != "" {
		t.Fatalf("status %d, %s", status, messages)
	} else if status != 0 {
		return
	}
	if formatted, _ := format.Source([]byte(source)); string(formatted) != source {
		t.Error("the bundle is not gofmt-clean")
	}
	reference := g
	if says["~"] != nil {
		reference = testutil.CurrentGo
	}
	want, builds := runAsItIs(t, reference, archive)
	if want == "" || !builds {
		t.Fatalf("the program itself does not run: %s", want)
	}
	for _, judge := range slices.Compact([]testutil.Go{g, testutil.CurrentGo}) {
		if got := runAlone(t, judge, source, ""); got != want {
			t.Errorf("%s prints:\n%s\nwant:\n%s\nfrom:\n%s", judge.Version, got, want, source)
		}
	}
}

// languageOf returns the version in the go.mod with which g builds a program.
func languageOf(archive *txtar.Archive, g testutil.Go) string {
	if named := marksOf(archive)["go"]; named != nil {
		return "go" + named[0]
	}
	return g.Version
}

func runAsItIs(t *testing.T, g testutil.Go, archive *txtar.Archive) (output string, builds bool) {
	dir := module(t, archive, languageOf(archive, g))
	if out, err := g.Command(dir, "build", "-tags=purego", "-ldflags=-s -w", "-o", "main.exe").CombinedOutput(); err != nil {
		return string(out), false
	}
	out, _ := exec.Command(filepath.Join(dir, "main.exe")).CombinedOutput()
	return string(out), true
}
