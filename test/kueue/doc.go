// Package kueue lets a real Kueue judge what is sent to a member that it manages.
// Without Kueue's binaries, a recording of such a run is replayed. See docs/contributing.md.
package kueue
