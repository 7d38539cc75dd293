package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTemplateIsCurrent(t *testing.T) {
	want, err := template()
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile("../../template/main.go"); !bytes.Equal(bytes.ReplaceAll(got, []byte("\r"), nil), want) {
		t.Error("the template is stale; run: go generate ./fastio")
	}
}
