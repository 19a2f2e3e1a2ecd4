// Package application answers questions about a set of objects.
//
//   - [Describe] gathers what the hooks say of one object.
//   - [NewGraph] links the objects by their dependencies.
//   - [Total] adds up their pods and requests.
//   - A [Divider] says what each cluster gets of them.
//
// Each works in two steps: one for each object, and one for the whole set. What the first step returns is
// small and does not point into the object, so a large set need not be in memory at once.
package application
