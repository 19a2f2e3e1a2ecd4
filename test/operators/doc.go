// Package operators lets a real Kueue and a real Argo Rollouts judge what is sent to a member that they work in.
// Without their binaries, recordings of such runs are replayed. See docs/contributing.md.
package operators
