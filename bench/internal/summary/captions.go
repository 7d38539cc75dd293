package summary

// SizePieces is how many pieces each input of BenchmarkSize has in all.
const SizePieces = 3_000_000

// Captions say what each family measures.
var Captions = map[string]string{
	"Solve": "POJ 1704 on text in memory, with warm buffers. A whole process also pays for start-up and reading.\n" +
		"naive is bufio.Scanner and sort.Ints. onecore is nimsum on one core, and portable is that without assembly.\n" +
		"judge is 20 boards of 1000 pieces, and many is 10,000 such boards. tiny is a million boards of 1 to 10,\n" +
		"mid is 100,000 of 17 to 100, and wide is ten of a million.",
	"Ladder": "Each of the first four steps is timed alone, on a million pieces, against what it replaces: bufio.Scanner, a new\n" +
		"slice for each board, sort.Ints, and a plain loop that checks nothing. That is portable Go; vector is with kernels.\n" +
		"The total is the whole job, on two million pieces, with every step so far. In brackets are 95% intervals.",
	"Process": "POJ 1704 as a whole process. `cin` and `vqsort` are C++, on one thread. `bundle` is the one file that a judge takes, and `purego` the command without assembly.\n" +
		"`onecore` has GOMAXPROCS=1, `avx2` has AVX-512 turned off, and `floor` only reads the input.",
	"Size":    "POJ 1704 as a whole process on one core, with three million pieces on boards of n. `vqsort` is C++, and `bundle` the one file that a judge takes.",
	"Slice":   "A million cells, copied board by board into one slice, beside a new slice for each. Both have one core.",
	"Scan":    "A million numbers, beside bufio.Scanner with strconv.",
	"Sort":    "A million cells, board by board, beside sort.Ints.",
	"XOR":     "The nim-sum of a million sorted cells, beside the plain loop.",
	"Radix":   "A million random keys, n at a time, beside slices.Sort.",
	"Ints":    "Half a million ints, sorted by one call that allocates, beside slices.Sort.",
	"Order":   "The order of half a million ints, beside slices.SortFunc on pairs of a key and an index.",
	"Length":  "Half a million numbers of each length, in one bulk read, beside the usual hand-written reader.",
	"Read":    "Half a million values, beside bufio.Scanner with strconv. `byteloop` is the usual hand-written reader. For integers, `nimsum` and `portable` are one bulk read, and `single` is a call for each. Each of the `lines` is a new string.",
	"Write":   "Half a million integers, beside bufio with strconv.AppendInt.",
	"Println": "Half a million integers of each kind, one a call (`single`) and as one slice. Passing a value to Println allocates, as with fmt.",
	"Contest": "Everyday jobs as whole processes, beside hand-written Go. `nimsum` is packages fastio and radix.",
	"Grundy":  "Octal games to heap 10,000, beside trying every split. Each call makes a new table.",
	"JSONL":   "POJ 1704 in JSON Lines, beside encoding/json.",
	"Problem": "Each problem at its statement's limits, beside its textbook solution.",
}
