// Package fastio reads and writes the text of programming contests: numbers
// and words separated by white space.
//
// A number is what strconv gives for its token in base 10, or an error; never
// a wrapped or partial value. The first error sticks and names its line, column
// and token. Once its buffer has grown to hold the longest token, a Scanner
// allocates only the strings and slices that it returns, except in Scan and Scanf.
//
// White space is the space, the tab, CR and LF, and the spaces of Unicode, such
// as the no-break and ideographic ones. A UTF-8 byte order mark at the start
// and a Ctrl-Z at the end are ignored. Other control bytes are not white space.
//
// Bulk reads use AVX-512, AVX2 or NEON where the processor has them. With the
// build tag purego, and on other architectures, the package is portable Go 1.18.
package fastio
