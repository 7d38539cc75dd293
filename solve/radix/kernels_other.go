//go:build !amd64 && !purego

package radix

func hasPartitions() bool { return false }

// Without partitions, these are never called. kernels_amd64.go says what they do.

func makeTables()                                  { panic("no kernels") }
func boundsVector([]uint32) (_, _ uint32)          { panic("no kernels") }
func partitionVector(_, _ []uint32, _ uint32) int  { panic("no kernels") }
func markVector([]byte, []uint32, uint32)          { panic("no kernels") }
func listMarksVector([]uint32, []byte, uint32) int { panic("no kernels") }
func wholeNetworkVector(_, _ []uint32) bool        { panic("no kernels") }
func sortRuns([]uint32)                            { panic("no kernels") }
func mergeRuns([]uint32)                           { panic("no kernels") }
func exchange([]uint32, int)                       { panic("no kernels") }
func exchangeMirrored([]uint32, int)               { panic("no kernels") }
