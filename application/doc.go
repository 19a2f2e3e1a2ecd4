// Package application answers questions about a set of objects.
//
//   - [Plan] says what to apply, keep and delete in each cluster.
//   - [Describe] gathers what the hooks say of one object.
//   - [NewGraph] links the objects by their dependencies and relations.
//   - [Total] adds up their pods and requests.
//
// The last two start from [Link] and [Count] of each object. Those results are small
// and do not point into the object, so a large set need not be in memory at once.
package application
