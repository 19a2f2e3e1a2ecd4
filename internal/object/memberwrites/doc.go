// Package memberwrites keeps what a member cluster has written into its copy, for an object of any kind.
//
// [ByAnnotation] keeps the paths that the object names. [ByControllers] needs no annotation. It is a
// three-way merge of the few values that controllers steer, which are known by their field's name:
//
//	the member's value stays   if a controller wrote it, and the hub has not changed its own since
//	the hub's value is sent    if a person wrote the member's, or the hub has changed its own
//
// managedFields say who wrote a value. They do not say what the hub had sent, so a note on the copy does.
//
// No function writes to its arguments, and the results share memory with them.
package memberwrites
