// Package heapfloor holds memory that is never touched, so that garbage is collected less often. The live heap is so small
// that the collector would otherwise run every few dozen objects or requests, and a higher GOGC would multiply the peaks too.
//
// It imports nothing, and so is among the first packages to start. No collection has run by then, so the memory
// is fresh from the system and need not be cleared, and none runs while the other packages start.
package heapfloor

// Floor is exported so that no tool takes it for unused.
var Floor []byte

func init() { Floor = make([]byte, 32<<20) }
