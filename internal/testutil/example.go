package testutil

import "strings"

// ExampleIn returns the example that ends a problem's help.
func ExampleIn(help string) (input, output string) {
	unindented := strings.ReplaceAll(help, "\n  ", "\n")
	_, example, _ := strings.Cut(unindented, "\nExample input\n")
	input, output, _ = strings.Cut(example, "\nExample output\n")
	return input, output
}
